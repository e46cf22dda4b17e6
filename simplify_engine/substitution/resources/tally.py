"""Counting more keys than a dictionary could hold."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_BATCH = 2_000_000


@dataclass(frozen=True)
class Tally:
    """Twelve bytes for each distinct key, however long the corpus is. A saved tally is read from disk as needed."""

    keys: NDArray[np.uint64]
    """Sorted."""
    counts: NDArray[np.uint32]

    @classmethod
    def of(cls, keys: Iterable[int]) -> "Tally":
        tally, remaining = cls(np.empty(0, np.uint64), np.empty(0, np.uint32)), iter(keys)
        # Batches grow with the tally, so that merging takes no more time than counting.
        while len(batch := np.fromiter(islice(remaining, max(_BATCH, len(tally.keys))), np.uint64)):
            distinct, places = np.unique(np.concatenate([tally.keys, batch]), return_inverse=True)
            counts = np.bincount(places, np.concatenate([tally.counts, np.ones(len(batch))]))
            tally = cls(distinct, counts.astype(np.uint32))
        return tally

    @classmethod
    def load(cls, folder: Path) -> "Tally":
        keys, counts = (np.asarray(np.load(folder / f"{part}.npy", mmap_mode="r")) for part in ("keys", "counts"))
        return cls(keys, counts)

    def save(self, folder: Path) -> None:
        np.save(folder / "keys.npy", self.keys)
        np.save(folder / "counts.npy", self.counts)

    def __getitem__(self, key: int) -> int:
        place = self.keys.searchsorted(np.uint64(key))
        return int(self.counts[place]) if place < len(self.keys) and int(self.keys[place]) == key else 0

    def between(self, start: int, stop: int) -> "Tally":
        first, last = self.keys.searchsorted(np.array([start, stop], np.uint64))
        return Tally(self.keys[first:last], self.counts[first:last])
