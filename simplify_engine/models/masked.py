"""How well a word fits a gap in a sentence, by a masked-word model."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from simplify_engine.models.encoder import Vectors
from simplify_engine.models.masked_model import masked_model

CONTEXT_PIECES = 20
"""On either side of the gap. More costs time and changes few choices."""
COMMON_WORDS = 10_000


class Filling(NamedTuple):
    before: str
    words: str
    after: str


@cache
def _common(lang: str) -> tuple[list[int], Vectors]:
    """XLM-R's vocabulary serves a hundred languages. Nearly all the probability lies with the pieces of this one's
    common words, so only those are read from disk and summed over.
    """
    from wordfreq import top_n_list

    model, words = masked_model(lang), top_n_list(lang, COMMON_WORDS)
    pieces = sorted(set().union(*model.pieces([*words, *map(str.capitalize, words[:500])])))
    return pieces, model.vectors(pieces)


def _log_probabilities(states: Vectors, pieces: list[int], lang: str) -> Vectors:
    """Of each piece, at the mask whose state is in the same row."""
    model, (common_pieces, common_vectors) = masked_model(lang), _common(lang)
    hidden = model.expectations(states)
    own = (hidden * model.vectors(pieces)).sum(1) + model.biases[pieces]
    common = hidden @ common_vectors.T + model.biases[common_pieces]
    top = np.maximum(common.max(1), own)
    total = np.exp(common - top[:, None]).sum(1) + np.exp(own - top) * ~np.isin(pieces, common_pieces)
    result: Vectors = own - top - np.log(total)
    return result


def fit(fillings: Sequence[Filling], lang: str = "nl") -> list[float]:
    """For each filling the mean log probability of its word pieces. Words of one length in one gap share a pass."""
    if not fillings:
        return []
    model = masked_model(lang)
    befores, words, afters = (model.pieces(texts) for texts in zip(*fillings, strict=True))
    sequences = [
        (model.start, *before[-CONTEXT_PIECES:], *[model.mask] * len(word), *after[:CONTEXT_PIECES], model.end)
        for before, word, after in zip(befores, words, afters, strict=True)
    ]
    distinct = list(dict.fromkeys(sequences))
    states = dict(zip(distinct, model.encoder.states(distinct), strict=True))
    firsts = [1 + min(len(before), CONTEXT_PIECES) for before in befores]
    rows = [
        states[sequence][first:][: len(word)] for sequence, first, word in zip(sequences, firsts, words, strict=True)
    ]
    scores = _log_probabilities(np.concatenate(rows), [piece for word in words for piece in word], lang)
    return [float(part.mean()) for part in np.split(scores, np.cumsum([len(word) for word in words])[:-1])]
