"""What a Word style says, itself or through the styles that it is based on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lxml import etree

from simplify_engine.formats.docx.names import NAMESPACE, PPR, RPR, VAL, is_on, value, w
from simplify_engine.formats.office.tree import Element, child, number

_HEADING = re.compile(r"(?:heading|kop) ?([1-9])|title|titel", re.IGNORECASE)
_MAX_INHERITANCE = 30
_BODY_TEXT_LEVEL = 9
_NEW_HEADING = (
    '<w:style xmlns:w="{namespace}" w:type="paragraph" w:styleId="Heading{level}"><w:name w:val="heading {level}"/>'
    '<w:qFormat/><w:pPr><w:keepNext/><w:outlineLvl w:val="{outline}"/></w:pPr><w:rPr><w:b/></w:rPr></w:style>'
)


@dataclass(frozen=True)
class Style:
    heading_level: int = 0
    list_id: str | None = None
    list_level: str | None = None
    hidden: bool = False


def heading_level(outline_level: str) -> int:
    level = number(outline_level, _BODY_TEXT_LEVEL)
    return level + 1 if 0 <= level < _BODY_TEXT_LEVEL else 0


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._root = root
        styles = [] if root is None else list(root.iterchildren(w("style")))
        self._elements = {style.get(w("styleId"), ""): style for style in styles}
        self._resolved: dict[str | None, Style] = {}
        self.hide_text = root is not None and next(root.iter(w("vanish")), None) is not None

    def __getitem__(self, style_id: str | None) -> Style:
        if style_id not in self._resolved:
            self._resolved[style_id] = self._resolve(style_id)
        return self._resolved[style_id]

    def heading(self, level: int) -> str:
        """The id of the style for headings of this level. If the file has none, it gets one in its own font."""
        style_id = self._named(f"heading {level}") or f"Heading{level}"
        if style_id not in self._elements and self._root is not None:
            style = etree.fromstring(_NEW_HEADING.format(namespace=NAMESPACE, level=level, outline=level - 1))
            if base := self._named("normal"):
                style.insert(1, etree.Element(w("basedOn"), {VAL: base}))
            self._root.append(style)
            self._elements[style_id] = style
        return style_id

    def _named(self, name: str) -> str | None:
        """A built-in style's name is English in every language. Its id is not."""
        return next((key for key, each in self._elements.items() if (value(each, "name") or "").lower() == name), None)

    def _resolve(self, style_id: str | None) -> Style:
        lineage = list(self._lineage(style_id))

        def inherited(*path: str) -> str | None:
            return next((found for style in lineage if (found := value(style, *path)) is not None), None)

        switches = (child(style, RPR, w("vanish")) for style in lineage)
        return Style(
            heading_level=self._heading_level(style_id, lineage),
            list_id=inherited("pPr", "numPr", "numId"),
            list_level=inherited("pPr", "numPr", "ilvl"),
            hidden=next((is_on(switch) for switch in switches if switch is not None), False),
        )

    def _lineage(self, style_id: str | None) -> Iterator[Element]:
        for _ in range(_MAX_INHERITANCE):
            if style_id not in self._elements:
                return
            yield self._elements[style_id]
            style_id = value(self._elements[style_id], "basedOn")

    @staticmethod
    def _heading_level(style_id: str | None, lineage: list[Element]) -> int:
        for style in lineage:
            if level := value(child(style, PPR), "outlineLvl"):
                return heading_level(level)
            if match := _HEADING.fullmatch(value(style, "name") or ""):
                return number(match[1], 1)
        match = _HEADING.fullmatch(style_id or "")
        return number(match[1], 1) if match else 0
