"""The text that an OpenDocument paragraph shows."""

import re
from collections.abc import Iterator

from simplify_engine.formats.odt.names import LINE_BREAK, NOTE, SPACES, TAB, text
from simplify_engine.formats.office.tree import Element, number

_WHITE_SPACE = re.compile(r"[ \t\r\n]+")
_MAX_SPACES = 200
_TEXT = text("")
_SILENT = frozenset([NOTE, *map(text, ("number", "ruby-text", "script", "execute-macro"))])


def stretches(paragraph: Element) -> Iterator[tuple[str | Element, tuple[Element, ...]]]:
    """The paragraph's text, and the things in it that are not text, each with the elements around it.

    In OpenDocument a row of white space counts as one space, also across elements, and as none at the start.
    """
    after_space = True
    for content, around in _contents(paragraph, ()):
        if isinstance(content, str):
            content = _WHITE_SPACE.sub(" ", content)
            if content := content.removeprefix(" ") if after_space else content:
                after_space = content.endswith(" ")
                yield content, around
        elif content.tag == SPACES:
            after_space = False
            yield " " * min(number(content.get(text("c")), 1), _MAX_SPACES), around
        elif content.tag in (TAB, LINE_BREAK):
            after_space = False
            yield "\t" if content.tag == TAB else "\n", around
        else:
            after_space = after_space and "bookmark" in content.tag
            yield content, around


def shown(paragraph: Element) -> str:
    return "".join(content for content, _ in stretches(paragraph) if isinstance(content, str))


def _contents(element: Element, around: tuple[Element, ...]) -> Iterator[tuple[str | Element, tuple[Element, ...]]]:
    if element.text:
        yield element.text, around
    for content in element:
        if _holds_text(content):
            yield from _contents(content, (*around, content))
        else:
            yield content, around
        if content.tail:
            yield content.tail, around


def _holds_text(element: Element) -> bool:
    """Spans, links and the dozens of kinds of fields do. Notes and drawings hold paragraphs of their own."""
    tag = element.tag
    if tag in _SILENT or not (element.text or len(element)) or element.get(text("display")) == "none":
        return False
    return tag.startswith(_TEXT) or tag.endswith("}content-control")
