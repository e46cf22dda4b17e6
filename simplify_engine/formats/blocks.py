"""What every reader gives and every writer takes: a letter as a list of blocks."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    HEADING = "heading"
    PARAGRAPH = "paragraph"
    LIST_ITEM = "list_item"
    TABLE_CELL = "table_cell"
    FOOTNOTE = "footnote"
    SALUTATION = "salutation"
    ADDRESS = "address"
    REFERENCE = "reference"
    """A date line, case number or other labelled detail."""
    SIGNATURE = "signature"
    FURNITURE = "furniture"
    """Not body text: a header, footer, letterhead or page number."""

    @property
    def is_prose(self) -> bool:
        """Whether engines draft it. Other blocks stay as they are unless an editor changes them."""
        return self not in (Kind.ADDRESS, Kind.REFERENCE, Kind.SIGNATURE, Kind.FURNITURE)


@dataclass(frozen=True)
class Block:
    kind: Kind
    text: str
    """As a reader sees it, without a list's bullet or a note's mark. A line break is a newline."""
    anchor: str = ""
    """Its place in the original file, unique within it. Stored, so a format's scheme must stay. Empty if added."""
    level: int = 0
    """A heading's level, or a list item's depth, from 1."""
    marker: str = ""
    """A list item's bullet or number, or a note's mark."""
    page: int | None = None
    """From 1, in formats that have pages."""
    ocr: bool = False


@dataclass(frozen=True)
class Document:
    blocks: list[Block]
    """In reading order. None is blank."""
    unread_pages: tuple[int, ...] = ()
    """Pages that show something from which no text was read: all of the page, or a picture on it."""


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
