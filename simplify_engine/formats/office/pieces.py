"""A paragraph taken apart: its characters, the marks between them, and what is wrapped around each."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from simplify_engine.formats.office.tree import Element

SOFT_HYPHEN = "\u00ad"


class Role(Enum):
    PLAIN = auto()
    """Formatting that does not single words out: a font, a size, a language."""
    EMPHASIS = auto()
    LINK = auto()
    CONTROL = auto()
    """Holds any words, but cannot be cut in two: a content control."""
    FIELD = auto()
    """Shows a value that the program fills in, so it only holds the words that it had."""


@dataclass(frozen=True, eq=False)
class Wrapper:
    element: Element
    role: Role

    @property
    def is_formatting(self) -> bool:
        return self.role in (Role.PLAIN, Role.EMPHASIS)


Wrappers = tuple[Wrapper, ...]
"""From the outside in."""


class Mark(Enum):
    HYPHEN = auto()
    """A place where a word may break. It goes when its word goes."""
    NOTE = auto()
    OBJECT = auto()
    """An image, a text box, or anything else that we leave as it is."""
    START = auto()
    END = auto()
    """The two sides of a bookmark."""
    CODE = auto()
    """Part of a field that spans paragraphs."""


BOUNDARIES = (Mark.START, Mark.END, Mark.CODE)
"""Marks that must stay in order, and that a tracked change may neither take away nor double."""


@dataclass(eq=False, slots=True)
class Piece:
    """One character, or a mark. Compared by identity: a rewrite keeps the very pieces that it leaves alone."""

    text: str
    wrappers: Wrappers
    element: Element | None = None
    mark: Mark | None = None
    key: str = ""
    """Which note or bookmark a mark belongs to."""


def characters(text: str, wrappers: Wrappers) -> list[Piece]:
    return [Piece("", wrappers, mark=Mark.HYPHEN) if each == SOFT_HYPHEN else Piece(each, wrappers) for each in text]


def text_of(pieces: Iterable[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def structure(wrappers: Wrappers) -> Wrappers:
    """The links, controls and fields among them."""
    return tuple(wrapper for wrapper in wrappers if not wrapper.is_formatting)


def texts_within(pieces: Iterable[Piece], role: Role) -> dict[Wrapper, str]:
    found: dict[Wrapper, list[str]] = {}
    for piece in pieces:
        for wrapper in piece.wrappers:
            if wrapper.role is role:
                found.setdefault(wrapper, []).append(piece.text)
    return {wrapper: "".join(texts).strip() for wrapper, texts in found.items()}
