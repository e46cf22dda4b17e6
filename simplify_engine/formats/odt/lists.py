"""Finding one's way among paragraphs that OpenDocument wraps in lists and their items."""

from itertools import takewhile

from lxml import etree

from simplify_engine.formats.odt.names import LIST, LIST_ITEM, SECTION, TABLE, H, P, attributes_of, draw, text
from simplify_engine.formats.office.tree import Element, parent_of, remove

_LIST_PARTS = (LIST, LIST_ITEM, text("list-header"))
_BARRIERS = (TABLE, SECTION, draw("*"))


def lists_around(paragraph: Element) -> list[Element]:
    """From the inside out. A list around the paragraph's note or text box does not count."""
    parts = takewhile(lambda each: each.tag in _LIST_PARTS, paragraph.iterancestors())
    return [each for each in parts if each.tag == LIST]


def take_out(paragraph: Element) -> None:
    """Removes it, and the list item or list that it leaves empty."""
    while parent_of(paragraph).tag in _LIST_PARTS and paragraph.getprevious() is paragraph.getnext() is None:
        paragraph = parent_of(paragraph)
    remove(paragraph)


def as_item(paragraph: Element, beside: Element, lists: list[Element]) -> tuple[Element, Element]:
    """The paragraph as a list item as deep as its model's `lists`, and the element to put that beside."""
    items = [*beside.iterancestors(*_LIST_PARTS[1:])][: len(lists_around(beside))][-len(lists) :]
    added = paragraph
    for model in lists[: len(lists) - len(items)]:
        item = etree.SubElement(etree.Element(LIST, attributes_of(model)), LIST_ITEM)
        item.append(added)
        added = parent_of(item)
    if len(items) < len(lists):
        return added, beside
    (item := etree.Element(LIST_ITEM)).append(added)
    return item, items[0]


def neighbour(paragraph: Element, *, forward: bool) -> Element | None:
    """The paragraph after or before this one, unless a table, a frame, or the end of a cell or note lies between."""
    element = paragraph
    while (sibling := next(element.itersiblings(P, H, *_BARRIERS, *_LIST_PARTS, preceding=not forward), None)) is None:
        element = parent_of(element)
        if element.tag not in _LIST_PARTS:
            return None
    while sibling.tag in _LIST_PARTS and len(sibling):
        sibling = sibling[0 if forward else -1]
    return sibling if sibling.tag in (P, H) else None
