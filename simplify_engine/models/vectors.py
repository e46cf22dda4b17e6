"""Word vectors, wherever they come from."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from simplify_engine.models.catalogue import ENGLISH_VECTORS
from simplify_engine.models.encoder import Vectors


def normalised(vectors: Vectors) -> Vectors:
    """Of length one, so that a dot product is a cosine. A vector of zeros stays as it is."""
    scaled: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


def highest(scores: Vectors, count: int) -> list[int]:
    """The places of the highest scores, the very highest first."""
    places = np.argpartition(-scores, count)[:count] if count < len(scores) else np.arange(len(scores))
    return list(map(int, places[np.argsort(-scores[places])]))


class WordVectors:
    def __init__(self, words: Sequence[str], vectors: Vectors) -> None:
        self.words = words
        self.places = {word: place for place, word in enumerate(words)}
        self.vectors = normalised(vectors.astype(np.float32))
        self.neighbours = lru_cache(2048)(self._neighbours)

    @classmethod
    def load(cls, folder: Path) -> "WordVectors":
        return cls((folder / "words.txt").read_text(encoding="utf-8").split(), np.load(folder / "vectors.npy"))

    def save(self, folder: Path) -> None:
        (folder / "words.txt").write_text("\n".join(self.words), encoding="utf-8")
        np.save(folder / "vectors.npy", self.vectors.astype(np.float16))

    def of(self, words: Sequence[str]) -> Vectors:
        """A row for each word, with zeros for an unknown one."""
        places = np.array([self.places.get(word, -1) for word in words], int)
        rows: Vectors = self.vectors[places] * (places >= 0)[:, None]
        return rows

    def similarities(self, word: str, others: Sequence[str]) -> Vectors:
        cosines: Vectors = self.of(others) @ self.of([word])[0]
        return cosines

    def _neighbours(self, word: str, count: int) -> list[str]:
        if word not in self.places:
            return []
        nearest = highest(self.vectors @ self.vectors[self.places[word]], count + 1)
        return [self.words[place] for place in nearest if self.words[place] != word][:count]


@cache
def english_vectors() -> WordVectors:
    return WordVectors.load(ENGLISH_VECTORS.path())
