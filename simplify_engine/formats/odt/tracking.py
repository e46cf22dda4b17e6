"""Recording our edits as Writer's tracked changes. Deleted text is kept in a list at the start of the body."""

from itertools import groupby

from lxml import etree

from simplify_engine.formats.odt.names import XML_ID, dc, office, text
from simplify_engine.formats.odt.pieces import assemble, attributes_of
from simplify_engine.formats.office.changes import AUTHOR, Change, State, now
from simplify_engine.formats.office.tree import Element


class Tracker:
    def __init__(self) -> None:
        self.changes = etree.Element(text("tracked-changes"), {text("track-changes"): "false"})
        self._count = 0

    def assemble(self, paragraph: Element, changes: list[Change]) -> None:
        for state, row in groupby(changes, lambda change: change.state):
            if state is State.KEPT:
                assemble(paragraph, list(row))
            elif state is State.INSERTED:
                key, _ = self._record("insertion")
                paragraph.append(_mark("change-start", key))
                assemble(paragraph, list(row))
                paragraph.append(_mark("change-end", key))
            else:
                key, deletion = self._record("deletion")
                assemble(etree.SubElement(deletion, paragraph.tag, attributes_of(paragraph)), list(row))
                paragraph.append(_mark("change", key))

    def insert_break(self, first: Element, second: Element) -> None:
        key, _ = self._record("insertion")
        first.append(_mark("change-start", key))
        _prepend(second, [_mark("change-end", key)])

    def delete_break(self, emptied: Element, second: Element) -> None:
        """Moves what is left of the first paragraph, the marks of its deleted words, to the start of the second."""
        key, deletion = self._record("deletion")
        for each in (emptied, second):
            etree.SubElement(deletion, each.tag, attributes_of(each))
        _prepend(second, [*emptied, _mark("change", key)])

    def _record(self, kind: str) -> tuple[str, Element]:
        self._count += 1
        key = f"klaartaal{self._count}"
        region = etree.SubElement(self.changes, text("changed-region"), {XML_ID: key, text("id"): key})
        change = etree.SubElement(region, text(kind))
        info = etree.SubElement(change, office("change-info"))
        etree.SubElement(info, dc("creator")).text = AUTHOR
        etree.SubElement(info, dc("date")).text = now().removesuffix("Z")
        return key, change


def _mark(name: str, key: str) -> Element:
    return etree.Element(text(name), {text("change-id"): key})


def _prepend(paragraph: Element, marks: list[Element]) -> None:
    marks[-1].tail, paragraph.text = paragraph.text, None
    for mark in reversed(marks):
        paragraph.insert(0, mark)
