"""Word refuses or repairs a file in which copying has left an identifier twice, or half of a bookmark."""

from collections.abc import Iterable

from simplify_engine.formats.docx.names import ID, VAL, mc, w
from simplify_engine.formats.office.tree import Element, nearest, number, remove


def make_unique(roots: list[Element]) -> None:
    _renumber((each for root in roots for each in root.iter("{*}docPr")), "id")
    _renumber((each for root in roots for each in root.iter(w("id"))), VAL)
    for root in roots:
        _pair_bookmarks(root)


def _renumber(elements: Iterable[Element], attribute: str) -> None:
    numbered = [(element, number(element.get(attribute))) for element in elements]
    taken, seen, free = {each for _, each in numbered}, set(), 1
    for element, each in numbered:
        if each in seen:
            while free in taken:
                free += 1
            element.set(attribute, str(free))
            taken.add(free)
        seen.add(each)


def _pair_bookmarks(root: Element) -> None:
    firsts: dict[tuple[str, str | None], Element] = {}
    marks = [mark for mark in root.iter(w("bookmarkStart"), w("bookmarkEnd")) if nearest(mark, mc("Fallback")) is None]
    for mark in marks:
        firsts.setdefault((mark.tag, mark.get(ID)), mark)
    for mark in marks:
        pair = [firsts.get((w(side), mark.get(ID))) for side in ("bookmarkStart", "bookmarkEnd")]
        if None in pair or mark not in pair:
            remove(mark)
