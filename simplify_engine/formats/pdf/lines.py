"""A page as lines of text with their places. Distances are in points, from the top left of the upright page."""

import re
from bisect import insort
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from statistics import median

from simplify_engine.formats.wrapping import raised, split_marker

_LEVEL = 0.28
"""Lines are level if their baselines differ by less than this share of their two sizes."""
_SECTION_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})+\.?|[A-Z]\.|[IVX]{1,4}\.|o")


@dataclass(slots=True, eq=False)
class Line:
    """Text on one baseline, up to a gap too wide for a space."""

    text: str
    left: float
    right: float
    y: float
    size: float
    bold: bool = False
    marker: str = ""
    """A bullet or number that stood apart before it. `left` includes it."""


@dataclass
class Page:
    number: int
    width: float
    height: float
    lines: list[Line] = field(default_factory=list)
    stamps: list[str] = field(default_factory=list)
    """Text with no place in the reading order: at an angle, or too unclear to be words."""
    ocr: bool = False


Row = list[Line]


def usual_size(lines: Iterable[Line]) -> float:
    """The size in which most of the text is set."""
    amounts: dict[float, int] = {}
    for line in lines:
        amounts[line.size] = amounts.get(line.size, 0) + len(line.text)
    return max(amounts, key=amounts.__getitem__, default=10)


def even_out_sizes(lines: list[Line]) -> None:
    """OCR only estimates sizes. A line about as high as the others, or with letters as wide, has the usual size."""
    long = [line for line in lines if len(line.text) >= 25] or lines
    if not long:
        return
    size, width = median(line.size for line in long), median(map(_letter_width, long))
    for line in lines:
        if len(line.text) >= 25:
            line.size = size * _letter_width(line) / width
        if 0.88 * size < line.size < 1.25 * size or len(line.text) == 1:
            line.size = size


def _letter_width(line: Line) -> float:
    return max(line.right - line.left, 1) / len(line.text)


def join_neighbours(lines: list[Line]) -> list[Line]:
    """The lines from top to bottom, with parts that were drawn apart but belong together made one."""
    joined = []
    for last, *others in rows_of(lines):
        joined.append(last)
        for line in others:
            if not _join(last, line):
                joined.append(last := line)
    return joined


def rows_of(lines: list[Line]) -> list[Row]:
    """Lines that are level with each other, from left to right."""
    rows: list[Row] = []
    first = None
    for line in sorted(lines, key=attrgetter("y")):
        if first and line.y - first.y < _LEVEL * (line.size + first.size):
            insort(rows[-1], line, key=attrgetter("left"))
        else:
            rows.append([first := line])
    return rows


def _join(line: Line, after: Line) -> bool:
    size = max(line.size, after.size)
    gap = (after.left - line.right) / size
    if line.text == after.text and gap < 0:
        return True  # Printed twice, to look bold.
    if -0.5 < gap < 4 and not line.marker and (marker := _as_marker(line.text)):
        line.marker, line.text = marker, after.text
    elif after.text in (",", ".") and not line.text.endswith((",", ".")):
        line.text += after.text  # After a name that was blacked out.
    elif -0.5 < gap < 0.5:
        line.text = _raised_beside(line, after) + (" " if gap > 0.15 else "") + _raised_beside(after, line)
    else:
        return False
    if len(after.text) * 2 > len(line.text):
        line.y, line.size, line.bold = after.y, after.size, after.bold
    line.right = after.right
    return True


def _as_marker(text: str) -> str:
    marker, rest = split_marker(text)
    return marker if marker and not rest else text if _SECTION_NUMBER.fullmatch(text) else ""


def _raised_beside(line: Line, other: Line) -> str:
    return raised(line.text) if line.text.isdigit() and is_raised(line.y, line.size, other) else line.text


def is_raised(y: float, size: float, line: Line) -> bool:
    return size < 0.9 * line.size and line.y - y > 0.15 * line.size
