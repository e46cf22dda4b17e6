"""The reading order of a page's body: running text and tables."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from simplify_engine.formats import cues
from simplify_engine.formats.pdf.columns import split_columns
from simplify_engine.formats.pdf.lines import Line, Row, rows_of
from simplify_engine.formats.wrapping import is_open

_CLOSE = 1.65
"""The largest step between two lines of a paragraph, in font sizes."""
_FAR = 5

Extent = tuple[float, float]


@dataclass
class Flow:
    """Lines that are read from top to bottom. Its text may carry on in the next flow."""

    lines: list[Line]
    neighbours: list[Line]
    """All the lines that had the same room: those of its column or its page."""


@dataclass
class Table:
    columns: list[list[Line]]


def regions(lines: list[Line]) -> Iterator[Flow | Table]:
    """The parts of a body whose lines are sorted from top to bottom."""
    if all(line.y - above.y > line.size for above, line in pairwise(lines)):
        yield Flow(lines, lines)  # Nothing stands beside anything else, as on most pages.
        return
    for column in split_columns(lines):
        yield from _flows_and_tables(column)


def _flows_and_tables(lines: list[Line]) -> Iterator[Flow | Table]:
    rows = rows_of(lines)
    flow: list[Line] = []
    done = 0
    for index, row in enumerate(rows):
        if len(row) == 1 or index < done:
            continue
        start, end, extents = _side_by_side(rows, index, done)
        start, end = _trim(rows, start, end, index)
        columns = _columns(rows[start:end], extents)
        flow += (line for (line,) in rows[done:start])
        done = end
        if len(columns) == 1 or _are_holes_in_paragraph(rows, start, end):
            flow += map(_as_one_line, rows[start:end])
            continue
        if flow:
            yield Flow(flow, lines)
            flow = []
        if _is_address(columns[0]):
            yield Flow(columns.pop(0), lines)
        yield Table(columns) if len(columns) > 1 else Flow(columns[0], lines)
    if flow := flow + [line for (line,) in rows[done:]]:
        yield Flow(flow, lines)


def _side_by_side(rows: list[Row], index: int, first: int) -> tuple[int, int, list[Extent]]:
    """The rows around this one that leave its gaps open, and the extents of their columns."""
    extents: list[Extent] = []
    for line in rows[index]:
        extents = _widened(extents, [line]) or extents
    start, end = index, index + 1
    if len(extents) == 1:
        return start, end, extents
    while end < len(rows) and _step(rows, end) < _FAR and (wider := _widened(extents, rows[end])):
        extents, end = wider, end + 1
    while start > first and _step(rows, start) < _FAR and (wider := _widened(extents, rows[start - 1])):
        extents, start = wider, start - 1
    return start, end, extents


def _widened(extents: list[Extent], row: Row) -> list[Extent] | None:
    """The columns with room for the row, or None if one of its lines runs across a gap."""
    extents = list(extents)
    for line in row:
        touched = [extent for extent in extents if extent[0] < line.right and line.left < extent[1]]
        if len(touched) > 1:
            return None
        left, right = touched[0] if touched else (line.left, line.right)
        if touched:
            extents.remove(touched[0])
        extents.append((min(left, line.left), max(right, line.right)))
    return sorted(extents)


def _step(rows: list[Row], index: int) -> float:
    """How far a row is below the one before, in font sizes."""
    if not 0 < index < len(rows):
        return _FAR
    return (rows[index][0].y - rows[index - 1][0].y) / rows[index][0].size


def _trim(rows: list[Row], start: int, end: int, first_wide: int) -> tuple[int, int]:
    """Without the short paragraphs above and below a table, which happen to leave its gaps open."""
    top, bottom = first_wide, max(index for index in range(first_wide, end) if len(rows[index]) > 1) + 1
    left = min(row[0].left for row in rows[top:bottom])
    above = top
    while above > start and _step(rows, above) < _CLOSE and not rows[above - 1][0].text.endswith(":"):
        above -= 1
    if _step(rows, above) >= _CLOSE or (above < top and rows[above][0].left > left + rows[above][0].size):
        top = above
    while bottom < end and _step(rows, bottom) < _CLOSE:
        bottom += 1
    return top, bottom


def _columns(rows: list[Row], extents: list[Extent]) -> list[list[Line]]:
    lefts = [left for left, _ in extents]
    columns: list[list[Line]] = [[] for _ in extents]
    for row in rows:
        for line in row:
            columns[max(bisect_right(lefts, line.left) - 1, 0)].append(line)
    return [column for column in columns if column]


def _is_address(column: list[Line]) -> bool:
    """An address is read whole, before the details that stand beside it."""
    return (
        1 < len(column) < 12
        and sum(cues.has_postcode(line.text) for line in column) == 1
        and not any(cues.is_prose(line.text) for line in column)
    )


def _are_holes_in_paragraph(rows: list[Row], start: int, end: int) -> bool:
    """Whether the gaps are in running text, where a name was blacked out or justifying left wide spaces."""
    if sum(len(row) > 1 for row in rows[start:end]) > 2:
        return False
    if _step(rows, start) < _CLOSE:
        above = rows[start - 1][-1].text
        if (cues.is_prose(above) or rows[start][0].text[0].islower()) and not above.endswith(":"):
            return True
    if _step(rows, end) < _CLOSE and is_open(rows[end - 1][-1].text):
        below = rows[end][0].text
        if cues.is_prose(below) or below[0].islower():
            return True
    first, *others = rows[start]
    return bool(others) and is_open(first.text) and cues.is_prose(first.text) and others[0].text[0].islower()


def _as_one_line(row: Row) -> Line:
    longest = max(row, key=lambda line: len(line.text))
    text = " ".join([row[0].text, *(f"{line.marker} {line.text}".lstrip() for line in row[1:])])
    return replace(longest, text=text, left=row[0].left, right=max(line.right for line in row), marker=row[0].marker)
