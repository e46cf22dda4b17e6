"""Taking a Word paragraph apart."""

from collections.abc import Iterator

from lxml import etree

from simplify_engine.formats.docx.characters import CONTAINERS, has_own_mark, shown
from simplify_engine.formats.docx.fields import CLOSING, FIELD, OPENING, fold, name_of
from simplify_engine.formats.docx.names import (
    CONTROL,
    FIELD_CHAR,
    FIELD_CODE,
    ID,
    NOTE_MARKS,
    PPR,
    RPR,
    SIMPLE_FIELD,
    VAL,
    R,
    T,
    note_key,
    w,
)
from simplify_engine.formats.office.pieces import Mark, Piece, Role, Wrapper, Wrappers, characters
from simplify_engine.formats.office.tree import Element, child

PROPERTIES = frozenset(
    [PPR, RPR, OPENING, CLOSING, *map(w, ("sdtPr", "sdtEndPr", "smartTagPr", "customXmlPr", "fldData"))]
)
"""What belongs to a wrapper itself rather than to its content."""
_EMPHASIS = tuple(map(w, ("b", "i", "u", "strike", "caps", "smallCaps", "highlight", "vertAlign", "rStyle", "color")))
_UNREMARKABLE = ("0", "false", "off", "none", "baseline", "auto", "000000")
_FIELDS_OF_WORDS = {"HYPERLINK": Role.LINK} | dict.fromkeys(("IF", "FORMTEXT", "FILLIN"), Role.CONTROL)
_MARKS = {
    w("softHyphen"): Mark.HYPHEN,
    w("bookmarkStart"): Mark.START,
    w("bookmarkEnd"): Mark.END,
    w("permStart"): Mark.START,
    w("permEnd"): Mark.END,
    FIELD_CHAR: Mark.CODE,
    FIELD_CODE: Mark.CODE,
}


class Splitter:
    """Runs that look alike get the same wrapper, so that it does not matter where Word happened to cut them."""

    def __init__(self) -> None:
        self._runs: dict[bytes, Wrapper] = {}

    def pieces(self, paragraph: Element) -> list[Piece]:
        fold(paragraph)
        return list(self._within(paragraph, ()))

    def _within(self, container: Element, wrappers: Wrappers) -> Iterator[Piece]:
        for content in container:
            if content.tag in PROPERTIES:
                continue
            if content.tag == T:
                yield from characters((content.text or "").replace("\n", " "), wrappers)
            elif content.tag == R and (mark := _typed_note_mark(content)) is not None:
                yield Piece("", wrappers, content, Mark.NOTE, note_key(mark))
            elif content.tag == R:
                yield from self._within(content, (*wrappers, self._run(content)))
            elif content.tag in CONTAINERS and shown(content):
                yield from self._within(content, (*wrappers, Wrapper(content, _role(content))))
            else:
                yield from _leaf(content, wrappers)

    def _run(self, run: Element) -> Wrapper:
        look = child(run, RPR)
        key = b"" if look is None or not len(look) else etree.tostring(look, with_tail=False)
        if key not in self._runs:
            stands_out = look is not None and any(
                each.get(VAL) not in _UNREMARKABLE for each in look.iterchildren(*_EMPHASIS)
            )
            self._runs[key] = Wrapper(run, Role.EMPHASIS if stands_out else Role.PLAIN)
        return self._runs[key]


def _typed_note_mark(run: Element) -> Element | None:
    return next(filter(has_own_mark, run.iterchildren(*NOTE_MARKS)), None)


def _role(container: Element) -> Role:
    if container.tag in (FIELD, SIMPLE_FIELD):
        return _FIELDS_OF_WORDS.get(name_of(container), Role.FIELD)
    return Role.CONTROL if container.tag in (CONTROL, w("sdtContent")) else Role.LINK


def _leaf(element: Element, wrappers: Wrappers) -> list[Piece]:
    text = shown(element)
    if len(text) > 1:
        return characters(text, wrappers)
    if text:
        return [Piece(text, wrappers, element, Mark.OBJECT if element.get(w("type")) in ("page", "column") else None)]
    if element.tag in NOTE_MARKS:
        return [Piece("", wrappers, element, Mark.NOTE, note_key(element))]
    return [Piece("", wrappers, element, _MARKS.get(element.tag, Mark.OBJECT), element.get(ID, ""))]
