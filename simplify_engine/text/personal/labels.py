"""What a label gives away, as "Achternaam" does of the cell beside or under it, whatever that holds."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.clean.arranging import Table, with_tables
from simplify_engine.text.personal.cues import cue

_MOST_WORDS = 6
_BETWEEN_FIELDS = re.compile(r"[\n\t|]|: ")


def labelled_details(blocks: Sequence[Block]) -> Iterator[str]:
    # Not every format knows a cell's row and column, but in reading order a value follows its label.
    fields = [field for block in blocks for field in _fields(block)]
    tables = [each for each in with_tables(blocks) if isinstance(each, Table)]
    for label, value in [*pairwise(fields), *(pair for table in tables for pair in _under_headings(table))]:
        if _gives_away(label.strip(" :,"), value):
            yield value


def _fields(block: Block) -> list[str]:
    """A heading or an item of a list is no label of the next one, nor the value of the last."""
    fields = [field.strip() for field in _BETWEEN_FIELDS.split(block.text) if field.strip()]
    return ["", *fields, ""] if block.kind in (Kind.HEADING, Kind.LIST_ITEM) else fields


def _under_headings(table: Table) -> Iterator[tuple[str, str]]:
    headings, *rows = [[" ".join(block.text for block in cell) for cell in row] for row in table.rows]
    holds_labels_and_values = len(headings) % 2 == 0 and not any(map(_is_label, headings[1::2]))
    if not holds_labels_and_values:
        yield from (pair for row in rows for pair in zip(headings, row, strict=True))


def _gives_away(label: str, value: str) -> bool:
    if len(value.split()) > _MOST_WORDS or _is_label(value):
        return False
    if cue("<number label>").fullmatch(label):
        return bool(cue(r"(?=.*\d)(?:[\dA-Z ./-]|<month>)+").fullmatch(value))
    return bool(cue("<name label>").fullmatch(label) and cue("<labelled name>").fullmatch(value))


def _is_label(text: str) -> bool:
    return bool(cue("<name label>|<number label>|<other label>").fullmatch(text.strip(" :")))
