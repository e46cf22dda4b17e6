"""Reading a web page or an HTML letter. Nothing that it links to is fetched."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from lxml import etree

from simplify_engine.errors import BadInput
from simplify_engine.formats import limits, plain
from simplify_engine.formats.blocks import Block, Document, Kind
from simplify_engine.formats.decoding import decode
from simplify_engine.formats.wrapping import raised, tidy
from simplify_engine.i18n import gettext as _

_NOT_TEXT = {"title", "script", "style", "template", "svg", "iframe", "object", "audio", "video", "canvas", "xml"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {
    *_HEADINGS,
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl", "dt"),
    *("fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "legend", "li", "main", "ol", "option"),
    *("p", "pre", "section", "summary", "table", "td", "th", "tr", "ul"),
}
_FURNITURE_TAGS = {"nav", "noscript", "dialog", "select", "del", "s", "strike"}
_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "search", "dialog", "alertdialog", "menu", "doc-noteref"}
_FURNITURE_NAME = re.compile(
    r"(?:(?:site|page|main|top)[-_]?)?(?:nav|navbar|navigation|menu|footer)|breadcrumbs?|kruimelpad|skip[-_]?links?"
    r"|cookie[-_]?(?:s|bar|banner|notice|consent|melding)|sr-only|visually-?hidden|screen-reader-text"
)
_HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all", re.IGNORECASE)
_BREAK = "\u2028"


@dataclass(frozen=True)
class _Place:
    """What the elements around a text make of it."""

    kind: Kind = Kind.PARAGRAPH
    level: int = 0
    list_depth: int = 0
    nesting: int = 0
    in_content: bool = False
    keeps_lines: bool = False


def read(data: bytes) -> Document:
    return Document(read_markup(decode(data)))


def read_markup(markup: str) -> list[Block]:
    # Browsers show what follows a stray </html>; the parser would drop it.
    markup = re.sub(r"</(?:body|html)\s*>|\x00", "", markup, flags=re.IGNORECASE)
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, remove_comments=True, remove_pis=True)
    root = etree.fromstring(markup.encode(), parser) if markup.strip() else None
    if root is None:
        return []
    page = _Page(_hidden_selectors(root))
    page.walk(root, _Place())
    page.flush(_Place())
    return [replace(block, anchor=f"b{index}") for index, block in enumerate(page.blocks)]


def _hidden_selectors(root: etree._Element) -> set[str]:
    """Selectors such as ".verborgen" that the page's own style sheets hide on every medium."""
    hidden: set[str] = set()
    for style in root.iter("style"):
        if style.get("media", "all") not in ("all", "screen"):
            continue
        depth, selectors = 0, ""
        for text, brace in re.findall(r"([^{}]*+)([{}]|$)", style.text or ""):
            if brace == "{" and depth == 0:
                selectors = text.rpartition("*/")[2]
            elif brace == "}" and depth == 1 and _HIDING.search(text):
                hidden.update(selector.strip() for selector in selectors.split(","))
            depth = depth + 1 if brace == "{" else max(depth - 1, 0)
    return hidden


