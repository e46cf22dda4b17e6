"""In-domain pairs: the nearest neighbours of each sentence of a reference corpus.

The pool passes by in chunks, and only the best so far are remembered, so memory does not grow with the pool.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from simplify_engine.models.embeddings import embed
from simplify_engine.models.translator_install import require_train_extra
from simplify_engine.training.preparing import TextPair
from simplify_engine.training.recipe import Selection

Similarity = Callable[[Sequence[str]], NDArray[np.float32]]
"""For some sentences of the pool, the cosines: a row for each reference sentence, a column for each of them."""

CHUNK = 1024
_MOST_WORDS = 500_000


def select(pool: Callable[[], Iterable[TextPair]], reference: Sequence[str], how: Selection) -> Iterator[TextPair]:
    """`pool` starts a new pass over the pairs each time it is called."""

    def texts() -> Iterator[str]:
        return (getattr(pair, how.side) for pair in tqdm(pool(), desc=how.method, unit=" pairs", unit_scale=True))

    similarity = by_tfidf(reference, texts()) if how.method == "tfidf" else by_embeddings(reference)
    chosen = nearest(texts(), similarity, len(reference), how.neighbours)
    return (pair for line, pair in enumerate(pool()) if line in chosen)


def nearest(texts: Iterator[str], similarity: Similarity, references: int, neighbours: int) -> set[int]:
    """The numbers of the texts that are among any reference's nearest. One that shares nothing with it never is."""
    scores = np.zeros((references, neighbours), np.float32)
    lines = np.zeros((references, neighbours), np.int64)
    start = 0
    while chunk := list(islice(texts, CHUNK)):
        new = similarity(chunk)
        # Once the pool is well under way, few references find anything better in a chunk.
        rows = np.flatnonzero(new.max(axis=1) > scores.min(axis=1))
        both = np.hstack([scores[rows], new[rows]])
        best = np.argpartition(both, -neighbours, axis=1)[:, -neighbours:]
        earlier = np.take_along_axis(lines[rows], np.minimum(best, neighbours - 1), axis=1)
        lines[rows] = np.where(best < neighbours, earlier, start + best - neighbours)
        scores[rows] = np.take_along_axis(both, best, axis=1)
        start += len(chunk)
    return set(np.unique(lines[scores > 0]).tolist())


def by_tfidf(reference: Sequence[str], pool: Iterable[str]) -> Similarity:
    require_train_extra(("gensim",))
    from gensim.corpora import Dictionary
    from gensim.matutils import corpus2csc
    from gensim.models import TfidfModel

    words = Dictionary(map(_words, pool), prune_at=_MOST_WORDS)
    weights = TfidfModel(dictionary=words)

    def vectors(texts: Sequence[str]) -> Any:
        return corpus2csc([weights[words.doc2bow(_words(text))] for text in texts], len(words), np.float32)

    wanted = vectors(reference).T
    return lambda texts: (wanted @ vectors(texts)).toarray()


def by_embeddings(reference: Sequence[str]) -> Similarity:
    wanted = np.vstack([embed(reference[start : start + CHUNK]) for start in range(0, len(reference), CHUNK)])
    return lambda texts: wanted @ embed(texts).T


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())
