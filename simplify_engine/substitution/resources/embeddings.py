"""Training word embeddings: GloVe, and word2vec on bare words or on words with their part of speech."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from simplify_engine.models.encoder import Vectors
from simplify_engine.models.vectors import WordVectors, normalised
from simplify_engine.substitution.resources.corpus import TaggedCorpus
from simplify_engine.substitution.resources.counts import Cooccurrences

if TYPE_CHECKING:
    from gensim.models import Word2Vec

GLOVE_DIMENSIONS = 200
CBOW_DIMENSIONS = 1300
_PRETRAINED_LENGTH = 6
"""About that of a trained word2vec vector."""
_GLOVE_EPOCHS = 25
_GLOVE_BATCH = 2048
_LEAST_EVIDENCE = 50
_FULL_WEIGHT = 20
"""GloVe's x_max: pairs seen this often count in full."""


def with_pos(word: str, pos: str) -> str:
    return f"{word}/{pos}"


@dataclass(frozen=True)
class _Lines:
    """gensim reads its corpus once for each epoch."""

    corpus: TaggedCorpus
    tagged: bool

    def __iter__(self) -> Iterator[list[str]]:
        from tqdm import tqdm

        for line in tqdm(self.corpus, desc="word2vec", unit=" lines", leave=False):
            yield [with_pos(word.text, word.pos) if self.tagged else word.text for word in line]


def build_cbow(corpus: TaggedCorpus, folder: Path, dimensions: int, *, tagged: bool) -> None:
    from gensim.models import Word2Vec

    lines = _Lines(corpus, tagged)
    model = Word2Vec(vector_size=dimensions, window=3, min_count=3, alpha=0.05, workers=os.cpu_count() or 1)
    model.build_vocab(lines)
    _train(model, lines, folder)


def tune_cbow(corpus: TaggedCorpus, folder: Path, start: WordVectors, *, tagged: bool) -> None:
    """From pretrained vectors, for a corpus that is too small to learn from alone. Each tag of a word starts alike."""
    from gensim.models import Word2Vec

    lines = _Lines(corpus, tagged)
    model = Word2Vec(vector_size=start.vectors.shape[1], window=3, min_count=1, epochs=2, workers=os.cpu_count() or 1)
    model.build_vocab(lines)
    known = start.of([key.rpartition("/")[0] if tagged else key for key in model.wv.index_to_key])
    model.wv.vectors[:] = known * _PRETRAINED_LENGTH
    _train(model, lines, folder, kept=np.asarray(known.any(1)))


def _train(model: "Word2Vec", lines: _Lines, folder: Path, kept: NDArray[np.bool_] | slice = slice(None)) -> None:
    if len(model.wv):
        model.train(lines, total_examples=model.corpus_count, epochs=model.epochs)
    _save_centred(np.array(model.wv.index_to_key, object)[kept].tolist(), model.wv.vectors[kept], folder)


def _save_centred(words: list[str], vectors: Vectors, folder: Path) -> None:
    """On a small corpus all vectors lean the same way, which says nothing about any word."""
    vectors = normalised(vectors)
    WordVectors(words, vectors - vectors.sum(0) / max(len(words), 1)).save(folder)


def build_glove(near: Cooccurrences, folder: Path) -> None:
    """Pennington and others (2014): AdaGrad on the weighted squared error of each pair's log count."""
    from tqdm import trange

    # A pair that was seen once is noise, and there are more of those than of all others.
    repeated = near.tally.counts > 1
    rows, columns = np.divmod(near.tally.keys[repeated].astype(np.int64), len(near.words))
    counts = near.tally.counts[repeated].astype(np.float32)
    weights, wanted = np.minimum(counts / _FULL_WEIGHT, 1) ** 0.75, np.log(counts)
    random = np.random.default_rng(0)
    # As a word and as a context. The last number of each vector is its bias.
    vectors = (random.random((2, len(near.words), GLOVE_DIMENSIONS + 1), np.float32) - 0.5) / GLOVE_DIMENSIONS
    squares = np.full((2, len(near.words), 1), 0.1, np.float32)
    for _epoch in trange(_GLOVE_EPOCHS, desc="GloVe"):
        for batch in np.array_split(random.permutation(len(counts)), len(counts) // _GLOVE_BATCH + 1):
            word, context = vectors[0, rows[batch]], vectors[1, columns[batch]]
            found = np.einsum("ij,ij->i", word[:, :-1], context[:, :-1]) + word[:, -1] + context[:, -1]
            error = (weights[batch] * (found - wanted[batch]))[:, None]
            word[:, -1] = context[:, -1] = 1
            # Where a word is in a batch twice, one of its steps is lost, as between GloVe's own threads.
            for side, places, gradient in ((0, rows[batch], error * context), (1, columns[batch], error * word)):
                squares[side, places] += (gradient**2).mean(1, keepdims=True)
                vectors[side, places] -= 0.05 * gradient / np.sqrt(squares[side, places])
    # A word that was hardly seen takes the vector of its one neighbour, and would crowd out the true neighbours.
    kept = np.flatnonzero(np.bincount(rows, counts, len(near.words)) >= _LEAST_EVIDENCE)
    _save_centred([near.words[place] for place in kept], vectors.sum(0)[kept, :-1], folder)
