"""Taking an OpenDocument paragraph apart, and putting it together again."""

import re
from itertools import groupby

from lxml import etree

from simplify_engine.formats.odt.characters import stretches
from simplify_engine.formats.odt.letter import note_key
from simplify_engine.formats.odt.names import LINE_BREAK, LINK, NOTE, SPACES, SPAN, STYLE_NAME, TAB, attributes_of, text
from simplify_engine.formats.odt.styles import Styles
from simplify_engine.formats.office.changes import Change, by_wrapper
from simplify_engine.formats.office.pieces import SOFT_HYPHEN, Mark, Piece, Role, Wrapper, characters
from simplify_engine.formats.office.tree import Element, append_text, copy_of, local_name

_ROLES = {
    "a": Role.LINK,
    **dict.fromkeys(("meta", "content-control", "text-input", "ruby", "ruby-base"), Role.CONTROL),
}
_SPECIAL = {"\t": TAB, "\n": LINE_BREAK}
_WHITE_SPACE = re.compile(r"(\t|\n|^ +| {2,})")


class Splitter:
    """Spans of one style get the same wrapper, so that it does not matter where Writer happened to cut them."""

    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._wrappers: dict[Element | str | None, Wrapper] = {}

    def pieces(self, paragraph: Element) -> list[Piece]:
        pieces: list[Piece] = []
        for content, around in stretches(paragraph):
            wrappers = tuple(map(self._wrapper, around))
            if isinstance(content, str):
                pieces += characters(content, wrappers)
            elif content.tag not in (SPAN, LINK):
                pieces.append(Piece("", wrappers, content, *_mark(content)))
        return pieces

    def _wrapper(self, element: Element) -> Wrapper:
        key = element.get(STYLE_NAME) if element.tag == SPAN else element
        if key not in self._wrappers:
            role = _ROLES.get(local_name(element), Role.FIELD)
            if element.tag == SPAN:
                role = Role.EMPHASIS if self._styles.emphasises(element.get(STYLE_NAME)) else Role.PLAIN
            self._wrappers[key] = Wrapper(element, role)
        return self._wrappers[key]


def _mark(element: Element) -> tuple[Mark, str]:
    if element.tag == NOTE:
        return Mark.NOTE, note_key(element)
    name = local_name(element)
    if name.startswith("fieldmark-"):
        return Mark.CODE, ""
    if name.endswith(("-start", "bookmark", "-end")):
        return Mark.END if name.endswith("-end") else Mark.START, element.get(text("name"), "")
    return Mark.OBJECT, ""


def assemble(holder: Element, changes: list[Change], depth: int = 0) -> None:
    for wrapper, row in by_wrapper(changes, depth):
        if wrapper is not None:
            inner = etree.SubElement(holder, wrapper.element.tag, attributes_of(wrapper.element))
            if wrapper.role is Role.FIELD and not len(wrapper.element):
                # Most fields may hold nothing but characters.
                inner.text = "".join(change.piece.text for change in row)
                holder.extend(copy_of(change.piece.element) for change in row if change.piece.element is not None)
            else:
                assemble(inner, row, depth + 1)
            continue
        for element, pieces in groupby((change.piece for change in row), lambda piece: piece.element):
            if element is None:
                add_text(holder, "".join(piece.text or SOFT_HYPHEN for piece in pieces))
            else:
                holder.append(copy_of(element))


def add_text(holder: Element, words: str) -> None:
    """Spaces that would collapse, or might with what precedes them, are spelled out."""
    for part in filter(None, _WHITE_SPACE.split(words)):
        if part in _SPECIAL:
            etree.SubElement(holder, _SPECIAL[part])
        elif part.strip(" "):
            append_text(holder, part)
        else:
            etree.SubElement(holder, SPACES, {text("c"): str(len(part))})
