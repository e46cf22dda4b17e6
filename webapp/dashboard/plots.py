"""Where a line plot's marks go. Across they are percentages, so the plot fits any width and its text keeps its size."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

_TOP, _BOTTOM = 20, 220
_LEFT, _RIGHT = 8, 98
_MOST_LABELS = 7


class Point(NamedTuple):
    x: str
    y: int
    value: int


@dataclass(frozen=True)
class LinePlot:
    ticks: list[Point]
    labels: list[tuple[str, str]]
    """Place and text."""
    series: list[list[Point]]

    @classmethod
    def of(cls, labels: Sequence[str], *series: Sequence[float]) -> "LinePlot":
        values = [value for each in series for value in each]
        step = 10 * ceil((max(values) - min(values) + 1) / 50)
        low, high = step * floor((min(values) - 1) / step), step * ceil((max(values) + 1) / step)
        places = [f"{_LEFT + (_RIGHT - _LEFT) * (at + 0.5) / len(labels):.2f}%" for at in range(len(labels))]

        def point(x: str, value: float) -> Point:
            return Point(x, round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low)), round(value))

        return cls(
            [point("", value) for value in range(low, high + 1, step)],
            list(zip(places, labels, strict=True))[:: ceil(len(labels) / _MOST_LABELS)],
            [list(map(point, places, each)) for each in series],
        )

    @property
    def lines(self) -> list[list[tuple[Point, Point]]]:
        return [list(pairwise(points)) for points in self.series]
