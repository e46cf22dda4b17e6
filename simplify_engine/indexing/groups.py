"""The numbers of pairs that have something in common, in little memory."""

import sys
import time
from bisect import bisect_left, insort
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from simplify_engine.indexing import Numbered
from simplify_engine.knowledge import VerifiedPair

Item = TypeVar("Item")


class Groups:
    """By the hash of a key, so that no text is held twice. Most groups have one member, and need no list."""

    def __init__(self) -> None:
        self._members: dict[int, int | list[int]] = {}

    def __getitem__(self, key: str) -> Sequence[int]:
        """Oldest first."""
        return self._listed(hash(key))

    def add(self, key: str, number: int) -> None:
        members = self._listed(hash(key))
        insort(members, number)
        self._members[hash(key)] = members if len(members) > 1 else number

    def remove(self, key: str, number: int) -> None:
        members = self._listed(hash(key))
        remove_sorted(members, number)
        if not members:
            del self._members[hash(key)]

    def _listed(self, hashed: int) -> list[int]:
        members = self._members.get(hashed, [])
        return [members] if isinstance(members, int) else members


class Latest:
    """The latest pair of each group, for the groups that had one most recently."""

    def __init__(self, most: int = sys.maxsize) -> None:
        self._most = most
        self._groups = Groups()
        self._heads: list[int] = []
        self._chosen: set[int] = set()

    def update(
        self, gone: Numbered, new: Numbered, key: Callable[[VerifiedPair], str | None]
    ) -> tuple[list[int], list[int]]:
        """Those that are no longer chosen, and those that now are. A pair without a key does not count."""
        for pairs, change in ((gone, self._groups.remove), (new, self._groups.add)):
            for number, pair in giving_way(pairs.items()):
                if (group := key(pair)) is None:
                    continue
                for head in self._groups[group][-1:]:
                    remove_sorted(self._heads, head)
                change(group, number)
                for head in self._groups[group][-1:]:
                    insort(self._heads, head)
        before, self._chosen = self._chosen, set(self._heads[-self._most :])
        changed = (before ^ self._chosen).union(gone, new)
        return sorted(changed & before), sorted(changed & self._chosen)


def remove_sorted(numbers: list[int], number: int) -> None:
    del numbers[bisect_left(numbers, number)]


def giving_way(items: Iterable[Item]) -> Iterator[Item]:
    """For a long loop. Another thread would otherwise wait 5 ms for the interpreter after each query or read."""
    for count, item in enumerate(items, 1):
        if count % 20 == 0:
            time.sleep(0)
        yield item
