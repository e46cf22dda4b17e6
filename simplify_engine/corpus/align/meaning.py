"""The default method. It weighs every two sentences, first alone and then beside the links around them.

A round's chances say which paragraphs and which neighbours belong together, and the next round takes that into account.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from simplify_engine.corpus.align.likeness import measures
from simplify_engine.corpus.align.lines import Line, Link
from simplify_engine.models.encoder import Vectors
from simplify_engine.tables import DATA_DIR

WEIGHTS = DATA_DIR / "nl" / "alignment" / "weights.json"
ROUNDS = 3
LIKELY = 0.4
CERTAIN = 0.95
"""What it takes to link several sentences to several: editors split or merge, but seldom both at once."""

_SHRINKAGE = 0.02

Weights = list[dict[str, float]]
Signs = Iterator[tuple[str, Vectors]]


@dataclass(frozen=True)
class Letters:
    source: Sequence[Line]
    simple: Sequence[Line]
    measures: dict[str, Vectors]

    @classmethod
    def of(cls, source: Sequence[Line], simple: Sequence[Line]) -> "Letters":
        return cls(source, simple, measures([line.text for line in source], [line.text for line in simple]))

    def chances(self, weights: Weights) -> Vectors | None:
        chances = None
        for own in weights:
            odds = sum(own[name] * sign for name, sign in self.signs(chances))
            chances = (1 + np.tanh(odds / 2)) / 2
        return chances

    def signs(self, chances: Vectors | None) -> Signs:
        yield "bias", np.ones_like(self.measures["sentence"])
        yield from self.measures.items()
        both = (
            self.measures["sentence"]
            + self.measures["clause"]
            + self.measures["simple_covered"]
            + self.measures["source_covered"]
        )
        yield "behind_best_source", both - both.max(axis=0)
        yield "behind_best_simple", both - both.max(axis=1, keepdims=True)
        if chances is not None:
            yield from self._surroundings(chances)

    def _surroundings(self, chances: Vectors) -> Signs:
        old, new = (np.array([line.paragraph for line in lines]) for lines in (self.source, self.simple))

        def beside(down: int, right: int) -> Vectors:
            """The chance of the link so many sentences further on, if that is within the same two paragraphs."""
            within = np.outer(_stays(old, down), _stays(new, right))
            return np.roll(chances, (-down, -right), axis=(0, 1)) * within

        other_sources = (chances.sum(axis=0) - chances).clip(max=1)
        other_simples = (chances.sum(axis=1, keepdims=True) - chances).clip(max=1)
        split, merged = np.maximum(beside(0, -1), beside(0, 1)), np.maximum(beside(-1, 0), beside(1, 0))
        asks = np.array([line.text.endswith("?") for line in self.simple])
        yield "other_sources", other_sources
        yield "other_simples", other_simples
        yield "both_taken", other_sources * other_simples
        yield "split", split
        yield "split_of_free", split * (1 - other_sources)
        yield "merged", merged
        yield "merged_of_free", merged * (1 - other_simples)
        yield "question", beside(0, 1) * asks
        yield "answer", beside(0, -1) * np.roll(asks, 1)
        yield "follows", beside(-1, -1)
        yield "precedes", beside(1, 1)
        yield "between", beside(-1, -1) * beside(1, 1)
        yield "paragraphs", np.tanh(_per_paragraphs(chances, old, new) - chances)


def _stays(paragraphs: np.ndarray, step: int) -> np.ndarray:
    further = np.arange(len(paragraphs)) + step
    stays: np.ndarray = (further >= 0) & (further < len(paragraphs)) & (np.roll(paragraphs, -step) == paragraphs)
    return stays


def _per_paragraphs(chances: Vectors, old: np.ndarray, new: np.ndarray) -> Vectors:
    """For each two sentences, how many links there are between their paragraphs."""
    (_, row_starts, rows), (_, column_starts, columns) = (
        np.unique(numbers, return_index=True, return_inverse=True) for numbers in (old, new)
    )
    sums: Vectors = np.add.reduceat(np.add.reduceat(chances, row_starts), column_starts, axis=1)
    return sums[np.ix_(rows, columns)]


@cache
def _weights() -> Weights:
    return list(json.loads(WEIGHTS.read_text(encoding="utf-8")))


def link(source: Sequence[Line], simple: Sequence[Line]) -> list[Link]:
    return links_from(Letters.of(source, simple).chances(_weights()))


def links_from(chances: Vectors) -> list[Link]:
    """The likeliest links first. One that touches an earlier link joins it."""
    of_source: dict[int, Link] = {}
    of_simple: dict[int, Link] = {}
    for old, new in sorted(np.argwhere(chances >= LIKELY).tolist(), key=lambda place: -chances[*place]):
        chance = float(chances[old, new])
        ends = of_source.get(old, Link((old,), ())), of_simple.get(new, Link((), (new,)))
        source, simple = ({*ends[0].source, *ends[1].source}, {*ends[0].simple, *ends[1].simple})
        if len(source) > 1 and len(simple) > 1 and chance < CERTAIN:
            continue
        joined = Link(tuple(sorted(source)), tuple(sorted(simple)), chance)
        of_source |= dict.fromkeys(source, joined)
        of_simple |= dict.fromkeys(simple, joined)
    return list(dict.fromkeys(of_source.values()))


@dataclass(frozen=True)
class Example:
    letters: Letters
    linked: np.ndarray

    @classmethod
    def of(cls, source, simple, linked):
        return cls(Letters.of(source, simple), np.array(linked))


def fit(examples: Sequence[Example]) -> Weights:
    """A logistic regression for each round, by Newton's method."""
    weights: Weights = []
    linked = np.concatenate([example.linked.ravel() for example in examples])
    for _round in range(ROUNDS):
        signs = [dict(example.letters.signs(example.letters.chances(weights))) for example in examples]
        table = np.concatenate([np.stack([sign.ravel() for sign in own.values()], axis=1) for own in signs])
        found = np.zeros(table.shape[1])
        for _step in range(30):
            chances = (1 + np.tanh(table @ found / 2)) / 2
            curvature = (table.T * chances * (1 - chances)) @ table + _SHRINKAGE * np.eye(len(found))
            found -= np.linalg.solve(curvature, table.T @ (chances - linked) + _SHRINKAGE * found)
        weights.append({name: round(float(weight), 3) for name, weight in zip(signs[0], found, strict=True)})
    return weights
