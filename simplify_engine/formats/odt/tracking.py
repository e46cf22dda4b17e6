"""Recording our edits as Writer's tracked changes. Deleted text is kept apart, and leaves a mark behind."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from itertools import groupby

from lxml import etree

from simplify_engine.formats.odt.lists import lists_around
from simplify_engine.formats.odt.names import (
    LIST,
    LIST_ITEM,
    NOTE,
    XML_ID,
    attributes_of,
    dc,
    draw,
    office,
    text,
)
from simplify_engine.formats.odt.pieces import assemble
from simplify_engine.formats.office.changes import AUTHOR, Change, State, now, untracked
from simplify_engine.formats.office.tree import Element, child, local_name

_CHANGES = text("tracked-changes")


class Tracker:
    def __init__(self, body: Element) -> None:
        self._body = body
        self._regions: list[Element] = []
        self._count = 0
        # A note or text box that moves is deleted as it was, and inserted with its own changes.
        inserts = (NOTE, draw("*"))
        self._as_it_was = dict(zip(body.iter(*inserts), deepcopy(body).iter(*inserts), strict=True))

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
                assemble(_add_like(deletion, paragraph), self._unedited(row))
                paragraph.append(_mark("change", key))

    def track_break(self, first: Element, second: Element, state: State) -> None:
        """A deleted break stays in place, like an inserted one. Kept apart, it would lose its place in a list."""
        key, _ = self._record("insertion" if state is State.INSERTED else "deletion")
        first.append(_mark("change-start", key))
        end = _mark("change-end", key)
        end.tail, second.text = second.text, None
        second.insert(0, end)

    def store(self, flow: Element) -> None:
        """Lists the changes made so far at the start of the body, or of the header or footer that they are in."""
        margins = (each for each in (flow, *flow.iterancestors()) if local_name(each).startswith(("header", "footer")))
        holder = next(margins, self._body)
        if (changes := child(holder, _CHANGES)) is None:
            holder.insert(0, changes := etree.Element(_CHANGES, {text("track-changes"): "false"}))
        changes.extend(self._regions)
        self._regions = []

    def _unedited(self, changes: Iterable[Change]) -> list[Change]:
        pieces = (change.piece for change in changes)
        return untracked(
            [
                replace(each, element=self._as_it_was[each.element]) if each.element in self._as_it_was else each
                for each in pieces
            ]
        )

    def _record(self, kind: str) -> tuple[str, Element]:
        self._count += 1
        key = f"klaartaal{self._count}"
        region = etree.Element(text("changed-region"), {XML_ID: key, text("id"): key})
        self._regions.append(region)
        change = etree.SubElement(region, text(kind))
        info = etree.SubElement(change, office("change-info"))
        etree.SubElement(info, dc("creator")).text = AUTHOR
        etree.SubElement(info, dc("date")).text = now().removesuffix("Z")
        return key, change


def _add_like(deletion: Element, paragraph: Element) -> Element:
    """An empty paragraph in the same lists. Without them, Writer takes the number away from the real one."""
    holder = deletion
    for model in reversed(lists_around(paragraph)):
        items = etree.SubElement(holder, LIST, attributes_of(model) | {text("continue-numbering"): "true"})
        holder = etree.SubElement(items, LIST_ITEM)
    return etree.SubElement(holder, paragraph.tag, attributes_of(paragraph))


def _mark(name: str, key: str) -> Element:
    return etree.Element(text(name), {text("change-id"): key})
