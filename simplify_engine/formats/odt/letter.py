"""An ODT as its reader sees it: changes accepted, nothing hidden, and its paragraphs in reading order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.odt.characters import shown
from simplify_engine.formats.odt.hidden import remove_hidden
from simplify_engine.formats.odt.names import (
    CELL,
    LIST,
    LIST_ITEM,
    NOTE,
    ROW,
    STYLE_NAME,
    TABLE,
    XML_ID,
    H,
    P,
    office,
    table,
    text,
)
from simplify_engine.formats.odt.numbering import Counter
from simplify_engine.formats.odt.parts import WriterPackage
from simplify_engine.formats.odt.styles import Styles
from simplify_engine.formats.office.package import mislabelled
from simplify_engine.formats.office.paragraphs import Cell, Host, Paragraph, anchor, positions
from simplify_engine.formats.office.pieces import SOFT_HYPHEN
from simplify_engine.formats.office.tree import Element, child, local_name, nearest, number


@dataclass(frozen=True)
class _Place:
    flow: Element
    styles: Styles
    kind: Kind = Kind.PARAGRAPH
    cell: Cell | None = None
    note: str = ""
    hosts: tuple[Host, ...] = ()
    counter: Counter | None = None
    depth: int = 0


def note_key(note: Element) -> str:
    return note.get(text("id"), "")


def _name_notes(body: Element) -> None:
    """Not every program gives each note a name of its own."""
    names = {""}
    for position, note in enumerate(body.iter(NOTE)):
        if note_key(note) in names:
            note.set(text("id"), f"klaartaal-note{position}")
        names.add(note_key(note))


class Letter:
    def __init__(self, data: bytes) -> None:
        self.package = package = WriterPackage(data)
        body = child(package.xml("content.xml"), office("body"), office("text")) if "content.xml" in package else None
        if body is None:
            raise mislabelled(".odt")
        self.body = body
        self.common = package.xml("styles.xml") if "styles.xml" in package else None
        self._positions: dict[Element, tuple[str, int]] = {}
        self._markers: dict[Element, str] = {}
        self._counters: dict[str | None, Counter] = {}
        self._tables = count()
        self._notes: list[Paragraph] = []
        self.styles = self._open("content")
        self._outline = Counter(self.styles.outline)
        _name_notes(body)
        margins = [] if self.common is None else self._margins(self.common)
        headers = [each for side, each in margins if side == "header"]
        footers = [each for side, each in margins if side == "footer"]
        self.paragraphs = [*headers, *self._read(body, _Place(body, self.styles))]
        self.paragraphs += [*self._notes, *footers]

    def _open(self, part: str) -> Styles:
        root = self.package.xml(f"{part}.xml")
        self._positions |= positions(root, part, P, H)
        styles = Styles(self.common, root)
        remove_hidden(root, styles)
        return styles

    def _margins(self, root: Element) -> list[tuple[str, Paragraph]]:
        styles = self._open("styles")
        return [
            (local_name(margin).partition("-")[0], paragraph)
            for pages in root.iterchildren(office("master-styles"))
            for page in pages
            for margin in page
            for paragraph in self._read(margin, _Place(margin, styles, Kind.FURNITURE))
        ]

    def _read(self, container: Element, place: _Place) -> Iterator[Paragraph]:
        for element in container:
            if element.tag in (P, H):
                yield from self._paragraph(element, place)
            elif element.tag == LIST:
                yield from self._list(element, place)
            elif element.tag == TABLE:
                yield from self._table(element, place)
            elif element.tag == text("table-of-content"):
                yield from self._read(element, replace(place, kind=Kind.FURNITURE))
            elif element.tag.startswith(text("")):
                yield from self._read(element, place)
            else:
                yield from self._inserts(element, element, place)

    def _paragraph(self, element: Element, place: _Place) -> Iterator[Paragraph]:
        kind, level, marker = self._role(element, place)
        if words := shown(element).replace(SOFT_HYPHEN, "").strip():
            block = Block(kind, words, anchor(*self._positions[element], place.cell), level, marker)
            yield Paragraph(block, element, place.flow, place.note, place.hosts)
        for content in element:
            if len(content):
                yield from self._inserts(content, element, place)

    def _inserts(self, element: Element, host: Element, place: _Place) -> Iterator[Paragraph]:
        """The text boxes and shapes in this element. Its notes are put by for the end of the letter."""
        if element.tag == NOTE:
            self._note(element, place)
        elif next(element.iterchildren(P, H, LIST, TABLE), None) is not None:
            kind = Kind.PARAGRAPH if place.kind is Kind.TABLE_CELL else place.kind
            hosts = (*place.hosts, Host(host, place.flow))
            yield from self._read(element, _Place(element, place.styles, kind, note=place.note, hosts=hosts))
        else:
            for content in element:
                yield from self._inserts(content, host, place)

    def _note(self, note: Element, place: _Place) -> None:
        marker = note.findtext(text("note-citation")) or ""
        for body in note.iterchildren(text("note-body")):
            for paragraph in self._read(body, _Place(body, place.styles, Kind.FOOTNOTE, note=note_key(note))):
                block = replace(paragraph.block, marker=marker or paragraph.block.marker)
                self._notes.append(replace(paragraph, block=block))
                marker = ""

    def _role(self, element: Element, place: _Place) -> tuple[Kind, int, str]:
        marker = self._markers.get(element, "")
        if place.kind in (Kind.FURNITURE, Kind.FOOTNOTE):
            return place.kind, 0, marker
        if element.tag == H:
            level = max(number(element.get(text("outline-level")), 1), 1)
            if not place.depth and place.styles.outline is not None and element.get(text("is-list-header")) != "true":
                marker = self._outline.count(level, element.get(text("start-value")))
            return Kind.HEADING, level, marker
        if level := place.styles.heading_level(element.get(STYLE_NAME)):
            return Kind.HEADING, level, marker
        return (Kind.LIST_ITEM, place.depth, marker) if marker else (place.kind, 0, "")

    def _list(self, element: Element, place: _Place) -> Iterator[Paragraph]:
        counter = place.counter or self._counter(element, place.styles)
        inner = replace(place, counter=counter, depth=place.depth + 1)
        for item in element:
            first = next(item.iterchildren(P, H, LIST), None)
            if item.tag == LIST_ITEM and first is not None and first.tag != LIST:
                self._markers[first] = counter.count(inner.depth, item.get(text("start-value")))
            yield from self._read(item, inner)

    def _counter(self, element: Element, styles: Styles) -> Counter:
        first = next(element.iter(P, H), element)
        name = element.get(STYLE_NAME) or styles.list_style_name(first.get(STYLE_NAME))
        counter = Counter(styles.list_style(name))
        if continued := element.get(text("continue-list")):
            counter = self._counters.get(f"#{continued}", counter)
        elif element.get(text("continue-numbering")) == "true":
            counter = self._counters.get(name, counter)
        self._counters[name] = self._counters[f"#{element.get(XML_ID)}"] = counter
        return counter

    def _table(self, element: Element, place: _Place) -> Iterator[Paragraph]:
        position = next(self._tables)
        kind = Kind.TABLE_CELL if place.kind is Kind.PARAGRAPH else place.kind
        for row_number, row in enumerate(row for row in element.iter(ROW) if nearest(row, TABLE) is element):
            column = 0
            for cell in row:
                if cell.tag == CELL:
                    where = place.cell or Cell(position, row_number, column)
                    yield from self._read(cell, _Place(place.flow, place.styles, kind, where, place.note, place.hosts))
                column += max(number(cell.get(table("number-columns-repeated"))), 1)
