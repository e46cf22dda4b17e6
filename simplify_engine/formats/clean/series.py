"""Turning the markers that list items had into real lists, which show exactly those markers."""

import re
from dataclasses import dataclass
from functools import cache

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
