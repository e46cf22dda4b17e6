"""Accepting the tracked changes that are pending in a Word file."""

from lxml import etree

from simplify_engine.formats.docx.names import CELL, CONTROL, PPR, ROW, RPR, SIMPLE_FIELD, TABLE, P, R, w
from simplify_engine.formats.office.tree import Element, child, local_name, nearest, parent_of, remove, remove_all

_DELETIONS = (w("del"), w("moveFrom"), w("cellDel"))
_INSERTIONS = (w("ins"), w("moveTo"))
_RECORDS = (
    *(w(f"{what}Change") for what in ("rPr", "pPr", "sectPr", "tblPr", "tblPrEx", "tblGrid", "trPr", "tcPr")),
    *(
        w(f"{what}Range{side}")
        for what in ("moveFrom", "moveTo", "customXmlIns", "customXmlDel", "customXmlMoveFrom", "customXmlMoveTo")
        for side in ("Start", "End")
    ),
    *map(w, ("numberingChange", "cellIns", "cellMerge")),
)
_AROUND_RUNS = (w("hyperlink"), w("smartTag"), SIMPLE_FIELD, w("sdtContent"), CONTROL)


def accept_changes(root: Element) -> None:
    remove_all(root, *_RECORDS)
    unended = []
    for deletion in list(root.iter(*_DELETIONS)):
        holder = parent_of(deletion)
        if local_name(holder) in ("trPr", "tcPr"):
            remove_from_table(parent_of(holder))
        elif holder.tag == RPR and (paragraph := nearest(holder, P)) is not None and parent_of(holder).tag == PPR:
            unended.append(paragraph)
            remove(deletion)
        else:
            remove_runs(deletion)
    etree.strip_tags(root, *_INSERTIONS)
    join_with_next(unended)


def remove_runs(element: Element) -> None:
    """Removes it, and the link or content control that it leaves empty, which would show a placeholder."""
    holder = element.getparent()
    remove(element)
    if holder is not None and holder.tag in _AROUND_RUNS and next(holder.iter(R, P, ROW), None) is None:
        remove_runs(holder)


def remove_from_table(row_or_cell: Element) -> None:
    holder = nearest(row_or_cell, ROW if row_or_cell.tag == CELL else TABLE)
    remove(row_or_cell)
    if holder is not None and next(holder.iter(CELL), None) is None:
        remove_from_table(holder)


def join_with_next(paragraphs: list[Element]) -> None:
    """Takes away these paragraphs' marks. The next mark that stays gives the joined paragraph its properties."""
    unended = set(paragraphs)
    waiting: list[Element] = []
    for paragraph in paragraphs:
        following = next(paragraph.itersiblings(P, TABLE, CONTROL), None)
        waiting.append(paragraph)
        if following is not None and following in unended:
            continue
        ends_here = following is None or following.tag != P
        _prepend(waiting.pop() if following is None or ends_here else following, waiting)
        if ends_here and next(paragraph.iter(R), None) is None and can_go(paragraph):
            remove(paragraph)
        waiting = []


def can_go(paragraph: Element) -> bool:
    """Word refuses a file in which a cell, note or text box does not end in a paragraph, and joins adjacent tables."""
    before = next(paragraph.itersiblings(P, TABLE, CONTROL, preceding=True), None)
    after = next(paragraph.itersiblings(P, TABLE, CONTROL), None)
    if before is None:
        return after is not None
    return before.tag != TABLE or (after is not None and after.tag != TABLE)


def _prepend(paragraph: Element, earlier: list[Element]) -> None:
    start = 0 if child(paragraph, PPR) is None else 1
    paragraph[start:start] = [content for each in earlier for content in each if content.tag != PPR]
    for each in earlier:
        remove(each)
