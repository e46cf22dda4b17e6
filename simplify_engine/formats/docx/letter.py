"""A Word file as its reader sees it: changes accepted, nothing hidden, and its paragraphs in reading order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.docx.characters import has_own_mark, shown
from simplify_engine.formats.docx.fields import mark_codes
from simplify_engine.formats.docx.hidden import remove_hidden
from simplify_engine.formats.docx.names import (
    CELL,
    CONTROL,
    ID,
    NOTE_MARKS,
    PPR,
    ROW,
    TABLE,
    TEXT_BOX,
    P,
    R,
    mc,
    note_key,
    value,
    w,
)
from simplify_engine.formats.docx.numbering import SAMPLES, Numbering
from simplify_engine.formats.docx.parts import WordPackage
from simplify_engine.formats.docx.revisions import accept_changes
from simplify_engine.formats.docx.styles import Styles, heading_level
from simplify_engine.formats.office.counters import spell
from simplify_engine.formats.office.paragraphs import Cell, Host, Paragraph, anchor, positions
from simplify_engine.formats.office.tree import Element, child, nearest, number, parent_of, remove
from simplify_engine.formats.signatures import damaged
from simplify_engine.i18n import gettext as _

_GROUPS = (CONTROL, w("sdtContent"), w("customXml"))
_FALLBACK = mc("Fallback")


@dataclass(frozen=True)
class _Place:
    flow: Element
    kind: Kind = Kind.PARAGRAPH
    cell: Cell | None = None
    note: str = ""
    hosts: tuple[Host, ...] = ()


class Letter:
    def __init__(self, data: bytes) -> None:
        self.package = package = WordPackage(data)
        self.styles = Styles(package.companion("styles"))
        self._numbering = Numbering(package.companion("numbering"), self.styles)
        self._positions: dict[Element, tuple[str, int]] = {}
        self._boxes: dict[Element | None, list[Element]] = {}
        self._tables = count()
        self.parts: list[str] = []
        """The names of the parts that hold text."""
        body = child(self._open(package.main), w("body"))
        if body is None:
            raise damaged()
        self.body = body
        self.notes = {
            f"{kind}:{note.get(ID)}": note
            for kind in NOTE_MARKS.values()
            for name in package.related(package.main, f"{kind}s")
            for note in self._open(name)
            if note.get(w("type"), "normal") == "normal"
        }
        self.paragraphs = [*self._margin("header"), *self._read(body, _Place(body)), *self._notes()]
        self.paragraphs += self._margin("footer")

    def _open(self, name: str) -> Element:
        root = self.package.xml(name)
        if next(root.iter(w("altChunk")), None) is not None:
            raise BadInput(_("Part of this letter is a file within the file. Open it in Word and save it again."))
        self.parts.append(name)
        part = name.rpartition("/")[2].removesuffix(".xml")
        self._positions |= positions(root, part, P)
        _choose_alternatives(root)
        accept_changes(root)
        remove_hidden(root, self.styles)
        mark_codes(root)
        for box in root.iter(TEXT_BOX):
            if not _is_second_copy(box):
                self._boxes.setdefault(nearest(box, P), []).append(box)
        return root

    def _margin(self, kind: str) -> Iterator[Paragraph]:
        for name in sorted(self.package.related(self.package.main, kind)):
            root = self._open(name)
            yield from self._read(root, _Place(root, Kind.FURNITURE))

    def _notes(self) -> Iterator[Paragraph]:
        unread = dict(self.notes)
        for tag, kind in NOTE_MARKS.items():
            markers = self._note_numbers(kind)
            for mark in self.body.iter(tag):
                if (note := unread.pop(note_key(mark), None)) is None:
                    continue
                marker = "".join(map(shown, mark.itersiblings())) if has_own_mark(mark) else next(markers)
                for paragraph in self._read(note, _Place(note, Kind.FOOTNOTE, note=note_key(mark))):
                    yield replace(paragraph, block=replace(paragraph.block, marker=marker or paragraph.block.marker))
                    marker = ""

    def _note_numbers(self, kind: str) -> Iterator[str]:
        settings = child(self.body, w("sectPr"), w(f"{kind}Pr"))
        style = value(settings, "numFmt") or ("lowerRoman" if kind == "endnote" else "decimal")
        return (spell(each, SAMPLES.get(style, "1")) for each in count(number(value(settings, "numStart"), 1)))

    def _read(self, container: Element, place: _Place) -> Iterator[Paragraph]:
        for element in container:
            if element.tag == P:
                yield from self._paragraph(element, place)
            elif element.tag == TABLE:
                yield from self._table(element, place)
            elif element.tag in _GROUPS:
                is_contents = value(element, "sdtPr", "docPartObj", "docPartGallery") == "Table of Contents"
                yield from self._read(element, replace(place, kind=Kind.FURNITURE) if is_contents else place)

    def _table(self, table: Element, place: _Place) -> Iterator[Paragraph]:
        position = next(self._tables)
        kind = Kind.TABLE_CELL if place.kind is Kind.PARAGRAPH else place.kind
        for row_number, row in enumerate(_members(table, ROW)):
            column = number(value(row, "trPr", "gridBefore"))
            for cell in _members(row, CELL):
                where = place.cell or Cell(position, row_number, max(column, 0))
                yield from self._read(cell, _Place(place.flow, kind, where, place.note, place.hosts))
                column += number(value(cell, "tcPr", "gridSpan"), 1)

    def _paragraph(self, element: Element, place: _Place) -> Iterator[Paragraph]:
        # An empty list item takes a number too.
        kind, level, marker = self._role(child(element, PPR), place.kind)
        if text := shown(element).strip():
            block = Block(kind, text, anchor(*self._positions[element], place.cell), level, marker)
            yield Paragraph(block, element, place.flow, place.note, place.hosts)
        for box in self._boxes.get(element, ()):
            kind = Kind.PARAGRAPH if place.kind is Kind.TABLE_CELL else place.kind
            hosts = (*place.hosts, Host(element, place.flow))
            yield from self._read(box, _Place(box, kind, note=place.note, hosts=hosts))

    def _role(self, properties: Element | None, kind: Kind) -> tuple[Kind, int, str]:
        if properties is None:
            return kind, 0, ""
        style_id = value(properties, "pStyle")
        style = self.styles[style_id]
        listing = child(properties, w("numPr"))
        depth, marker = 0, ""
        if list_id := value(listing, "numId") or style.list_id:
            depth, marker = self._numbering.count(list_id, value(listing, "ilvl") or style.list_level, style_id)
        if kind in (Kind.FURNITURE, Kind.FOOTNOTE):
            return kind, 0, marker
        outline = value(properties, "outlineLvl")
        if level := heading_level(outline) if outline else style.heading_level:
            return Kind.HEADING, level, marker
        return (Kind.LIST_ITEM, depth, marker) if marker else (kind, 0, "")


def _members(element: Element, tag: str) -> Iterator[Element]:
    """A table's rows or a row's cells, also those in a content control."""
    for member in element:
        if member.tag == tag:
            yield member
        elif member.tag in _GROUPS:
            yield from _members(member, tag)


def _is_second_copy(box: Element) -> bool:
    """Word stores a text box again for older programs."""
    fallback = nearest(box, _FALLBACK)
    return fallback is not None and nearest(next(parent_of(fallback).iter(TEXT_BOX)), _FALLBACK) is not fallback


def _choose_alternatives(root: Element) -> None:
    """Where whole runs or paragraphs are stored in several versions, keeps the one that every program shows."""
    for versions in list(root.iter(mc("AlternateContent"))):
        if len(versions) and next(versions[-1].iterchildren(R, P, TABLE), None) is not None:
            for content in list(versions[-1]):
                versions.addprevious(content)
            remove(versions)
