"""Sorting the edited blocks by the body, text box or note they belong in, and seeing which of them have moved."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.office.pairing import longest_rising
from simplify_engine.formats.office.paragraphs import Cell, Paragraph
from simplify_engine.formats.office.tree import Element
from simplify_engine.formats.office.typed import writable


@dataclass(eq=False)
class Edit:
    block: Block
    text: str
    original: Paragraph | None
    stays: bool = False
    """Whether it keeps its place in the file."""


@dataclass
class Flow:
    element: Element
    paragraphs: list[Paragraph] = field(default_factory=list)
    """As they were read."""
    edits: list[Edit] = field(default_factory=list)
    """As they should stand."""


def into_flows(body: Element, paragraphs: list[Paragraph], blocks: Sequence[Block]) -> list[Flow]:
    """Inner flows first, so that a text box has been edited by the time its paragraph is copied."""
    flows = {body: Flow(body)}
    for paragraph in paragraphs:
        flows.setdefault(paragraph.flow, Flow(paragraph.flow)).paragraphs.append(paragraph)
    previous = body
    added: list[Edit] = []
    for edit in _edits(paragraphs, blocks):
        if edit.original is not None:
            home = edit.original.flow
            flows[home if home is previous else body].edits += added
            flows[home].edits.append(edit)
            previous, added = home, []
        elif edit.block.kind is Kind.FOOTNOTE and not added:
            flows[previous].edits.append(edit)
        else:
            added.append(edit)
    flows[body].edits += added
    for flow in flows.values():
        _see_what_stays(flow)
    return sorted(flows.values(), key=lambda flow: -len(list(flow.element.iterancestors())))


def _edits(paragraphs: list[Paragraph], blocks: Sequence[Block]) -> list[Edit]:
    unclaimed = {paragraph.block.anchor: paragraph for paragraph in paragraphs}
    edits = []
    for block in blocks:
        if block.anchor and block.anchor not in unclaimed:
            raise ValueError(f"The anchor {block.anchor} is not in this file, or is given twice")
        original = unclaimed.pop(block.anchor, None)
        untouched = original is not None and original.block.text == block.text
        if (text := block.text if untouched else writable(block.text)) or original:
            edits.append(Edit(block, text, original))
    return edits


def _see_what_stays(flow: Flow) -> None:
    """As few paragraphs as possible move, and a table does not: paragraphs move around it."""
    places = {paragraph: place for place, paragraph in enumerate(flow.paragraphs)}
    edits = {places[edit.original]: edit for edit in flow.edits if edit.original and edit.text}
    cells = longest_rising([place for place, edit in edits.items() if Cell.of(edit.block)])
    bounds = [*sorted(cells, reverse=True)]
    candidates, low = [], -1
    for place in edits:
        if place in cells:
            low = bounds.pop()
        if low <= place and (not bounds or place < bounds[-1]):
            candidates.append(place)
    for place in longest_rising(candidates):
        edits[place].stays = True
