"""Verified pairs from a table, such as the one that Amsterdam published."""

import re
from collections.abc import Collection

from simplify_engine.corpus.spreadsheet import Column, Row, read_rows
from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import File
from simplify_engine.i18n import gettext as _
from simplify_engine.knowledge import VerifiedPair

SOURCE = Column("Complex", ("source", "original", "origineel", "brontekst", "bron", "moeilijk", "oorspronkelijk"))
SIMPLE = Column("Simple", ("simplified", "target", "eenvoudig", "simpel", "vereenvoudigd", "herschreven", "makkelijk"))
DOCUMENT = Column("Document ID", ("document", "documentnummer"), required=False)

_WITHHELD = re.compile(r"xxx[x\W]*", re.IGNORECASE)
_UNWRITABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")


def read_pairs(file: File, documents: Collection[str] | None = None) -> list[VerifiedPair]:
    """In the file's order. With `documents`, only the pairs that have one of these as their Document ID."""
    if documents is None:
        return [pair for _document, pair in _read(file)]
    found = _read(file)
    if missing := sorted(set(documents) - {document for document, _pair in found}):
        raise BadInput(_("The table has no pairs with Document ID {document}.").format(document=missing[0]))
    return [pair for document, pair in found if document in documents]


def read_documents(file: File) -> dict[str, list[VerifiedPair]]:
    """The pairs by Document ID, which is empty if the table has none."""
    found: dict[str, list[VerifiedPair]] = {}
    for document, pair in _read(file):
        found.setdefault(document, []).append(pair)
    return found


def _read(file: File) -> list[tuple[str, VerifiedPair]]:
    rows = [row for row in read_rows(file, (SOURCE, SIMPLE, DOCUMENT)) if _holds_text(row)]
    # A spreadsheet may write document 12 as 12.0.
    documents = [re.sub(r"^(\d+)[.,]0$", r"\1", row.cells[DOCUMENT.name]) for row in rows]
    return list(zip(documents, (VerifiedPair(_text(row, SOURCE), _text(row, SIMPLE)) for row in rows), strict=True))


def _holds_text(row: Row) -> bool:
    """Amsterdam writes xxx for a sentence that it withheld."""
    texts = (row.cells[SOURCE.name], row.cells[SIMPLE.name])
    return any(texts) and not any(_WITHHELD.fullmatch(text) for text in texts)


def _text(row: Row, column: Column) -> str:
    if not row.cells[column.name]:
        message = _("Line {line} has nothing in the column {name}. Fill it in, or remove the line.")
        raise BadInput(message.format(line=row.line, name=column.name))
    return " ".join(_UNWRITABLE.sub(" ", row.cells[column.name]).split())
