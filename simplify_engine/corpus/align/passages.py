"""Which passages of two long texts belong together. Within them, sentences are weighed as in a short letter."""

import numpy as np
from numpy.typing import NDArray

from simplify_engine.models.encoder import Vectors

PASSAGE = 18
"""How many sentences of the other text each sentence is weighed against: about those of a short letter."""

_REACH = 6
_LEAD = 3
"""The most that the company of other good matches adds to a likeness."""
_RELATED = 1
"""Texts in which no two sentences are this alike are not versions of each other. The same sentence scores 2."""


def near(alike: Vectors) -> Vectors:
    """1 for the sentences that may be linked: those that resemble each other, or stand among others that do."""
    if alike.max() < _RELATED:
        return np.zeros_like(alike)
    best = (alike == alike.max(axis=0)) & (alike == alike.max(axis=1, keepdims=True))
    company = _blur(len(alike)) @ best @ _blur(alike.shape[1])
    promise = alike + _LEAD * np.tanh(company / _LEAD)
    return np.array(_leading(promise) | _leading(promise.T).T | best, dtype=np.float32)


def _blur(size: int) -> Vectors:
    places = np.arange(size, dtype=np.float32)
    weights: Vectors = np.exp(-abs(places[:, None] - places) / _REACH)
    return weights


def _leading(promise: Vectors) -> NDArray[np.bool_]:
    leading: NDArray[np.bool_] = promise >= np.sort(promise, axis=0)[-PASSAGE:][0]
    return leading
