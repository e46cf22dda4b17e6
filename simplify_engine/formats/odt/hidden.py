"""Taking out of an ODT what its reader is not meant to see: tracked deletions, comments and hidden text."""

from simplify_engine.formats.odt.lists import neighbour, take_out
from simplify_engine.formats.odt.names import SECTION, SPAN, STYLE_NAME, H, P, office, style, table, text
from simplify_engine.formats.odt.styles import Styles
from simplify_engine.formats.office.tree import Element, append_text, child, nearest, parent_of, remove, remove_all

_DISPLAY, _CHANGE_ID = text("display"), text("change-id")
_START, _END = text("change-start"), text("change-end")
_NOISE = (
    *map(text, ("tracked-changes", "change", "change-start", "change-end", "soft-page-break")),
    *map(office, ("annotation", "annotation-end")),
)


def remove_hidden(root: Element, styles: Styles) -> None:
    _remove_deletions_in_place(root)
    remove_all(root, *_NOISE)
    for element in list(root.iter(SECTION, text("hidden-text"), text("hidden-paragraph"), table("covered-table-cell"))):
        _remove_if_hidden(element)
    for page in root.iter(style("master-page")):
        for margin in page.iterfind(f"*[@{style('display')}='false']"):
            del margin[:]
    if styles.hide_text:
        for paragraph in list(root.iter(P, H)):
            hidden = _is_hidden(styles, "paragraph", paragraph, inherited=False)
            _remove_hidden_words(paragraph, styles, hidden)
            if hidden and not "".join(paragraph.itertext()).strip():  # type: ignore[arg-type]
                remove(paragraph)


def _remove_if_hidden(element: Element) -> None:
    # Whether a condition holds is what the program that saved the file found.
    hidden = element.get(text("is-hidden")) == "true"
    if element.tag == table("covered-table-cell"):
        del element[:]
    elif element.tag == SECTION:
        if hidden or element.get(_DISPLAY) == "none":
            remove(element)
    elif hidden:
        paragraph = nearest(element, P, H) if element.tag == text("hidden-paragraph") else None
        remove(element if paragraph is None else paragraph)


def _is_hidden(styles: Styles, family: str, element: Element, inherited: bool) -> bool:
    display = styles.text_property(family, element.get(STYLE_NAME), _DISPLAY)
    return inherited if display is None else display == "none"


def _remove_hidden_words(element: Element, styles: Styles, hidden: bool) -> None:
    if hidden:
        element.text = None
    for content in list(element):
        if hidden:
            content.tail = None
        if content.tag in (SPAN, text("a")):
            _remove_hidden_words(content, styles, _is_hidden(styles, "text", content, hidden))
        elif hidden and "bookmark" not in content.tag:
            remove(content)


def _remove_deletions_in_place(root: Element) -> None:
    """Deleted text is normally kept apart from the body, but some programs leave it between two marks."""
    regions = root.iter(text("changed-region"))
    deleted = {region.get(text("id")) for region in regions if child(region, text("deletion")) is not None}
    ends = {end.get(_CHANGE_ID): end for end in root.iter(_END) if end.get(_CHANGE_ID) in deleted}
    for start in list(root.iter(_START)):
        if (end := ends.get(start.get(_CHANGE_ID))) is not None:
            _remove_between(start, end)


def _remove_between(start: Element, end: Element) -> None:
    leads_to_end = {end, *end.iterancestors()}
    first, last = nearest(start, P, H), nearest(end, P, H)
    if leads_to_end.isdisjoint(start.iterancestors()):
        return
    passed = start
    while True:
        passed.tail = None
        following = passed.getnext()
        while following is not None and following not in leads_to_end:
            following.tail = None
            remove(following)
            following = passed.getnext()
        if parent_of(passed) in leads_to_end:
            break
        passed = parent_of(passed)
    while following is not None and following is not end:
        following.text = None
        while (inner := following[0]) not in leads_to_end:
            inner.tail = None
            remove(inner)
        following = inner
    if first is not None and last is not None and neighbour(first, forward=True) is last:
        _join(first, last)


def _is_empty(paragraph: Element) -> bool:
    return not paragraph.text and all(each.tag in _NOISE and not each.tail for each in paragraph)


def _join(first: Element, second: Element) -> None:
    """As in Writer, the joined paragraph looks like the first, unless nothing is left of that one."""
    if _is_empty(second) or not _is_empty(first):
        append_text(first, second.text or "")
        first.extend(list(second))
        take_out(second)
    else:
        take_out(first)
