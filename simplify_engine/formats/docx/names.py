"""The WordprocessingML names that several modules need, and reading their values."""

from simplify_engine.formats.office.tree import Element, child, qualifier

NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
w = qualifier(NAMESPACE)
mc = qualifier("http://schemas.openxmlformats.org/markup-compatibility/2006")

P, PPR, R, RPR, T = w("p"), w("pPr"), w("r"), w("rPr"), w("t")
TABLE, ROW, CELL = w("tbl"), w("tr"), w("tc")
CONTROL, TEXT_BOX, SECTION = w("sdt"), w("txbxContent"), w("sectPr")
FIELD_CHAR, FIELD_CODE, SIMPLE_FIELD = w("fldChar"), w("instrText"), w("fldSimple")
NOTE_MARKS = {w("footnoteReference"): "footnote", w("endnoteReference"): "endnote"}
ID, VAL = w("id"), w("val")
SPACE = "{http://www.w3.org/XML/1998/namespace}space"


def value(element: Element | None, *path: str) -> str | None:
    found = child(element, *map(w, path))
    return None if found is None else found.get(VAL)


def is_on(switch: Element) -> bool:
    return switch.get(VAL) not in ("0", "false", "off")


def note_key(mark: Element) -> str:
    return f"{NOTE_MARKS[mark.tag]}:{mark.get(ID)}"
