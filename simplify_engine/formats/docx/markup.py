"""Editing paragraphs in WordprocessingML."""

from copy import deepcopy

from lxml import etree

from simplify_engine.formats.docx.characters import shown
from simplify_engine.formats.docx.fields import FIELD, OPENING, name_of
from simplify_engine.formats.docx.names import CONTROL, FIELD_CODE, PPR, RPR, SECTION, TABLE, TEXT_BOX, VAL, P, mc, w
from simplify_engine.formats.docx.pieces import Splitter
from simplify_engine.formats.docx.revisions import can_go
from simplify_engine.formats.docx.runs import assemble
from simplify_engine.formats.docx.styles import Styles
from simplify_engine.formats.docx.tracking import track_paragraph_mark
from simplify_engine.formats.office.changes import Change, State
from simplify_engine.formats.office.pieces import Piece, Role, text_of, texts_within
from simplify_engine.formats.office.tree import Element, child, local_name, nearest, parent_of, remove, remove_all


class WordMarkup:
    groups: tuple[str, ...] = (TABLE, CONTROL)

    def __init__(self, styles: Styles, *, tracked: bool) -> None:
        self.tracked = tracked
        self._styles = styles
        self._splitter = Splitter()

    def pieces(self, paragraph: Element) -> list[Piece]:
        return self._splitter.pieces(paragraph)

    def fill(self, paragraph: Element, changes: list[Change]) -> None:
        accepted = [change.piece for change in changes if change.state is not State.DELETED]
        if text_of(accepted) != shown(paragraph):
            _release_around(paragraph)
        for control, text in texts_within(accepted, Role.CONTROL).items():
            if text != (before := shown(control.element).strip()):
                _release(control.element)
                _reword_condition(control.element, before, text)
        for content in list(paragraph):
            if content.tag != PPR:
                paragraph.remove(content)
        assemble(paragraph, changes)

    def paragraph_like(self, model: Element | None) -> Element:
        paragraph = etree.Element(P)
        if (properties := child(model, PPR)) is not None:
            paragraph.append(deepcopy(properties))
            remove_all(paragraph, SECTION, w("pageBreakBefore"), w("ins"), w("del"))
        return paragraph

    def heading(self, level: int) -> Element:
        paragraph = etree.Element(P)
        properties = etree.SubElement(paragraph, PPR)
        etree.SubElement(properties, w("pStyle"), {VAL: self._styles.heading(min(level, 9))})
        return paragraph

    def insert(self, paragraph: Element, beside: Element, *, after: bool, item_like: Element | None) -> None:
        _release_around(beside)
        (beside.addnext if after else beside.addprevious)(paragraph)
        if self.tracked:
            track_paragraph_mark(paragraph, State.INSERTED)

    def remove(self, paragraph: Element) -> None:
        if child(paragraph, PPR, SECTION) is not None:
            return
        if self.tracked:
            if child(paragraph, PPR, RPR, w("del")) is None:
                track_paragraph_mark(paragraph, State.DELETED)
            return
        # A content control goes with its last paragraph, or it would show its placeholder.
        while not can_go(paragraph) and parent_of(paragraph).tag == w("sdtContent") and len(parent_of(paragraph)) == 1:
            paragraph = parent_of(parent_of(paragraph))
        if can_go(paragraph):
            remove(paragraph)

    def is_blank(self, element: Element | None) -> bool:
        if element is None or element.tag != P or child(element, PPR, SECTION) is not None:
            return False
        return all(content.tag == PPR for content in element) and child(element, PPR, RPR, w("del")) is None

    def finish(self, flow: Element) -> None:
        """A text box's copy for older programs gets the same text."""
        choice = nearest(flow, mc("Choice"), P) if flow.tag == TEXT_BOX else None
        if choice is None or choice.tag == P:
            return
        position = _boxes(choice).index(flow)
        for version in choice.itersiblings():
            for copy in _boxes(version)[position : position + 1]:
                parent_of(copy).replace(copy, deepcopy(flow))


def _boxes(version: Element) -> list[Element]:
    return [box for box in version.iter(TEXT_BOX) if nearest(box, version.tag, TEXT_BOX) is version]


def _release_around(element: Element) -> None:
    for control in element.iterancestors(CONTROL):
        _release(control)


def _release(control: Element) -> None:
    """Word would replace the new words in a content control with its stored data, or take them for a placeholder."""
    for properties in control.iterchildren(w("sdtPr")):
        for each in list(properties):
            if local_name(each) in ("dataBinding", "showingPlcHdr"):
                remove(each)


def _reword_condition(field: Element, before: str, after: str) -> None:
    """An IF field holds its wording in its code too, from where the next merge would bring the old words back."""
    if field.tag != FIELD or name_of(field) != "IF" or '"' in after:
        return
    parts = [part for run in field.iterfind(f"{OPENING}/*") for part in run.iterchildren(FIELD_CODE)]
    start = "".join(part.text or "" for part in parts).find(f'"{before}"') + 1
    if not start:
        return
    stop = start + len(before)
    for part in parts:
        text = part.text or ""
        part.text = text[: max(start, 0)] + (after if 0 < start <= len(text) else "") + text[max(stop, 0) :]
        start, stop = start - len(text), stop - len(text)
