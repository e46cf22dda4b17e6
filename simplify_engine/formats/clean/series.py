"""Turning the markers that list items had into real lists, which show exactly those markers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.office.counters import spell

_NUMBERED = re.compile(r"(?P<prefix>.*?)(?<![^\W_])(?P<count>[1-9]\d{0,3}|[a-zA-Z]|[ivx]+|[IVX]+)(?P<suffix>\W*)")
_MAX_MARKER = 40


@dataclass(eq=False)
class Series:
    number: int
    level: int
    prefix: str
    """The whole marker, if the items are not counted."""
    sample: str = ""
    suffix: str = ""
    start: int = 1
    length: int = 0

    @property
    def next_marker(self) -> str:
        return f"{self.prefix}{spell(self.start + self.length, self.sample)}{self.suffix}"


class Lists:
    def __init__(self) -> None:
        self.series: list[Series] = []
        self._latest: dict[tuple[str, int], Series] = {}

    def add(self, marker: str, kind: str, level: int) -> Series:
        """The series that this item continues or begins."""
        series = self._latest.get((kind, level))
        if series is None or series.next_marker != marker:
            series = self._latest[kind, level] = _beginning(len(self.series) + 1, level, marker)
            self.series.append(series)
        series.length += 1
        return series


def renumbered(blocks: Sequence[Block]) -> list[Block]:
    """List items that were moved or dropped are counted afresh, as a word processor would."""
    blocks = list(blocks)
    for positions in _siblings(blocks):
        counted = sorted(
            (_beginning(0, 0, blocks[position].marker) for position in positions), key=lambda each: each.start
        )
        markers = [each.next_marker for each in counted]
        if counted[0].start == 1 and markers == [
            replace(counted[0], length=n).next_marker for n in range(len(markers))
        ]:
            for position, marker in zip((each for each in positions if blocks[each].text), markers, strict=False):
                blocks[position] = replace(blocks[position], marker=marker)
    return blocks


def _siblings(blocks: list[Block]) -> list[list[int]]:
    """The positions of the items of each list. Lists that are counted differently are different lists."""
    found: list[list[int]] = []
    current: dict[tuple[int, str], list[int]] = {}
    for position, block in enumerate(blocks):
        if block.kind is not Kind.LIST_ITEM:
            current = {}
            continue
        current = {key: positions for key, positions in current.items() if key[0] <= block.level}
        if (key := (block.level, _beginning(0, 0, block.marker).sample)) not in current:
            found.append(current.setdefault(key, []))
        current[key].append(position)
    return found


def _beginning(number: int, level: int, marker: str) -> Series:
    match = _NUMBERED.fullmatch(marker) if len(marker) <= _MAX_MARKER else None
    if match and match["count"].isdecimal():
        return Series(number, level, match["prefix"], "1", match["suffix"], int(match["count"]))
    if match and match["count"] in _letter_counts():
        sample, start = _letter_counts()[match["count"]]
        return Series(number, level, match["prefix"], sample, match["suffix"], start)
    return Series(number, level, marker)


@cache
def _letter_counts() -> dict[str, tuple[str, int]]:
    """A series that begins with i is taken to be Roman."""
    return {spell(count, sample): (sample, count) for sample in "aAiI" for count in range(1, 27)}
