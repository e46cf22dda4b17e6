"""A block together with the place in the XML that it was read from."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from simplify_engine.formats.blocks import Block
from simplify_engine.formats.office.package import too_large
from simplify_engine.formats.office.tree import Element

MAX_PARAGRAPHS = 200_000
_CELL = re.compile(r"@(\d+)\.(\d+)\.(\d+)$")


class Host(NamedTuple):
    """What a text box hangs on: a paragraph, or the box's own frame if that stands between paragraphs."""

    element: Element
    flow: Element


@dataclass(frozen=True, eq=False)
class Paragraph:
    block: Block
    element: Element
    flow: Element
    """The body, text box, note, header or footer whose text it is part of."""
    note: str = ""
    """The key of the note that it belongs to, which that note's mark has too."""
    hosts: tuple[Host, ...] = ()
    """Of the text boxes that it stands in, from the outside in."""


class Cell(NamedTuple):
    """Where a block stands in a table. It is part of the anchor, so that any writer can rebuild the table."""

    table: int
    row: int
    column: int

    @classmethod
    def of(cls, block: Block) -> "Cell | None":
        match = _CELL.search(block.anchor)
        return cls(*map(int, match.groups())) if match else None


def positions(root: Element, part: str, *tags: str) -> dict[Element, tuple[str, int]]:
    """Counts every paragraph in the part as it was saved, also those that will not be read."""
    paragraphs = list(islice(root.iter(*tags), MAX_PARAGRAPHS + 1))
    if len(paragraphs) > MAX_PARAGRAPHS:
        raise too_large()
    return {paragraph: (part, position) for position, paragraph in enumerate(paragraphs)}


def anchor(part: str, position: int, cell: Cell | None) -> str:
    return f"{part}:{position}" + ("@{}.{}.{}".format(*cell) if cell else "")
