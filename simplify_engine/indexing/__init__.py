"""Verified pairs that come and go while engines use them. An index follows each change rather than being rebuilt."""

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

from simplify_engine.knowledge import Knowledge, VerifiedPair

Numbered = Mapping[int, VerifiedPair]
"""A later pair has a higher number."""


@dataclass(eq=False, repr=False)
class PairIndex(ABC):
    """An engine's way into the pairs. It is updated under `lock`, and takes that lock to look something up."""

    pairs: Numbered
    lock: threading.RLock

    @abstractmethod
    def __post_init__(self) -> None:
        """Start empty."""

    @abstractmethod
    def update(self, gone: Numbered, new: Numbered) -> None:
        """`pairs` has changed already. Keep nothing of those that are gone: their letter may have been deleted."""


Index = TypeVar("Index", bound=PairIndex)


class LivePairs(Sequence[VerifiedPair]):
    """Oldest first. As `Knowledge.pairs`, it shows each change at once to the engines in every thread."""

    def __init__(self, pairs: Sequence[VerifiedPair] = ()) -> None:
        self._pairs = dict(enumerate(pairs))
        self._indexes: dict[type[PairIndex], PairIndex] = {}
        self._lock = threading.RLock()

    def __len__(self) -> int:
        return len(self._pairs)

    def __iter__(self) -> Iterator[VerifiedPair]:
        with self._lock:
            return iter([self._pairs[number] for number in sorted(self._pairs)])

    def __getitem__(self, place: Any) -> Any:
        return list(self)[place]

    def numbers(self) -> list[int]:
        with self._lock:
            return list(self._pairs)

    def change(self, changes: Mapping[int, VerifiedPair | None]) -> None:
        """Give each of these numbers that pair, or none."""
        with self._lock:
            changes = {number: pair for number, pair in changes.items() if self._pairs.get(number) != pair}
            if not changes:
                return
            gone = {number: self._pairs.pop(number) for number in changes if number in self._pairs}
            new = {number: pair for number, pair in changes.items() if pair}
            self._pairs.update(new)
            # Should an update fail, no index stays half done: each is built again when it is next wanted.
            indexes, self._indexes = self._indexes, {}
            for index in indexes.values():
                index.update(gone, new)
            self._indexes = indexes

    def indexed(self, kind: type[Index]) -> Index:
        with self._lock:
            if kind not in self._indexes:
                index = kind(self._pairs, self._lock)
                index.update({}, self._pairs)
                self._indexes[kind] = index
            return cast(Index, self._indexes[kind])


_fixed: WeakKeyDictionary[Knowledge, LivePairs] = WeakKeyDictionary()


def index_of(knowledge: Knowledge, kind: type[Index]) -> Index:
    """Built when it is first wanted, and kept as long as the pairs are."""
    if isinstance(knowledge.pairs, LivePairs):
        return knowledge.pairs.indexed(kind)
    if knowledge not in _fixed:
        _fixed[knowledge] = LivePairs(knowledge.pairs)
    return _fixed[knowledge].indexed(kind)
