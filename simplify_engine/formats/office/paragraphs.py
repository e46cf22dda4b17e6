"""A block together with the place in the XML that it was read from."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from simplify_engine.formats.blocks import Block
from simplify_engine.formats.office.tree import Element

_CELL = re.compile(r"@(\d+)\.(\d+)\.(\d+)$")


@dataclass(frozen=True, eq=False)
class Paragraph:
    block: Block
    element: Element
    flow: Element
    """The body, text box, note, header or footer whose text it is part of."""
    note: str = ""
    """The key of the note that it belongs to, which that note's mark has too."""


class Cell(NamedTuple):
    """Where a block stands in a table. It is part of the anchor, so that any writer can rebuild the table."""

    table: int
    row: int
    column: int

    @classmethod
    def of(cls, block: Block) -> "Cell | None":
        match = _CELL.search(block.anchor)
        return cls(*map(int, match.groups())) if match else None


def anchor(part: str, position: int, cell: Cell | None) -> str:
    """`position` counts every paragraph in the part as it was saved, also those that are not read."""
    return f"{part}:{position}" + ("@{}.{}.{}".format(*cell) if cell else "")
