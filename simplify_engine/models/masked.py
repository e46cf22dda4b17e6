"""How well a word fits a gap in a sentence, by XLM-R's masked-word head."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from simplify_engine.models.catalogue import MASKED_WORDS
from simplify_engine.models.encoder import Encoder, Vectors

CONTEXT_PIECES = 20
"""On either side of the gap. More costs time and changes few choices."""
COMMON_WORDS = 10_000


class Filling(NamedTuple):
    before: str
    words: str
    after: str


class _MaskedWords:
    def __init__(self, folder: Path, lang: str) -> None:
        from wordfreq import top_n_list

        self.encoder = Encoder(folder)
        with np.load(folder / "head.npz") as head:
            self.head = dict(head)
        self.table = folder / "words.npy"
        # The vocabulary serves a hundred languages. Nearly all the probability lies with the pieces of this one's
        # common words, so only those are read from disk and summed over.
        words = top_n_list(lang, COMMON_WORDS)
        self.common = sorted(set().union(*self.pieces([*words, *map(str.capitalize, words[:500])])))
        self.common_vectors = self.vectors(self.common)

    def vectors(self, pieces: Sequence[int]) -> Vectors:
        """Read row by row: indexing the mapped table would draw most of its 384 MB into the worker."""
        table = np.load(self.table, mmap_mode="r")
        rows = []
        with self.table.open("rb", buffering=0) as file:
            for piece in pieces:
                file.seek(table.offset + piece * table.strides[0])
                rows.append(np.frombuffer(file.read(table.strides[0]), table.dtype))
        return np.stack(rows).astype(np.float32)

    def pieces(self, texts: Sequence[str]) -> list[list[int]]:
        encodings = self.encoder.tokenizer.encode_batch([text.strip() for text in texts], add_special_tokens=False)
        return [encoding.ids for encoding in encodings]

    def log_probabilities(self, states: Vectors, pieces: list[int]) -> Vectors:
        """Of each piece, at the mask whose state is in the same row."""
        hidden = states @ self.head["dense.weight"].T + self.head["dense.bias"]
        hidden *= 0.5 * (1 + np.tanh(0.7978846 * (hidden + 0.044715 * hidden**3)))  # GELU
        hidden = (hidden - hidden.mean(1, keepdims=True)) / np.sqrt(hidden.var(1, keepdims=True) + 1e-5)
        hidden = hidden * self.head["layer_norm.weight"] + self.head["layer_norm.bias"]
        own = (hidden * self.vectors(pieces)).sum(1) + self.head["bias"][pieces]
        common = hidden @ self.common_vectors.T + self.head["bias"][self.common]
        top = np.maximum(common.max(1), own)
        total = np.exp(common - top[:, None]).sum(1) + np.exp(own - top) * ~np.isin(pieces, self.common)
        result: Vectors = own - top - np.log(total)
        return result


@cache
def _model(lang: str) -> _MaskedWords:
    return _MaskedWords(MASKED_WORDS.path(), lang)


def fit(fillings: Sequence[Filling], lang: str = "nl") -> list[float]:
    """For each filling the mean log probability of its word pieces. Words of one length in one gap share a pass."""
    if not fillings:
        return []
    model = _model(lang)
    start, mask, end = map(model.encoder.tokenizer.token_to_id, ("<s>", "<mask>", "</s>"))
    befores, words, afters = (model.pieces(texts) for texts in zip(*fillings, strict=True))
    sequences = [
        (start, *before[-CONTEXT_PIECES:], *[mask] * len(word), *after[:CONTEXT_PIECES], end)
        for before, word, after in zip(befores, words, afters, strict=True)
    ]
    distinct = list(dict.fromkeys(sequences))
    states = dict(zip(distinct, model.encoder.states(distinct), strict=True))
    firsts = [1 + min(len(before), CONTEXT_PIECES) for before in befores]
    rows = [
        states[sequence][first:][: len(word)] for sequence, first, word in zip(sequences, firsts, words, strict=True)
    ]
    scores = model.log_probabilities(np.concatenate(rows), [piece for word in words for piece in word])
    return [float(part.mean()) for part in np.split(scores, np.cumsum([len(word) for word in words])[:-1])]
