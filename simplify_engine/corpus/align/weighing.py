"""The chance that two sentences belong together. Each matrix has a row per original and a column per simple sentence.

The first round looks at the two sentences alone. Each later round also sees the chances of the round before: which
paragraphs belong together, what the neighbours are linked to, and whether a sentence is accounted for already.
"""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simplify_engine.corpus.align.likeness import by_meaning, by_words
from simplify_engine.corpus.align.lines import Line
from simplify_engine.corpus.align.passages import near
from simplify_engine.models.encoder import Vectors

ROUNDS = 4

_SHRINKAGE = 0.07
_NEWTON_STEPS = 15

Signs = Iterator[tuple[str, Vectors]]
Weights = Sequence[Mapping[str, float]]
"""For each round, the weight of each sign."""


class Comparison:
    def __init__(self, source: Sequence[Line], simple: Sequence[Line]) -> None:
        old, new = ([line.text for line in lines] for lines in (source, simple))
        meaning = by_meaning(old, new)
        self.near = near(meaning["sentence"] + meaning["clause"])
        self._measures = meaning | by_words(old, new, self.near)
        self._paragraphs = [np.array([line.paragraph for line in lines]) for lines in (source, simple)]
        self._lengths = [np.array([len(line.text.split()) for line in lines], np.float32) for lines in (source, simple)]
        self._asks = np.array([line.text.endswith("?") for line in simple])

    def chances(self, weights: Weights) -> Vectors:
        chances = None
        for own in weights:
            chances = self.near * _logistic(sum(own[name] * sign for name, sign in self.signs(chances)))
        assert chances is not None
        return chances

    def signs(self, chances: Vectors | None) -> Signs:
        yield from self._measures.items()
        alike = np.sum([self._measures[name] for name in ("sentence", "clause", "simple_covered", "source_covered")], 0)
        alike *= self.near
        rows, columns = (np.linspace(0, 1, size, endpoint=False, dtype=np.float32) for size in alike.shape)
        yield "bias", np.ones_like(alike)
        yield "behind_best_source", alike - alike.max(axis=0)
        yield "behind_best_simple", alike - alike.max(axis=1, keepdims=True)
        yield "moved", abs(rows[:, None] - columns)
        if chances is not None:
            yield from self._rivals(chances)
            yield from self._neighbours(chances)

    def _rivals(self, chances: Vectors) -> Signs:
        """The other links of either sentence. A long sentence has room for more of them than a short one."""
        other_sources, other_simples = _others(chances, 0).clip(max=1), _others(chances, 1).clip(max=1)
        old, new = self._lengths[0][:, None], self._lengths[1]
        split = np.maximum(self._beside(chances, 0, -1), self._beside(chances, 0, 1))
        merged = np.maximum(self._beside(chances, -1, 0), self._beside(chances, 1, 0))
        yield "other_sources", other_sources
        yield "other_simples", other_simples
        yield "both_taken", other_sources * other_simples
        yield "source_full", other_simples * np.log((_others(chances * new, 1) + new) / old)
        yield "simple_full", other_sources * np.log((_others(chances * old, 0) + old) / new)
        yield "split", split
        yield "split_of_free", split * (1 - other_sources)
        yield "merged", merged
        yield "merged_of_free", merged * (1 - other_simples)

    def _neighbours(self, chances: Vectors) -> Signs:
        before, after = self._beside(chances, -1, -1), self._beside(chances, 1, 1)
        yield "question", self._beside(chances, 0, 1) * self._asks
        yield "answer", self._beside(chances, 0, -1) * np.roll(self._asks, 1)
        yield "follows", before
        yield "precedes", after
        yield "between", before * after
        yield "paragraphs", np.tanh(self._between_paragraphs(chances) - chances)

    def _beside(self, chances: Vectors, down: int, right: int) -> Vectors:
        """The chance of the link so many sentences further on, if that is within the same two paragraphs."""
        within = np.outer(_stays(self._paragraphs[0], down), _stays(self._paragraphs[1], right))
        return np.roll(chances, (-down, -right), axis=(0, 1)) * within

    def _between_paragraphs(self, chances: Vectors) -> Vectors:
        """For each two sentences, how many links there are between their paragraphs."""
        (_, row_starts, rows), (_, column_starts, columns) = (
            np.unique(numbers, return_index=True, return_inverse=True) for numbers in self._paragraphs
        )
        sums: Vectors = np.add.reduceat(np.add.reduceat(chances, row_starts), column_starts, axis=1)
        return sums[np.ix_(rows, columns)]


def _stays(paragraphs: NDArray[np.int_], step: int) -> NDArray[np.bool_]:
    further = np.arange(len(paragraphs)) + step
    stays: NDArray[np.bool_] = (further == further.clip(0, len(paragraphs) - 1)) & (
        np.roll(paragraphs, -step) == paragraphs
    )
    return stays


def _others(values: Vectors, axis: int) -> Vectors:
    others: Vectors = values.sum(axis=axis, keepdims=True) - values
    return others


def _logistic(odds: ArrayLike) -> Vectors:
    chances: Vectors = (1 + np.tanh(np.divide(odds, 2))) / 2
    return chances


def fit(comparisons: Sequence[Comparison], linked: Sequence[bool]) -> Weights:
    """A logistic regression for each round. `linked` is the truth for every cell, row by row, letter by letter."""
    weights: list[dict[str, float]] = []
    possible = np.concatenate([each.near.ravel() for each in comparisons]) > 0
    truth = np.array(linked)[possible]
    for _round in range(ROUNDS):
        signs = [dict(each.signs(each.chances(weights) if weights else None)) for each in comparisons]
        table = np.concatenate([np.stack([sign.ravel() for sign in own.values()], axis=1) for own in signs])
        table = table[possible]
        found = np.zeros(table.shape[1])
        for _step in range(_NEWTON_STEPS):
            chances = _logistic(table @ found)
            curvature = (table.T * chances * (1 - chances)) @ table + _SHRINKAGE * np.eye(len(found))
            found -= np.linalg.solve(curvature, table.T @ (chances - truth) + _SHRINKAGE * found)
        weights.append({name: round(float(weight), 3) for name, weight in zip(signs[0], found, strict=True)})
    return weights