class _Page:
    def __init__(self, hidden: set[str]) -> None:
        self.blocks: list[Block] = []
        self._hidden = hidden
        self._pieces: list[str] = []
        self._set_aside: list[Block] = []
        self._marker = ""

    def walk(self, element: etree._Element, outer: _Place) -> None:
        if element.tag in _NOT_TEXT:
            return
        if outer.nesting > limits.MAX_NESTING:
            message = _("The page has too many elements inside each other. The limit is {limit}.")
            raise BadInput(message.format(limit=limits.MAX_NESTING))
        if outer.kind != Kind.FURNITURE and self._is_furniture(element, outer):
            self._set_element_aside(element, outer)
        elif element.tag == "br":
            self._pieces.append(_BREAK)
        elif element.tag == "sup" and len(element) == 0:
            self._pieces.append(raised(element.text or ""))
        elif element.tag in _BLOCKS:
            self.flush(outer)
            self._marker = element.get("data-marker", self._marker)
            place = _enter(element, outer)
            self._walk_content(element, place)
            self.flush(place)
        else:
            self._walk_content(element, replace(outer, nesting=outer.nesting + 1))

    def _walk_content(self, element: etree._Element, place: _Place) -> None:
        if element.tag in ("ol", "ul"):
            _number_items(element)
        self._pieces.append(element.text or "")
        for child in element:
            self.walk(child, place)
            self._pieces.append(child.tail or "")

    def _set_element_aside(self, element: etree._Element, outer: _Place) -> None:
        """Its text follows the block that it stands in, so that a sentence around it stays whole."""
        if element.tag in _BLOCKS or element.tag == "nav":
            self.flush(outer)
        aside, place = _Page(self._hidden), _Place(Kind.FURNITURE, nesting=outer.nesting)
        aside.walk(element, place)
        aside.flush(place)
        self._set_aside += aside.blocks

    def _is_furniture(self, element: etree._Element, outer: _Place) -> bool:
        tag, classes, identifier = element.tag, element.get("class", "").split(), element.get("id", "")
        selectors = [f"#{identifier}", *(f"{owner}.{name}" for name in classes for owner in ("", tag))]
        suspect = (
            tag in _FURNITURE_TAGS
            or (tag in ("header", "footer", "button") and not outer.in_content)
            or element.get("role") in _FURNITURE_ROLES
            or element.get("hidden", "until-found") != "until-found"
            or _HIDING.search(element.get("style", ""))
            or not self._hidden.isdisjoint(selectors)
            or any(_FURNITURE_NAME.fullmatch(name.lower()) for name in (identifier, *classes))
        )
        # Some sites hide the whole page until a script has run, or leave a menu unclosed.
        return bool(suspect) and tag not in ("html", "body", "main") and element.find(".//main") is None

    def flush(self, place: _Place) -> None:
        """Ends the block that is being gathered."""
        text = "".join(self._pieces)
        self._pieces = []
        lines = [tidy(line) for line in (text.splitlines() if place.keeps_lines else text.split(_BREAK))]
        if filled := [line for line in lines if line]:
            if place.kind in (Kind.PARAGRAPH, Kind.TABLE_CELL) and len(filled) > 1:
                blocks = plain.read_text("\n".join(lines))
                self.blocks += [replace(b, kind=place.kind) if b.kind == Kind.PARAGRAPH else b for b in blocks]
            else:
                self.blocks.append(Block(place.kind, " ".join(filled), level=place.level, marker=self._marker))
            self._marker = ""
        self.blocks += self._set_aside
        self._set_aside = []


def _enter(element: etree._Element, outer: _Place) -> _Place:
    tag = element.tag
    place = replace(
        outer,
        nesting=outer.nesting + 1,
        list_depth=outer.list_depth + (tag in ("ol", "ul")),
        in_content=outer.in_content or tag in ("main", "article", "section", "blockquote"),
        keeps_lines=outer.keeps_lines or tag == "pre",
    )
    if tag == "h1" or (tag in _HEADINGS and outer.kind != Kind.FURNITURE):
        return replace(place, kind=Kind.HEADING, level=_HEADINGS[tag])
    if outer.kind in (Kind.FURNITURE, Kind.FOOTNOTE):
        return place
    if element.get("role") in ("doc-footnote", "doc-endnotes"):
        return replace(place, kind=Kind.FOOTNOTE, level=0)
    if tag == "li":
        return replace(place, kind=Kind.LIST_ITEM, level=max(outer.list_depth, 1))
    if tag in ("td", "th"):
        # An e-mail lays its paragraphs out in a table.
        is_layout = len(element.findall("p")) > 1
        return replace(place, kind=Kind.PARAGRAPH if is_layout else Kind.TABLE_CELL, level=0)
    return place


def _number_items(items: etree._Element) -> None:
    """Writes each item's bullet or number into its attribute data-marker."""
    number = _whole_number(items.get("start"), 1)
    for item in items.iterchildren("li"):
        number = _whole_number(item.get("value"), number)
        style = items.get("type", "1")
        label = chr(ord(style) + (number - 1) % 26) if style in ("a", "A") else number
        item.set("data-marker", f"{label}." if items.tag == "ol" else "•")
        number += 1


def _whole_number(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"[0-9]{1,6}", text) else default
