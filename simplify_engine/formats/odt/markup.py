"""Editing paragraphs in OpenDocument."""

from lxml import etree

from simplify_engine.formats.odt.names import LIST, LIST_ITEM, SECTION, STYLE_NAME, TABLE, H, P, text
from simplify_engine.formats.odt.pieces import Splitter, attributes_of
from simplify_engine.formats.odt.styles import Styles
from simplify_engine.formats.odt.tracking import Tracker
from simplify_engine.formats.office.changes import Change
from simplify_engine.formats.office.pieces import Piece
from simplify_engine.formats.office.tree import Element, parent_of, remove

_LIST_PARTS = (LIST, LIST_ITEM, text("list-header"))


class WriterMarkup:
    groups: tuple[str, ...] = (LIST, TABLE, SECTION)

    def __init__(self, styles: Styles, *, tracked: bool) -> None:
        self.tracked = tracked
        self.tracker = Tracker()
        self._styles = styles
        self._splitter = Splitter(styles)
        self._inserted: list[Element] = []
        self._deleted: dict[Element, None] = {}

    def pieces(self, paragraph: Element) -> list[Piece]:
        return self._splitter.pieces(paragraph)

    def fill(self, paragraph: Element, changes: list[Change]) -> None:
        paragraph.text = None
        for content in list(paragraph):
            paragraph.remove(content)
        self.tracker.assemble(paragraph, changes)

    def paragraph_like(self, model: Element | None) -> Element:
        if model is None:
            return etree.Element(P)
        paragraph = etree.Element(model.tag, attributes_of(model))
        if (name := model.get(STYLE_NAME)) and self._styles.starts_page(name):
            paragraph.set(STYLE_NAME, self._styles.without_page_start(name))
        return paragraph

    def heading(self, level: int) -> Element:
        return etree.Element(H, {STYLE_NAME: self._styles.heading(level), text("outline-level"): str(level)})

    def insert(self, paragraph: Element, beside: Element, *, after: bool, item_like: Element | None) -> None:
        if self.tracked:
            self._inserted.append(paragraph)
        added = paragraph
        if item_like is not None and (lists := list(item_like.iterancestors(LIST))):
            added, beside = _as_item(paragraph, beside, lists)
        elif not after and parent_of(beside).tag == LIST_ITEM and beside.getprevious() is None:
            # First in the item, it would take that item's number.
            beside = parent_of(beside)
            (added := etree.Element(text("list-header"))).append(paragraph)
        (beside.addnext if after else beside.addprevious)(added)

    def remove(self, paragraph: Element) -> None:
        if self._styles.starts_page(paragraph.get(STYLE_NAME)):
            return
        if self.tracked:
            self._deleted[paragraph] = None
        elif _neighbour(paragraph, forward=True) is not None or _neighbour(paragraph, forward=False) is not None:
            _take_out(paragraph)

    def is_blank(self, element: Element | None) -> bool:
        return (
            element is not None and element.tag == P and not (element.text or len(element) or element in self._deleted)
        )

    def finish(self, flow: Element) -> None:
        """Tracks the breaks between paragraphs, now that their content is final."""
        for paragraph in self._inserted:
            if (following := _neighbour(paragraph, forward=True)) is not None:
                self.tracker.insert_break(paragraph, following)
        for paragraph in self._deleted:
            if (following := _neighbour(paragraph, forward=True)) is not None:
                self.tracker.delete_break(paragraph, following)
                _take_out(paragraph)
        self._inserted, self._deleted = [], {}


def _take_out(paragraph: Element) -> None:
    while parent_of(paragraph).tag in _LIST_PARTS and paragraph.getprevious() is paragraph.getnext() is None:
        paragraph = parent_of(paragraph)
    remove(paragraph)


def _as_item(paragraph: Element, beside: Element, lists: list[Element]) -> tuple[Element, Element]:
    """The paragraph as a list item as deep as its model's `lists`, and the element to put that beside."""
    items = list(beside.iterancestors(LIST_ITEM))[-len(lists) :] if parent_of(beside).tag == LIST_ITEM else []
    added = paragraph
    for model in lists[: len(lists) - len(items)]:
        item = etree.SubElement(etree.Element(LIST, attributes_of(model)), LIST_ITEM)
        item.append(added)
        added = parent_of(item)
    if len(items) < len(lists):
        return added, beside
    (item := etree.Element(LIST_ITEM)).append(added)
    return item, items[0]


def _neighbour(paragraph: Element, *, forward: bool) -> Element | None:
    """The paragraph that follows or precedes this one, unless a table, or the end of a cell or note, lies between."""
    element = paragraph
    while (
        sibling := next(element.itersiblings(P, H, TABLE, SECTION, *_LIST_PARTS, preceding=not forward), None)
    ) is None:
        element = parent_of(element)
        if element.tag not in _LIST_PARTS:
            return None
    while sibling.tag in _LIST_PARTS and len(sibling):
        sibling = sibling[0 if forward else -1]
    return sibling if sibling.tag in (P, H) else None
