"""Verified pairs from a table, such as the one that Amsterdam published."""

import re
from collections.abc import Collection
from typing import NamedTuple

from simplify_engine.corpus.spreadsheet import Column, Row, read_rows
from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import File
from simplify_engine.i18n import gettext as _
from simplify_engine.knowledge import VerifiedPair

SOURCE = Column("Complex", ("source", "original", "origineel", "brontekst", "bron", "moeilijk", "oorspronkelijk"))
SIMPLE = Column("Simple", ("simplified", "target", "eenvoudig", "simpel", "vereenvoudigd", "herschreven", "makkelijk"))
DOCUMENT = Column("Document ID", ("document", "documentnummer"), required=False)
ENGINE = Column("Engine", required=False)
EDITED = Column("Edited", required=False)

_WITHHELD = re.compile(r"xxx[x\W]*", re.IGNORECASE)
_UNWRITABLE = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class Entry(NamedTuple):
    """A row of a table. Our own exports also say whether it began as an engine's draft."""

    document: str
    pair: VerifiedPair
    engine: str
    edited: bool


def read_pairs(file: File, documents: Collection[str] | None = None) -> list[VerifiedPair]:
    """In the file's order. With `documents`, only the pairs that have one of these as their Document ID."""
    entries = read_entries(file)
    if missing := sorted(set(documents or ()) - {entry.document for entry in entries}):
        raise BadInput(_("The table has no pairs with Document ID {document}.").format(document=missing[0]))
    return [entry.pair for entry in entries if documents is None or entry.document in documents]


def read_entries(file: File) -> list[Entry]:
    return [_entry(row) for row in read_rows(file, (SOURCE, SIMPLE, DOCUMENT, ENGINE, EDITED)) if _holds_text(row)]


def one_line(text: str) -> str:
    """A pair's text as every format can hold it."""
    return " ".join(_UNWRITABLE.sub(" ", text).split())


def _entry(row: Row) -> Entry:
    # A spreadsheet may write document 12 as 12.0.
    document = re.sub(r"^(\d+)[.,]0$", r"\1", one_line(row.cells[DOCUMENT.name]))
    pair = VerifiedPair(_text(row, SOURCE), _text(row, SIMPLE))
    edited = row.cells[EDITED.name].lower() in ("true", "waar", "ja", "1")
    return Entry(document, pair, one_line(row.cells[ENGINE.name]), edited)


def _holds_text(row: Row) -> bool:
    """Amsterdam writes xxx for a sentence that it withheld."""
    texts = (row.cells[SOURCE.name], row.cells[SIMPLE.name])
    return any(texts) and not any(_WITHHELD.fullmatch(text) for text in texts)


def _text(row: Row, column: Column) -> str:
    if not (text := one_line(row.cells[column.name])):
        message = _("Line {line} has nothing in the column {name}. Fill it in, or remove the line.")
        raise BadInput(message.format(line=row.line, name=column.name))
    return text
