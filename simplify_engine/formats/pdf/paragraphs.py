"""Gathering lines into paragraphs, list items and table cells."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from simplify_engine.formats import cues, wrapping
from simplify_engine.formats.blocks import Kind
from simplify_engine.formats.pdf.layout import Table
from simplify_engine.formats.pdf.lines import Line, Page
from simplify_engine.text.sentences import opens_sentence

_LONG_LINE = 60
_NEW_PARAGRAPH = 1.25
"""A step down that is this many times the usual one."""


@dataclass(slots=True)
class Paragraph:
    lines: list[Line]
    page: Page
    kind: Kind = Kind.PARAGRAPH
    marker: str = ""
    ocr: bool = False

    def extend(self, rest: "Paragraph") -> None:
        self.lines += rest.lines
        self.ocr |= rest.ocr


@dataclass(frozen=True, slots=True)
class Frame:
    """The room that a run of lines had."""

    left: float
    right: float
    leading: float
    """The usual step from line to line, in font sizes."""

    @classmethod
    def around(cls, lines: list[Line], leading: float) -> "Frame":
        return cls(min(line.left for line in lines), max(line.right for line in lines), leading)

    def is_filled_by(self, lines: list[Line]) -> bool:
        return sum(line.right > self.right - 3 * line.size and len(line.text) > 20 for line in lines) > 2

    def is_full(self, above: Line, line: Line) -> bool:
        """Whether the first word of the line would not have fit above it."""
        word = line.text.find(" ") % (len(line.text) + 1)
        return above.right + (word + 3) * (line.right - line.left) / len(line.text) > self.right


def usual_leading(runs: list[list[Line]]) -> float | None:
    """Measured where a line clearly runs on in the next."""
    steps = sorted(
        (line.y - above.y) / line.size
        for lines in runs
        for above, line in pairwise(lines)
        if line.text[0].islower() and line.size == above.size and len(above.text) > 25 and line.y > above.y + 1
    )
    return min(steps[len(steps) // 3], 2.5) if steps else None


def gather(lines: list[Line], page: Page, frame: Frame) -> list[Paragraph]:
    paragraphs, last = [], None
    for line in lines:
        if last and _continues(last, line, frame):
            last.lines.append(line)
        else:
            paragraphs.append(last := _start(line, page, last, frame))
    return paragraphs


def runs_on(last: Paragraph, frame: Frame, line: Line) -> bool:
    """Whether the first line of a page or a column goes on with a sentence, which stood in this frame."""
    above = last.lines[-1]
    if last.kind not in (Kind.PARAGRAPH, Kind.LIST_ITEM) or not 0.85 < line.size / above.size < 1.18:
        return False
    full = frame.is_full(above, line)
    if _starts_item(last, line, full) or (line.bold != above.bold and not line.text[0].islower()):
        return False
    if not wrapping.is_open(above.text):
        return wrapping.stops_short(above.text, line.text)
    return wrapping.continues(above.text, line.text, full and not (last.marker and opens_sentence(line.text)))


def _start(line: Line, page: Page, last: Paragraph | None, frame: Frame) -> Paragraph:
    marker = line.marker
    if not marker and (split := wrapping.split_marker(line.text))[1]:
        marker, line.text = split
    # Browsers draw bullets as shapes, so that only the indent shows a list.
    if not marker and last and line.left > frame.left + line.size:
        introduced = last.lines[-1].text.endswith(":") and line.left > last.lines[-1].left + line.size
        if introduced or (last.kind == Kind.LIST_ITEM and not last.marker):
            return Paragraph([line], page, Kind.LIST_ITEM, "", page.ocr)
    return Paragraph([line], page, Kind.LIST_ITEM if marker else Kind.PARAGRAPH, marker, page.ocr)


def _starts_item(last: Paragraph, line: Line, full: bool) -> bool:
    if line.marker:
        return True
    marker, rest = wrapping.split_marker(line.text)
    return bool(marker and rest) and wrapping.starts_item(marker, last.lines[-1].text, last.marker, full)


def _continues(last: Paragraph, line: Line, frame: Frame) -> bool:
    above = last.lines[-1]
    step = (line.y - above.y) / line.size / frame.leading
    if step > _NEW_PARAGRAPH and above.text[-1] == ".":
        return False
    full, lower = frame.is_full(above, line), line.text[0].islower()
    if _starts_item(last, line, full):
        return False
    if full and step <= _NEW_PARAGRAPH and last.kind == Kind.PARAGRAPH:
        is_alike = line.bold == above.bold and line.size == above.size and abs(line.left - above.left) < 2
        if lower or (is_alike and len(above.text) > _LONG_LINE and not cues.SUBJECT.match(above.text)):
            return True
    is_open = wrapping.is_open(above.text) and above.text[-1] not in ":;"
    mid_sentence = is_open and full and (lower or above.text.split()[-1] in cues.WORDS["link"])
    if step > _NEW_PARAGRAPH:
        return mid_sentence and step < 2 * _NEW_PARAGRAPH and last.kind == Kind.PARAGRAPH
    if mid_sentence:
        return True
    changes_weight = line.bold != above.bold and not (is_open and full and not last.lines[0].bold)
    if changes_weight or not 0.88 < line.size / above.size < 1.14:
        return is_open and lower and cues.is_prose(above.text)
    if last.kind == Kind.LIST_ITEM:
        return _continues_item(last, line, full, is_open)
    if line.left > above.left + line.size and not is_open:
        return False
    return wrapping.continues(above.text, line.text, full and (len(above.text) > 24 or cues.is_prose(above.text)))


def _continues_item(item: Paragraph, line: Line, full: bool, is_open: bool) -> bool:
    above = item.lines[-1]
    if item.marker and line.left > item.lines[0].left + line.size / 2:
        return full or not is_open or wrapping.continues(above.text, line.text, full)
    if full and is_open:
        return not opens_sentence(line.text)
    in_line = line.left > above.left - line.size
    return bool(item.marker) and is_open and in_line and line.text[0].islower() and cues.is_prose(line.text)


def cells(table: Table, page: Page, leading: float) -> list[Paragraph]:
    """Row by row. A label such as "Datum" and its value become one paragraph."""
    level = Counter(round(line.y) for column in table.columns for line in column)
    labels = {round(line.y) for line in table.columns[0] if cues.is_bare_label(line.text)}
    # Where there is space between the rows, that space alone shows where a cell ends.
    wide = _NEW_PARAGRAPH * leading
    is_spaced = all(any(b.y - a.y > wide * b.size for a, b in pairwise(column)) for column in table.columns)
    found: list[Paragraph] = []
    for column in table.columns:
        frame, last = Frame.around(column, leading), None
        for line in column:
            in_full_row = level[round(line.y)] >= len(table.columns) and not is_spaced
            is_new = not last or round(line.y) in labels or (in_full_row and _starts_cell(last, line))
            if last and not is_new and _continues(last, line, frame):
                last.lines.append(line)
            else:
                found.append(last := _start(line, page, None, frame))
                last.kind = Kind.LIST_ITEM if last.marker else Kind.TABLE_CELL
    return _with_labels_joined(_in_rows(found))


def _starts_cell(last: Paragraph, line: Line) -> bool:
    """In a row that is filled in every column, only a clear sign joins a line to the cell above."""
    above = last.lines[-1].text
    if above[-1] == "-" or above.split()[-1] in cues.WORDS["link"]:
        return False
    if line.text[0].islower():
        return " " not in above and " " not in line.text and not cues.is_prose(line.text)
    return not (wrapping.is_open(above) and any(cues.is_prose(earlier.text) for earlier in last.lines))


def _in_rows(cells: list[Paragraph]) -> list[list[Paragraph]]:
    """Cells that overlap in height are one row, however each is aligned within it."""
    rows: list[list[Paragraph]] = []
    bottom = 0.0
    for cell in sorted(cells, key=lambda cell: cell.lines[0].y):
        if not rows or cell.lines[0].y > bottom + cell.lines[0].size / 2:
            rows.append([])
        rows[-1].append(cell)
        bottom = max(bottom, cell.lines[-1].y)
    order = {id(cell): index for index, cell in enumerate(cells)}
    return [sorted(row, key=lambda cell: order[id(cell)]) for row in rows]


def _with_labels_joined(rows: list[list[Paragraph]]) -> list[Paragraph]:
    for row in rows:
        if len(row) == 2 and cues.is_bare_label(row[0].lines[-1].text) and not cues.is_bare_label(row[1].lines[0].text):
            label, value = row.pop(0), row[0]
            value.lines[:0] = label.lines
            value.kind = Kind.PARAGRAPH
    return [cell for row in rows for cell in row]
