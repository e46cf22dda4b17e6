"""Taking elements out of an XML tree without losing the text that follows them, as lxml would."""

from collections.abc import Callable
from copy import deepcopy
from typing import TypeAlias, cast

from lxml import etree

Element: TypeAlias = etree._Element
_MAX_DIGITS = 11


def qualifier(namespace: str) -> Callable[[str], str]:
    """A function that gives a name in this namespace as lxml spells it."""
    return f"{{{namespace}}}".__add__


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def parent_of(element: Element) -> Element:
    parent = element.getparent()
    assert parent is not None
    return parent


def nearest(element: Element, *tags: str) -> Element | None:
    return next(element.iterancestors(*tags), None)


def child(element: Element | None, *path: str) -> Element | None:
    """Like `find`, but several times as fast, and content with a missing start."""
    for tag in path:
        if element is None:
            break
        element = next(element.iterchildren(tag), None)
    return element


def attributes(element: Element) -> dict[str, str]:
    return cast(dict[str, str], dict(element.attrib))


def is_within(element: Element, ancestor: Element) -> bool:
    return ancestor in element.iterancestors(ancestor.tag)


def append_text(parent: Element, text: str) -> None:
    last = next(parent.iterchildren(reversed=True), None)
    if last is None:
        parent.text = (parent.text or "") + text
    else:
        last.tail = (last.tail or "") + text


def remove(element: Element) -> None:
    parent = element.getparent()
    if parent is None:
        return
    if element.tail:
        previous = element.getprevious()
        if previous is None:
            parent.text = (parent.text or "") + element.tail
        else:
            previous.tail = (previous.tail or "") + element.tail
        element.tail = None
    parent.remove(element)


def remove_all(root: Element, *tags: str) -> None:
    etree.strip_elements(root, *tags, with_tail=False)


def number(value: str | None, default: int = 0) -> int:
    try:
        return int(value) if value and len(value) <= _MAX_DIGITS else default
    except ValueError:
        return default


def copy_of(element: Element) -> Element:
    copy = deepcopy(element)
    copy.tail = None
    return copy
