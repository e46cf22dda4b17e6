"""Finding the parts of a Word file by their relationships, since their names are free."""

import posixpath
from urllib.parse import unquote

from simplify_engine.formats.docx.names import NAMESPACE, w
from simplify_engine.formats.office.package import Package, mislabelled
from simplify_engine.formats.office.tree import Element

_STRICT = b'"http://purl.oclc.org/ooxml/wordprocessingml/main"'
_TRANSITIONAL = f'"{NAMESPACE}"'.encode()


def relationships_name(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def kind_of(relationship: Element) -> str:
    return relationship.get("Type", "").rpartition("/")[2]


class WordPackage(Package):
    """Strict OOXML is the same vocabulary in another namespace: it is read as the usual one, and saved as it was."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data, ".docx")
        self._strict = False
        self._spellings = {unquote(name).lower(): name for name in self.names}
        self.main = next(iter(self.related("", "officeDocument")), "")
        if not self.main or self.xml(self.main).tag != w("document"):
            raise mislabelled(".docx")

    def relationships(self, part: str) -> list[Element]:
        name = relationships_name(part)
        return list(self.xml(name)) if name in self else []

    def target(self, part: str, relationship: Element) -> str | None:
        """The part that the relationship points to, if it is in this file."""
        return self.find(posixpath.join("/", posixpath.dirname(part), relationship.get("Target", "")))

    def find(self, path: str) -> str | None:
        return self._spellings.get(posixpath.normpath(unquote(path)).lstrip("/").lower())

    def related(self, part: str, kind: str) -> list[str]:
        targets = (self.target(part, each) for each in self.relationships(part) if kind_of(each) == kind)
        return list(dict.fromkeys(filter(None, targets)))

    def companion(self, kind: str) -> Element | None:
        """The document's styles, numbering, settings, footnotes or endnotes."""
        return next(map(self.xml, self.related(self.main, kind)), None)

    def _parse(self, data: bytes) -> Element:
        self._strict |= _STRICT in data
        return super()._parse(data.replace(_STRICT, _TRANSITIONAL))

    def _current(self, name: str) -> bytes:
        data = super()._current(name)
        return data.replace(_TRANSITIONAL, _STRICT) if self._strict else data
