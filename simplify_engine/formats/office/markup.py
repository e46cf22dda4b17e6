"""What editing a letter needs to know of its file format."""

from typing import Protocol

from simplify_engine.formats.office.changes import Change
from simplify_engine.formats.office.pieces import Piece
from simplify_engine.formats.office.tree import Element


class Markup(Protocol):
    tracked: bool
    """Whether changes are recorded, for the letter's owner to accept."""
    groups: tuple[str, ...]
    """The tags that stand where a paragraph can, and hold paragraphs: tables and the like."""

    def pieces(self, paragraph: Element) -> list[Piece]: ...

    def fill(self, paragraph: Element, changes: list[Change]) -> None:
        """Replaces the paragraph's content. What the pieces refer to is copied, and stays usable."""

    def paragraph_like(self, model: Element | None) -> Element:
        """An empty paragraph with the model's layout."""

    def heading(self, level: int) -> Element:
        """An empty heading, for a letter that has none to copy."""

    def insert(self, paragraph: Element, beside: Element, *, after: bool, item_like: Element | None) -> None:
        """`item_like` is the list item that the paragraph was modelled on."""

    def remove(self, paragraph: Element) -> None:
        """Takes away an emptied paragraph, unless the file needs it."""

    def is_blank(self, element: Element | None) -> bool:
        """Whether it is an empty line."""

    def finish(self, flow: Element) -> None:
        """Called when a body, text box, note, header or footer has been changed."""
