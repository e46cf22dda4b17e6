"""The ranker: a network with one small hidden layer. Its parameters are a table that is kept with the code."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from simplify_engine.models.encoder import Vectors
from simplify_engine.tables import read_table

UNITS = 12
NETWORKS = 4
"""Trained apart and then averaged, which makes one wider network."""
_STEPS = 1200
_LISTS_PER_STEP = 24
_RATE = 0.01
_DECAY = 0.1
_OUTPUTS = ("right", "simplest")


class Lesson(NamedTuple):
    """The candidates for one hard word."""

    features: Mapping[str, Vectors]
    ranks: Sequence[int]
    """As people ranked each candidate, or 0 if nobody chose it."""
    proposed: Sequence[bool]
    """Whether the generator found it. One that was added because people chose it says nothing about chances."""


class Scores(NamedTuple):
    right: Vectors
    """The log odds that people would choose the candidate."""
    simplest: Vectors
    """Among those that they chose, the higher the likelier to be their first choice."""


@dataclass(frozen=True)
class Network:
    names: Sequence[str]
    hidden: Vectors
    """A row for each feature and one of biases, a column for each unit."""
    output: Vectors
    """A row for each output, a column for each unit."""

    def __call__(self, features: Mapping[str, Vectors]) -> Scores:
        return Scores(*self.output @ np.maximum(_table(features, self.names) @ self.hidden, 0).T)

    @classmethod
    def load(cls, path: Path) -> "Network":
        rows = {row.pop("name"): list(map(float, row.values())) for row in read_table(path)}
        table = np.array(list(rows.values()), np.float32)
        return cls(list(rows)[: -len(_OUTPUTS) - 1], table[: -len(_OUTPUTS)], table[-len(_OUTPUTS) :])

    def save(self, path: Path, comment: str) -> None:
        rows = zip([*self.names, "bias", *_OUTPUTS], np.vstack([self.hidden, self.output]), strict=True)
        lines = [["name", *(f"unit{number + 1}" for number in range(self.hidden.shape[1]))]]
        lines += [[name, *(f"{weight:.4g}" for weight in weights)] for name, weights in rows]
        path.write_text(f"# {comment}\n" + "".join("\t".join(line) + "\n" for line in lines), encoding="utf-8")


def _table(features: Mapping[str, Vectors], names: Sequence[str]) -> Vectors:
    columns = [features[name] for name in names]
    return np.stack([*columns, np.ones_like(columns[0])], axis=1)


def train(lessons: Sequence[Lesson]) -> Network:
    names = list(lessons[0].features)
    tables = [_table(lesson.features, names) for lesson in lessons]
    mean, spread = np.concatenate(tables).mean(0), np.concatenate(tables).std(0)
    # Features are learned on one scale. That step is linear, so it is folded into the first layer afterwards.
    scaling = np.diag(np.where(spread > 1e-4, 1 / np.maximum(spread, 1e-4), 0)).astype(np.float32)
    scaling[-1] = -mean * scaling.diagonal()
    scaling[-1, -1] = 1
    lists = [
        (table @ scaling, np.array(lesson.ranks), np.array(lesson.proposed))
        for table, lesson in zip(tables, lessons, strict=True)
    ]
    hiddens, outputs = zip(*(_descend(lists, np.random.default_rng(seed)) for seed in range(NETWORKS)), strict=True)
    return Network(names, scaling @ np.hstack(hiddens), np.hstack(outputs) / NETWORKS)


def _descend(lists: Sequence[tuple[Vectors, Vectors, Vectors]], random: np.random.Generator) -> list[Vectors]:
    """AdamW, with a rate that falls to nothing."""
    shapes = ((lists[0][0].shape[1], UNITS), (len(_OUTPUTS), UNITS))
    layers = [random.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _moment in range(2))
    for step in range(_STEPS):
        batch = [lists[index] for index in random.integers(len(lists), size=_LISTS_PER_STEP)]
        table, ranks, proposed = map(np.concatenate, zip(*batch, strict=True))
        units = np.maximum(table @ layers[0], 0)
        errors = _errors(Scores(*layers[1] @ units.T), ranks, proposed, [len(each[1]) for each in batch])
        gradients = (table.T @ (errors.T @ layers[1] * (units > 0)), errors @ units)
        rate = _RATE * min(1 - step / _STEPS, (step + 1) / 50)
        for layer, gradient, mean, square in zip(layers, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-6) + _DECAY * layer)
        layers[0][:-1, 0], layers[0][-1, 0] = 0, 1  # The first unit is always on, which gives the outputs a bias.
    return layers


def _errors(scores: Scores, ranks: Vectors, proposed: Vectors, sizes: Sequence[int]) -> Vectors:
    """The gradient of two losses: logistic on being chosen, and a softmax over the chosen ones on their ranks."""
    starts = np.cumsum(sizes) - sizes

    def shares(weights: Vectors) -> Vectors:
        divided: Vectors = weights / (np.repeat(np.add.reduceat(weights, starts), sizes) + 1e-12)
        return divided

    chosen = ranks > 0
    right = (0.5 + 0.5 * np.tanh(scores.right / 2) - chosen) * proposed
    wanted = shares(chosen / np.maximum(ranks, 1, dtype=np.float32) ** 3)
    simplest = shares(np.exp(np.clip(scores.simplest, -20, 20)) * chosen) - wanted
    return np.stack([right, 2 * simplest]).astype(np.float32)
