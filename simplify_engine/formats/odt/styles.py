"""What an OpenDocument style says, itself or through its parents."""

import re
from collections.abc import Iterator

from lxml import etree

from simplify_engine.formats.odt.names import fo, office, style, text
from simplify_engine.formats.office.tree import Element, child, copy_of, number

_HEADING = re.compile(r"(?:heading|kop)(?:_20_| )?([1-9])|title|titel", re.IGNORECASE)
_MAX_INHERITANCE = 30
_PAGE_STYLE, _BREAK = style("master-page-name"), fo("break-before")
_EMPHASIS = (
    fo("font-weight"),
    fo("font-style"),
    fo("background-color"),
    style("text-underline-style"),
    style("text-position"),
)


class Styles:
    """The common styles together with the automatic ones of one part, whose names the other part uses too."""

    def __init__(self, common: Element | None, part: Element) -> None:
        self._groups = groups = (child(common, office("styles")), child(part, office("automatic-styles")))
        elements = [each for group in groups if group is not None for each in group]
        self._styles = {(each.get(style("family")), each.get(style("name"))): each for each in elements}
        self.outline = next((each for each in elements if each.tag == text("outline-style")), None)
        self.hide_text = any(each.get(text("display")) for element in elements for each in element)
        self._heading_levels: dict[str | None, int] = {}

    def lineage(self, family: str | None, name: str | None) -> Iterator[Element]:
        for _ in range(_MAX_INHERITANCE):
            if name is None or (element := self._styles.get((family, name))) is None:
                return
            yield element
            name = element.get(style("parent-style-name"))

    def text_property(self, family: str, name: str | None, attribute: str) -> str | None:
        groups = (child(each, style("text-properties")) for each in self.lineage(family, name))
        return next((found for group in groups if group is not None and (found := group.get(attribute))), None)

    def emphasises(self, name: str | None) -> bool:
        values = (self.text_property("text", name, attribute) for attribute in _EMPHASIS)
        return any(value not in (None, "normal", "none", "transparent", "0% 100%") for value in values)

    def heading_level(self, name: str | None) -> int:
        if name not in self._heading_levels:
            self._heading_levels[name] = self._heading_level(name)
        return self._heading_levels[name]

    def list_style(self, name: str | None) -> Element | None:
        return next(self.lineage(None, name), None)

    def list_style_name(self, paragraph_style: str | None) -> str | None:
        names = (each.get(style("list-style-name")) for each in self.lineage("paragraph", paragraph_style))
        return next((name for name in names if name is not None), None)

    def starts_page(self, name: str | None) -> bool:
        """Whether a paragraph in this style begins a page. The first page's letterhead often hangs on one."""
        own = self._styles.get(("paragraph", name))
        return own is not None and (
            bool(own.get(_PAGE_STYLE)) or any(each.get(_BREAK) in ("page", "column") for each in own)
        )

    def without_page_start(self, name: str) -> str:
        own, derived = self._styles["paragraph", name], f"{name}_continued"
        if ("paragraph", derived) not in self._styles:
            copy = self._styles["paragraph", derived] = copy_of(own)
            etree.strip_attributes(copy, _PAGE_STYLE, _BREAK, style("display-name"))
            copy.set(style("name"), derived)
            own.addnext(copy)
        return derived

    def heading(self, level: int) -> str:
        """The name of the style for headings of this level. If the file has none, it gets one in its own font."""
        name = f"Heading_20_{level}"
        group = next((group for group in self._groups if group is not None), None)
        if ("paragraph", name) not in self._styles and group is not None:
            attributes = {"name": name, "display-name": f"Heading {level}", "family": "paragraph"}
            attributes |= {"parent-style-name": "Standard", "default-outline-level": str(level)}
            new = etree.SubElement(group, style("style"), {style(key): value for key, value in attributes.items()})
            etree.SubElement(new, style("paragraph-properties"), {fo("keep-with-next"): "always"})
            etree.SubElement(new, style("text-properties"), {fo("font-weight"): "bold"})
            self._styles["paragraph", name] = new
        return name

    def _heading_level(self, name: str | None) -> int:
        for each in self.lineage("paragraph", name):
            if (level := each.get(style("default-outline-level"))) is not None:
                return number(level)
            if match := _HEADING.fullmatch(each.get(style("name"), "")):
                return number(match[1], 1)
        return 0
