"""Dropping or moving an item of a numbered list gives the others new numbers, to which the text may refer."""

import re
from collections.abc import Collection, Sequence

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.text.spans import Span

_POINTING = (
    r"(?:punt(?:en)?|onder|sub|lid|leden|nummers?|stap(?:pen)?|onderde(?:el|len)|voorwaarden?|voorschrift(?:en)?)"
)
_ITEM = r"(?:\d{1,3}|[a-z]|[ivx]{2,5})\b"
_REFERENCE = re.compile(rf"\b{_POINTING} {_ITEM}(?:(?:,| en| of| t/m| tot en met) {_ITEM})*", re.IGNORECASE)


def new_markers(original: Sequence[Block], edited: Sequence[Block]) -> dict[str, str]:
    """By anchor, the marker of each list item that gets another one. That of a dropped item is empty."""
    places = {block.anchor: place for place, block in enumerate(edited) if block.text}
    changed: dict[str, str] = {}
    for items in _lists(original):
        left = sorted((item.anchor for item in items if item.anchor in places), key=places.__getitem__)
        markers = dict(zip(left, (item.marker for item in items), strict=False))
        changed |= {item.anchor: new for item in items if (new := markers.get(item.anchor, "")) != item.marker}
    return changed


def references_to(markers: Collection[str], text: str) -> list[Span]:
    """Phrases such as "punt 2" or "onder b" that name one of these markers."""
    names = {marker.strip("().° ").lower() for marker in markers}
    return [
        Span(*found.span()) for found in _REFERENCE.finditer(text) if names & set(re.findall(r"\w+", found[0].lower()))
    ]


def _lists(blocks: Sequence[Block]) -> list[list[Block]]:
    lists: list[list[Block]] = []
    open_lists: dict[int, list[Block]] = {}
    for block in blocks:
        if block.kind is Kind.LIST_ITEM:
            open_lists = {level: items for level, items in open_lists.items() if level <= block.level}
            if block.level not in open_lists or _starts_anew(block, open_lists[block.level]):
                lists.append([])
                open_lists[block.level] = lists[-1]
            open_lists[block.level].append(block)
    return lists


def _starts_anew(item: Block, earlier: Sequence[Block]) -> bool:
    """A numbered list may go on after a paragraph. It ends where a marker comes back or is of another sort."""
    first = earlier[0].marker
    return (
        item.marker == first
        or re.sub(r"\w+", "", item.marker) != re.sub(r"\w+", "", first)
        or (item.marker[:1].isdigit() != first[:1].isdigit())
    )
