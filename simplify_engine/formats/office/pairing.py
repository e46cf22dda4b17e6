"""Which word of a rewritten paragraph is which word of the original, also when their order has changed."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from rapidfuzz.distance import Indel

_PHRASE_LENGTHS = (8, 4, 2, 1)
_STEM_LETTERS = 5
_MAX_COMPARISONS = 1_000_000

_Phrases = dict[tuple[str, ...], list[int]]


class Pairing:
    """Long phrases that occur once are paired first, since they are surest. The work is linear in the words.

    Only a `distinctive` old word is looked for elsewhere. Any other, such as "de", needs a neighbour that is paired.
    """

    def __init__(self, old: Sequence[str], new: Sequence[str], distinctive: Sequence[bool]) -> None:
        self._old, self._new, self._distinctive = old, new, distinctive
        self.source: dict[int, int] = {}
        """For a new word's position, that of the old word."""
        self.target: dict[int, int] = {}
        self._extend(0, 0, 1)
        self._extend(len(old) - 1, len(new) - 1, -1)
        for length in _PHRASE_LENGTHS:
            self._pair_phrases(old, new, length, only_unique=True)
        self._pair_in_place()
        for length in _PHRASE_LENGTHS:
            self._pair_phrases(old, new, length, only_unique=False)
        self._pair_phrases([_stem(word) for word in old], [_stem(word) for word in new], 1, only_unique=True)

    def replacements(self) -> Iterator[tuple[range, range]]:
        """Each row of old words that is gone, with the new words that stand in its place."""
        gone = list(unpaired(len(self._old), self.target))
        starting, ending = {row.start: row for row in gone}, {row.stop: row for row in gone}
        options = []
        for added in unpaired(len(self._new), self.source):
            after = starting.get(self.source.get(added.start - 1, -1) + 1)
            before = ending.get(self.source.get(added.stop, len(self._old)))
            options += [(after != before, abs(len(row) - len(added)), row, added) for row in (after, before) if row]
        used_old, used_new = set(), set()
        for *_, row, added in sorted(options, key=lambda option: option[:2]):
            if row not in used_old and added not in used_new:
                used_old.add(row)
                used_new.add(added)
                yield row, added

    def _pair(self, old: int, new: int) -> None:
        self.source[new], self.target[old] = old, new

    def _extend(self, old: int, new: int, step: int) -> None:
        while 0 <= old < len(self._old) and 0 <= new < len(self._new):
            if old in self.target or new in self.source or self._old[old] != self._new[new]:
                return
            self._pair(old, new)
            old, new = old + step, new + step

    def _pair_phrases(self, old: Sequence[str], new: Sequence[str], length: int, *, only_unique: bool) -> None:
        in_new = _phrases(new, self.source, length)
        for phrase, starts in _phrases(old, self.target, length).items():
            places = in_new.get(phrase, [])
            if only_unique and (len(starts), len(places)) != (1, 1):
                continue
            for start, place in zip(starts, places, strict=False):
                free = all(
                    start + step not in self.target and place + step not in self.source for step in range(length)
                )
                if free and any(self._distinctive[start : start + length]):
                    self._pair(start, place)
                    self._extend(start + 1, place + 1, 1)
                    self._extend(start - 1, place - 1, -1)

    def _pair_in_place(self) -> None:
        for gone, added in list(self.replacements()):
            if len(gone) * len(added) > _MAX_COMPARISONS:
                continue
            old, new = self._old[gone.start : gone.stop], self._new[added.start : added.stop]
            for match in Indel.opcodes(old, new).as_matching_blocks():
                for step in range(match.size):
                    self._pair(gone[match.a + step], added[match.b + step])


def unpaired(count: int, paired: dict[int, int]) -> Iterator[range]:
    for is_paired, positions in groupby(range(count), paired.__contains__):
        if not is_paired:
            row = list(positions)
            yield range(row[0], row[-1] + 1)


def longest_rising(numbers: Sequence[int]) -> set[int]:
    """The most of these distinct numbers that are in rising order. The others are what has moved."""
    ends: list[int] = []
    previous: dict[int, int | None] = {}
    for number in numbers:
        length = bisect_left(ends, number)
        previous[number] = ends[length - 1] if length else None
        ends[length : length + 1] = [number]
    found, last = set(), ends[-1] if ends else None
    while last is not None:
        found.add(last)
        last = previous[last]
    return found


def _phrases(words: Sequence[str], paired: dict[int, int], length: int) -> _Phrases:
    found: _Phrases = defaultdict(list)
    for row in unpaired(len(words), paired):
        for start in range(row.start, row.stop - length + 1):
            found[tuple(words[start : start + length])].append(start)
    return found


def _stem(word: str) -> str:
    """Enough to see that "betaling" became "betalen"."""
    return word[:_STEM_LETTERS] if word.isalpha() else word
