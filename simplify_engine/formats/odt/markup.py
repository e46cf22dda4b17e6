"""Editing paragraphs in OpenDocument."""

from lxml import etree

from simplify_engine.formats.odt.lists import as_item, lists_around, neighbour, take_out
from simplify_engine.formats.odt.names import LIST, LIST_ITEM, SECTION, STYLE_NAME, TABLE, H, P, attributes_of, text
from simplify_engine.formats.odt.pieces import Splitter, assemble
from simplify_engine.formats.odt.styles import Styles
from simplify_engine.formats.odt.tracking import Tracker
from simplify_engine.formats.office.changes import Change, State
from simplify_engine.formats.office.pieces import Piece
from simplify_engine.formats.office.tree import Element, parent_of


class WriterMarkup:
    groups: tuple[str, ...] = (LIST, TABLE, SECTION)

    def __init__(self, body: Element, styles: Styles, *, tracked: bool) -> None:
        self.tracked = tracked
        self._tracker = Tracker(body) if tracked else None
        self._styles = styles
        self._splitter = Splitter(styles)
        self._breaks: dict[Element, State] = {}

    def pieces(self, paragraph: Element) -> list[Piece]:
        return self._splitter.pieces(paragraph)

    def fill(self, paragraph: Element, changes: list[Change]) -> None:
        paragraph.text = None
        for content in list(paragraph):
            paragraph.remove(content)
        (self._tracker.assemble if self._tracker else assemble)(paragraph, changes)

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
            self._breaks[paragraph] = State.INSERTED
        added = paragraph
        if item_like is not None and (lists := lists_around(item_like)):
            added, beside = as_item(paragraph, beside, lists)
        elif not after and parent_of(beside).tag == LIST_ITEM and beside.getprevious() is None:
            # First in the item, it would take that item's number.
            beside = parent_of(beside)
            (added := etree.Element(text("list-header"))).append(paragraph)
        (beside.addnext if after else beside.addprevious)(added)

    def remove(self, paragraph: Element) -> None:
        if self._styles.starts_page(paragraph.get(STYLE_NAME)):
            return
        if self.tracked:
            self._breaks[paragraph] = State.DELETED
        elif neighbour(paragraph, forward=True) is not None or neighbour(paragraph, forward=False) is not None:
            take_out(paragraph)

    def is_blank(self, element: Element | None) -> bool:
        return element is not None and element.tag == P and not (element.text or len(element))

    def finish(self, flow: Element) -> None:
        """Tracks the breaks between paragraphs, now that their content is final.

        Where it can, a paragraph comes and goes with the break before it, since Writer joins two in the first's style.
        """
        if self._tracker is None:
            return
        ended = None
        for paragraph in [each for each in flow.iter(P, H) if each in self._breaks]:
            state, before = self._breaks.pop(paragraph), neighbour(paragraph, forward=False)
            if before is not None and before is not ended:
                self._tracker.track_break(before, paragraph, state)
            elif (after := neighbour(paragraph, forward=True)) is not None:
                self._tracker.track_break(ended := paragraph, after, state)
        self._tracker.store(flow)
