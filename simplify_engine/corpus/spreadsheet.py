"""Reading named columns from a table as people save it: CSV, TSV, XLSX or JSON Lines."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO, StringIO
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import File
from simplify_engine.formats.decoding import decode
from simplify_engine.formats.limits import MAX_FILE_BYTES, MEGABYTE
from simplify_engine.i18n import gettext as _

MAX_ROWS = 500_000
MAX_WORKBOOK_BYTES = 250 * MEGABYTE
"""Unpacked."""
HEADER_WITHIN = 30
"""Rows, since a title and notes may stand above the header."""

_LONGEST_HEADER = 10_000
_SEPARATORS = ",;\t|"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# A Dutch Excel also starts a cell after each semicolon of a comma-separated file, whatever its quotation marks.
_CELL_START, _FORMULA = r"(?:^|(?<=;))", r"""(?=[\s"']*[=+\-@＝＋－＠])"""


@dataclass(frozen=True)
class Column:
    name: str
    other_names: tuple[str, ...] = ()
    """Best first. Letter case, spaces and punctuation do not count in a name."""
    required: bool = True


class Row(NamedTuple):
    line: int
    """From 1, as a text editor or Excel shows it."""
    cells: dict[str, str]
    """By column name. An optional column that the file lacks is empty."""


_Lines = Iterator[tuple[int, list[str]]]


def read_rows(file: File, columns: Sequence[Column]) -> list[Row]:
    """The rows below the header, without those in which all these columns are empty."""
    if len(file.data) > MAX_FILE_BYTES:
        raise _too_large(MAX_FILE_BYTES)
    if file.data.startswith(_OLD_EXCEL):
        raise _unreadable_workbook()
    if file.data.startswith(_ZIP):
        rows = _workbook_rows(file.data, columns)
    else:
        text = decode(file.data)
        is_json = PurePath(file.name).suffix.lower() in (".jsonl", ".ndjson", ".json") or text.lstrip().startswith("{")
        rows = _json_rows(text, columns) if is_json else _text_rows(text, columns)
    found = list(islice(rows, MAX_ROWS + 1))
    if len(found) > MAX_ROWS:
        raise BadInput(_("The table has more than {limit} rows. Split it.").format(limit=MAX_ROWS))
    return [row for row in found if any(row.cells.values())]


def defused(cell: str) -> str:
    """A CSV cell that no spreadsheet runs as a formula. Reading takes the apostrophes away again."""
    return re.sub(_CELL_START + _FORMULA, "'", cell)


def _text_rows(text: str, columns: Sequence[Column]) -> Iterator[Row]:
    """The separator is the one with which a line reads as the header. Excel's sep= line is just a line above it."""
    lines = StringIO(text, newline="")
    for number, line in enumerate(islice(lines, HEADER_WITHIN), 1):
        for separator in _SEPARATORS:
            header = next(csv.reader([line[:_LONGEST_HEADER]], delimiter=separator, skipinitialspace=True))
            if places := _places(header, columns):
                return _below(header, places, _split(lines, separator, number), columns)
    raise _no_header(columns)


def _split(lines: Iterator[str], separator: str, header_line: int) -> _Lines:
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    number = header_line + 1
    try:
        for cells in reader:
            yield number, [re.sub(f"{_CELL_START}'{_FORMULA}", "", cell) if "'" in cell else cell for cell in cells]
            number = header_line + reader.line_num + 1
    except csv.Error as error:
        message = _("Line {line} has a quotation mark that does not enclose a whole cell, or a cell that is too long.")
        raise BadInput(message.format(line=number)) from error


def _workbook_rows(data: bytes, columns: Sequence[Column]) -> Iterator[Row]:
    """From the first sheet that has the header."""
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > MAX_WORKBOOK_BYTES:
            raise _too_large(MAX_WORKBOOK_BYTES)
        for sheet in load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets:
            # Some programs state a sheet's size wrongly, which would cut off its rows.
            sheet.reset_dimensions()
            lines = (
                (number, ["" if value is None else unescape(str(value)) for value in values])
                for number, values in enumerate(sheet.iter_rows(values_only=True), 1)
            )
            for _number, header in islice(lines, HEADER_WITHIN):
                if places := _places(header, columns):
                    # A note beside the table is no sign of a stray separator here.
                    yield from _below(header, places, ((n, cells[: len(header)]) for n, cells in lines), columns)
                    return
    except (BadZipFile, KeyError, OSError, SyntaxError, TypeError, ValueError) as error:
        raise _unreadable_workbook() from error
    raise _no_header(columns)


def _json_rows(text: str, columns: Sequence[Column]) -> Iterator[Row]:
    for number, line in enumerate(StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            record = None
        if not isinstance(record, dict):
            raise BadInput(_("Line {line} is not a JSON object. Put one object on each line.").format(line=number))
        places, values = _places(list(record), columns), list(record.values())
        if not places or any(isinstance(values[place], list | dict) for place in places.values()):
            message = _("Line {line} needs a text for each of these: {names}.")
            raise BadInput(message.format(line=number, names=_required(columns)))
        yield _row(number, ["" if value is None else str(value) for value in values], places, columns)


def _places(header: Sequence[str], columns: Sequence[Column]) -> dict[str, int] | None:
    """Where each column stands, or None if this is not the header."""
    names = [_bare(cell) for cell in header]
    places = {}
    for column in columns:
        name = next((name for name in map(_bare, (column.name, *column.other_names)) if name in names), None)
        if name:
            places[column.name] = names.index(name)
        elif column.required:
            return None
    for place in places.values():
        if names.count(names[place]) > 1:
            raise BadInput(_("Two columns are called {name}. Rename one of them.").format(name=header[place].strip()))
    return places


def _below(header: Sequence[str], places: dict[str, int], lines: _Lines, columns: Sequence[Column]) -> Iterator[Row]:
    names = _row(0, header, places, columns).cells
    for number, cells in lines:
        if any(cell.strip() for cell in cells[len(header) :]):
            message = _(
                "Line {line} has more cells than the header. Put quotation marks around a text with , or ; in it."
            )
            raise BadInput(message.format(line=number))
        row = _row(number, cells, places, columns)
        # Files that were pasted together repeat their header.
        if row.cells != names:
            yield row


def _row(line: int, cells: Sequence[str], places: dict[str, int], columns: Sequence[Column]) -> Row:
    present = {name: cells[place].strip() for name, place in places.items() if place < len(cells)}
    return Row(line, {column.name: present.get(column.name, "") for column in columns})


def _bare(name: str) -> str:
    return re.sub(r"[\W_]+", "", name).lower()


def _required(columns: Sequence[Column]) -> str:
    return ", ".join(column.name for column in columns if column.required)


def _no_header(columns: Sequence[Column]) -> BadInput:
    return BadInput(_("The table needs a header with these columns: {names}.").format(names=_required(columns)))


def _too_large(limit: int) -> BadInput:
    return BadInput(_("The table is larger than {limit} MB. Split it.").format(limit=limit // MEGABYTE))


def _unreadable_workbook() -> BadInput:
    return BadInput(_("This workbook cannot be read. Save it as XLSX or CSV, without a password."))
