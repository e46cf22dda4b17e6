"""Sorting the edited blocks by the body, text box or note they belong in, and seeing which of them have moved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.office.pairing import longest_rising
from simplify_engine.formats.office.paragraphs import Cell, Host, Paragraph
from simplify_engine.formats.office.tree import Element
from simplify_engine.formats.office.typed import writable


@dataclass(eq=False)
class Edit:
    block: Block
    text: str
    original: Paragraph | None
    stays: bool = False
    """Whether it keeps its place in the file."""


@dataclass(eq=False)
class Boxes:
    """The text boxes on one host, as the flow around them sees them."""

    host: Element
    first: Paragraph
    """One of their paragraphs, which tells where they stand."""
    stays: bool = False


@dataclass
class Flow:
    element: Element
    paragraphs: list[Paragraph] = field(default_factory=list)
    """As they were read."""
    parts: list[Edit | Boxes] = field(default_factory=list)
    """As they should stand."""

    @property
    def edits(self) -> list[Edit]:
        return [part for part in self.parts if isinstance(part, Edit)]


def into_flows(body: Element, paragraphs: list[Paragraph], blocks: Sequence[Block]) -> list[Flow]:
    """Inner flows first, so that a text box has been edited by the time its paragraph is copied."""
    flows = {body: Flow(body)}
    for paragraph in paragraphs:
        flows.setdefault(paragraph.flow, Flow(paragraph.flow)).paragraphs.append(paragraph)
    previous = body
    added: list[Edit] = []
    hosts: set[Host] = set()
    for edit in _edits(paragraphs, blocks):
        if (original := edit.original) is not None:
            # What is added above an address in a text box is not part of that address.
            joins = original.flow is previous or (original.hosts and edit.block.kind.is_prose)
            flows[original.flow if joins else body].parts += added
            flows[original.flow].parts.append(edit)
            for host in original.hosts:
                if host not in hosts:
                    hosts.add(host)
                    flows.setdefault(host.flow, Flow(host.flow)).parts.append(Boxes(host.element, original))
            previous, added = original.flow, []
        elif edit.block.kind is Kind.FOOTNOTE and not added:
            flows[previous].parts.append(edit)
        else:
            added.append(edit)
    flows[body].parts += added
    places = {paragraph: place for place, paragraph in enumerate(paragraphs)}
    for flow in flows.values():
        _see_what_stays(flow, places)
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


def _see_what_stays(flow: Flow, places: dict[Paragraph, int]) -> None:
    """As few paragraphs as possible move, and a table or text box does not: paragraphs move around it."""
    parts = {places[paragraph]: part for paragraph, part in _able_to_stay(flow)}
    fixed = longest_rising([place for place, part in parts.items() if isinstance(part, Boxes) or Cell.of(part.block)])
    bounds = [*sorted(fixed, reverse=True)]
    candidates, low = [], -1
    for place in parts:
        if place in fixed:
            low = bounds.pop()
        if low <= place and (not bounds or place < bounds[-1]):
            candidates.append(place)
    for place in longest_rising(candidates):
        parts[place].stays = True


def _able_to_stay(flow: Flow) -> Iterator[tuple[Paragraph, Edit | Boxes]]:
    """When something comes between a paragraph and its text box, the words must leave. Those of a cell cannot."""
    parts = [part for part in flow.parts if isinstance(part, Boxes) or part.text]
    boxes = {part.host: part for part in parts if isinstance(part, Boxes)}
    for part, following in pairwise([*parts, None]):
        if isinstance(part, Boxes):
            yield part.first, part
        elif part and part.original and (Cell.of(part.block) or boxes.get(part.original.element) in (None, following)):
            yield part.original, part
