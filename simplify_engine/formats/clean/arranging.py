"""Which blocks a new document holds, and in which order."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from simplify_engine.formats import cues
from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.office.paragraphs import Cell
from simplify_engine.formats.office.typed import writable

MAX_LEVEL = 6
_PAGE_NUMBER = re.compile(
    r"\b(?:pagina|pag\.?|bladzijde|blad|blz\.?|page)[ :]*\d{1,3}(?: *(?:van|of|/) *\d{1,3})?\b"
    r"|^[-– ]*\d{1,3}(?: *(?:van|/) *\d{1,3})?[-– ]*$",
    re.IGNORECASE,
)
_MAX_COLUMNS = 63


@dataclass
class Table:
    cells: dict[int, dict[int, list[Block]]] = field(default_factory=dict)
    """By row and column."""

    @property
    def rows(self) -> list[list[list[Block]]]:
        """A full grid. A merged cell's text stands in its first column."""
        columns = sorted({column for row in self.cells.values() for column in row})
        return [[row.get(column, []) for column in columns] for row in self.cells.values()]


def arrange(blocks: Sequence[Block]) -> list[Block]:
    """The letterhead, the text, and what else stood in the margins, without page numbers and repeats."""
    written = [replace(block, text=writable(block.text), marker=writable(block.marker)) for block in blocks]
    written = _without_running_furniture([block for block in written if block.text])
    letterhead = list(takewhile(lambda block: block.kind is Kind.FURNITURE, written))
    rest = sorted(written[len(letterhead) :], key=lambda block: block.kind is Kind.FURNITURE)
    return letterhead + _with_whole_addresses(rest)


def with_tables(blocks: Sequence[Block]) -> Iterator[Block | Table]:
    """Gathers the blocks whose place in a table is known."""
    table, last = None, None
    for block in blocks:
        cell = None if block.kind in (Kind.FURNITURE, Kind.FOOTNOTE) else Cell.of(block)
        if cell and cell.column >= _MAX_COLUMNS:
            cell = None
        if table and not (cell and last and cell.table == last.table and cell >= last):
            yield table
            table = None
        if cell:
            table = table or Table()
            table.cells.setdefault(cell.row, {}).setdefault(cell.column, []).append(block)
        else:
            yield block
        last = cell
    if table:
        yield table


def level_of(block: Block) -> int:
    return min(max(block.level, 1), MAX_LEVEL)


def marker_of(block: Block) -> str:
    return block.marker or ("•" if block.kind is Kind.LIST_ITEM else "")


def title_of(blocks: Sequence[Block]) -> str:
    return next((block.text for block in blocks if block.kind is Kind.HEADING), "Brief")


def _with_whole_addresses(blocks: list[Block]) -> list[Block]:
    """Makes one block of the loose lines of each address, so that there is space between two addresses only."""
    joined: list[Block] = []
    is_open = False
    for block in blocks:
        is_line = block.kind is Kind.ADDRESS and "\n" not in block.text
        if is_open and is_line and Cell.of(block) == Cell.of(joined[-1]):
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text}\n{block.text}")
        else:
            joined.append(block)
        is_open = is_line and not cues.has_postcode(block.text)
    return joined


def _without_running_furniture(blocks: list[Block]) -> list[Block]:
    pages: dict[str, set[int | None]] = defaultdict(set)
    for block in blocks:
        if block.kind is Kind.FURNITURE:
            pages[_without_page_number(block.text)].add(block.page)
    # What every page repeats is the letterhead, and stays once. What only later pages repeat is a running header.
    kept = []
    for block in blocks:
        if block.kind is not Kind.FURNITURE:
            kept.append(block)
        elif (text := _without_page_number(block.text)) and (len(pages[text]) == 1 or block.page == 1):
            kept.append(replace(block, text=text))
            if block.page is None:
                # Word stores the same header again for the first page, and for each section.
                pages[text].clear()
    return kept


def _without_page_number(text: str) -> str:
    shorter = _PAGE_NUMBER.sub("", text)
    return text if shorter == text else shorter.strip(" \t\n|-–·•,")
