"""Recording our edits as Word's tracked changes."""

from copy import deepcopy
from itertools import count

from lxml import etree

from simplify_engine.formats.docx.fields import make_complex
from simplify_engine.formats.docx.names import (
    FIELD_CODE,
    ID,
    NOTE_MARKS,
    PPR,
    RPR,
    SECTION,
    SIMPLE_FIELD,
    R,
    T,
    note_key,
    w,
)
from simplify_engine.formats.office.changes import AUTHOR, State, now
from simplify_engine.formats.office.tree import Element, child, number, parent_of

_TAGS = {State.DELETED: w("del"), State.INSERTED: w("ins")}
_RANGES = {State.DELETED: "customXmlDelRange", State.INSERTED: "customXmlInsRange"}
_DELETED = {T: w("delText"), FIELD_CODE: w("delInstrText")}


def track(element: Element, state: State) -> None:
    """Marks this run, or the runs in this element, as deleted or inserted."""
    if state is State.KEPT:
        return
    if element.tag != R:
        if element.tag == SIMPLE_FIELD:
            make_complex(element)
        for content in list(element):
            track(content, state)
        return
    change = element.getprevious()
    if change is None or change.tag != _TAGS[state]:
        change = _signed(_TAGS[state])
        element.addprevious(change)
    change.append(element)
    if state is State.DELETED:
        for content in element.iterchildren(*_DELETED):
            content.tag = _DELETED[content.tag]


def track_control(control: Element, state: State) -> None:
    """Marks the two ends of a content control, so that it comes and goes with its text."""
    start, end = w(f"{_RANGES[state]}Start"), w(f"{_RANGES[state]}End")
    content = control[-1]
    control.addprevious(_signed(start))
    content.insert(0, etree.Element(end))
    content.append(_signed(start))
    control.addnext(etree.Element(end))


def track_paragraph_mark(paragraph: Element, state: State) -> None:
    if (properties := child(paragraph, PPR)) is None:
        paragraph.insert(0, properties := etree.Element(PPR))
    if (look := child(properties, RPR)) is None:
        look = etree.SubElement(properties, RPR)
        properties.extend(properties.findall(SECTION))
    look.insert(len(look.findall(w("ins"))), _signed(_TAGS[state]))


def copy_moved_notes(body: Element, notes: dict[str, Element]) -> None:
    """A note's mark that moved is there twice until the change is accepted, and each mark needs its own note."""
    parts = {parent_of(note) for note in notes.values()}
    numbers = count(max((number(note.get(ID)) for part in parts for note in part), default=0) + 1)
    seen = set()
    for mark in body.iter(*NOTE_MARKS):
        key = note_key(mark)
        if key in seen and key in notes:
            copy = deepcopy(notes[key])
            notes[key].addnext(copy)
            mark.set(ID, str(next(numbers)))
            copy.set(ID, mark.get(ID, ""))
            notes[note_key(mark)] = copy
        seen.add(key)


def number_changes(roots: list[Element]) -> None:
    """Changes share their numbers with bookmarks, across all parts."""
    taken = (number(mark.get(ID)) for root in roots for mark in root.iter(w("bookmarkStart")))
    latest = max(taken, default=0)
    ranges = [w(f"{name}{side}") for name in _RANGES.values() for side in ("Start", "End")]
    for root in roots:
        for change in root.iter(*_TAGS.values(), *ranges):
            latest += not change.tag.endswith("End")
            change.set(ID, str(latest))


def _signed(tag: str) -> Element:
    return etree.Element(tag, {ID: "", w("author"): AUTHOR, w("date"): now()})
