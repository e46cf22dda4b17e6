"""The OpenDocument names that several modules need."""

from simplify_engine.formats.office.tree import Element, attributes, qualifier

_BASE = "urn:oasis:names:tc:opendocument:xmlns:"
office = qualifier(f"{_BASE}office:1.0")
text = qualifier(f"{_BASE}text:1.0")
style = qualifier(f"{_BASE}style:1.0")
table = qualifier(f"{_BASE}table:1.0")
draw = qualifier(f"{_BASE}drawing:1.0")
manifest = qualifier(f"{_BASE}manifest:1.0")
fo = qualifier(f"{_BASE}xsl-fo-compatible:1.0")
dc = qualifier("http://purl.org/dc/elements/1.1/")

P, H, SPAN, LINK = text("p"), text("h"), text("span"), text("a")
SPACES, TAB, LINE_BREAK = text("s"), text("tab"), text("line-break")
LIST, LIST_ITEM, NOTE, SECTION = text("list"), text("list-item"), text("note"), text("section")
TABLE, ROW, CELL = table("table"), table("table-row"), table("table-cell")
STYLE_NAME = text("style-name")
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"


def attributes_of(model: Element) -> dict[str, str]:
    """Those that a copy may have too."""
    return {name: value for name, value in attributes(model).items() if name not in (XML_ID, text("id"))}
