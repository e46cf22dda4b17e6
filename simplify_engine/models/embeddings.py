"""Sentence embeddings: texts that mean the same lie close together, in any language."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from simplify_engine.models.catalogue import SENTENCE_MEANING
from simplify_engine.models.encoder import Encoder, Vectors


@cache
def _encoder() -> Encoder:
    return Encoder(SENTENCE_MEANING)


def embed(texts: Sequence[str]) -> Vectors:
    """A vector of length one for each of one or more texts, so that a dot product is a cosine."""
    encoder = _encoder()
    states = encoder.states([encoding.ids for encoding in encoder.tokenizer.encode_batch(list(texts))])
    means: Vectors = np.stack([vectors.mean(axis=0) for vectors in states])
    means /= np.linalg.norm(means, axis=1, keepdims=True)
    return means
