"""Putting a Word paragraph together again, with or without tracked changes."""

import re
from collections.abc import Iterator
from copy import deepcopy
from itertools import groupby

from lxml import etree

from simplify_engine.formats.docx.fields import CLOSING, OPENING, make_complex
from simplify_engine.formats.docx.names import CONTROL, SIMPLE_FIELD, SPACE, R, T, w
from simplify_engine.formats.docx.pieces import PROPERTIES
from simplify_engine.formats.docx.tracking import track, track_control
from simplify_engine.formats.office.changes import Change, State, by_wrapper
from simplify_engine.formats.office.pieces import BOUNDARIES, SOFT_HYPHEN, Mark, Piece
from simplify_engine.formats.office.tree import Element, attributes, copy_of

_SPECIAL = {"\n": w("br"), "\t": w("tab"), SOFT_HYPHEN: w("softHyphen")}
_BETWEEN_SPECIALS = re.compile(f"([{''.join(_SPECIAL)}])")


def assemble(holder: Element, changes: list[Change], depth: int = 0) -> None:
    for wrapper, row in by_wrapper(changes, depth):
        if wrapper is None or wrapper.element.tag == R:
            _add_runs(holder, None if wrapper is None else wrapper.element, row)
        else:
            _add_container(holder, wrapper.element, row, depth)


def add_text(run: Element, text: str) -> None:
    for part in filter(None, _BETWEEN_SPECIALS.split(text)):
        if part in _SPECIAL:
            etree.SubElement(run, _SPECIAL[part])
        else:
            etree.SubElement(run, T, {SPACE: "preserve"}).text = part


def _add_container(holder: Element, model: Element, changes: list[Change], depth: int) -> None:
    container = _add_empty(holder, model)
    assemble(container, changes, depth + 1)
    container.extend(container.findall(CLOSING))
    states = {change.state for change in changes if change.piece.mark not in BOUNDARIES}
    if len(states) != 1 or (state := states.pop()) is State.KEPT:
        return
    if container.tag == CONTROL:
        track_control(container, state)
    elif container.tag == SIMPLE_FIELD:
        make_complex(container)
    for code in list(container.iterchildren(OPENING, CLOSING)):
        track(code, state)


def _add_runs(holder: Element, model: Element | None, changes: list[Change]) -> None:
    for state, pieces in _by_run(changes):
        if model is None and pieces[0].element is not None:
            added = copy_of(pieces[0].element)
            holder.append(added)
        else:
            added = etree.SubElement(holder, R) if model is None else _add_empty(holder, model)
            for element, row in groupby(pieces, lambda piece: piece.element):
                if element is None:
                    add_text(added, "".join(piece.text or SOFT_HYPHEN for piece in row))
                else:
                    added.append(copy_of(element))
        track(added, state)


def _by_run(changes: list[Change]) -> Iterator[tuple[State, list[Piece]]]:
    """A mark gets a run of its own, as Word gives it."""

    def key(change: Change) -> tuple[State, Piece | None]:
        return change.state, None if change.piece.mark in (None, Mark.HYPHEN) else change.piece

    for (state, _), row in groupby(changes, key):
        yield state, [change.piece for change in row]


def _add_empty(holder: Element, model: Element) -> Element:
    element = etree.SubElement(holder, model.tag, attributes(model))
    element.extend(deepcopy(each) for each in model.iterchildren(*PROPERTIES))
    return element
