"""Taking out of a Word file what its reader is not meant to see: comments and hidden text."""

from simplify_engine.formats.docx.fields import complex_fields
from simplify_engine.formats.docx.names import (
    CELL,
    FIELD_CHAR,
    FIELD_CODE,
    PPR,
    ROW,
    RPR,
    SECTION,
    VAL,
    P,
    R,
    is_on,
    value,
    w,
)
from simplify_engine.formats.docx.revisions import join_with_next, remove_from_table, remove_runs
from simplify_engine.formats.docx.styles import Styles
from simplify_engine.formats.office.tree import Element, child, nearest, parent_of, remove, remove_all

_VANISH = w("vanish")
_NOISE = tuple(
    map(w, ("commentRangeStart", "commentRangeEnd", "commentReference", "proofErr", "lastRenderedPageBreak"))
)
_STEERING_FIELDS = ("SET", "ASK", "NEXT", "NEXTIF", "SKIPIF")
"""Templates hide these, and do not merge without them."""


def remove_hidden(root: Element, styles: Styles) -> None:
    remove_all(root, *_NOISE)
    _remove_from_tables(root)
    if not styles.hide_text and next(root.iter(_VANISH), None) is None:
        return
    _remove_runs(root, {run for run in root.iter(R) if _is_hidden(child(run, RPR), nearest(run, P), styles)})
    join_with_next([paragraph for paragraph in root.iter(P) if _is_hidden_line(paragraph, styles)])


def _remove_from_tables(root: Element) -> None:
    """Hidden rows, and what is left in a cell that a merged cell covers."""
    for switch in list(root.iter(w("hidden"))):
        if is_on(switch) and (row := nearest(switch, ROW)) is not None:
            remove_from_table(row)
    for merge in list(root.iter(w("vMerge"))):
        cell, row = nearest(merge, CELL), nearest(merge, ROW)
        above = None if row is None else next(row.itersiblings(ROW, preceding=True), None)
        if cell is not None and above is not None and merge.get(VAL) != "restart" and _has_merge(above):
            remove_all(cell, R)


def _has_merge(row: Element) -> bool:
    return next(row.iter(w("vMerge")), None) is not None


def _remove_runs(root: Element, hidden: set[Element]) -> None:
    """A field goes whole or keeps its code: half a field would swallow the text after it."""
    needed = {
        part
        for field in complex_fields(root)
        if field.name in _STEERING_FIELDS or any(parent_of(part) not in hidden for part in field.parts)
        for part in field.parts
    }
    for run in hidden:
        if needed.isdisjoint(run):
            remove_runs(run)
            continue
        for content in list(run):
            if content.tag not in (RPR, FIELD_CHAR, FIELD_CODE):
                remove(content)


def _is_hidden_line(paragraph: Element, styles: Styles) -> bool:
    if child(paragraph, PPR, SECTION) is not None or next(paragraph.iter(R), None) is not None:
        return False
    return _is_hidden(child(paragraph, PPR, RPR), paragraph, styles)


def _is_hidden(properties: Element | None, paragraph: Element | None, styles: Styles) -> bool:
    if (switch := child(properties, _VANISH)) is not None:
        return is_on(switch)
    # Between styles the property toggles: hidden within hidden shows.
    return styles.hide_text and (
        styles[value(properties, "rStyle")].hidden != styles[value(paragraph, "pPr", "pStyle")].hidden
    )
