"""A letter as a new Word file."""

from collections.abc import Sequence

from lxml import etree

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.clean.arranging import Table, level_of, marker_of, with_tables
from simplify_engine.formats.clean.series import Lists, Series
from simplify_engine.formats.clean.templates import STYLES, template
from simplify_engine.formats.docx.names import NAMESPACE, w
from simplify_engine.formats.docx.numbering import SAMPLES
from simplify_engine.formats.docx.runs import add_text
from simplify_engine.formats.office.package import serialised, zipped
from simplify_engine.formats.office.tree import Element

_FIXED_PARTS = {
    "[Content_Types].xml": "docx-content-types.xml",
    "_rels/.rels": "docx-package.rels",
    "word/_rels/document.xml.rels": "docx-document.rels",
    "word/styles.xml": "docx-styles.xml",
    "word/settings.xml": "docx-settings.xml",
}
_FORMATS = {sample: name for name, sample in SAMPLES.items()} | {"1": "decimal", "": "bullet"}
_TEXT_WIDTH, _INDENT, _LETTER_WIDTH = 9072, 425, 125
"""In twentieths of a point."""


def as_docx(blocks: Sequence[Block]) -> bytes:
    document = etree.fromstring(template("docx-document.xml"))
    body, lists = document[0], Lists()
    for each in with_tables(blocks):
        if isinstance(each, Table):
            _add_table(body, each, lists)
        else:
            _add_paragraph(body, each, lists)
    body.append(body[0])  # The page setup comes last.
    parts = {name: template(source) for name, source in _FIXED_PARTS.items()}
    return zipped(parts | {"word/document.xml": serialised(document), "word/numbering.xml": _numbering(lists.series)})


def _add(parent: Element, name: str, **attributes: object) -> Element:
    return etree.SubElement(parent, w(name), {w(key): str(value) for key, value in attributes.items()})


def _add_paragraph(holder: Element, block: Block, lists: Lists) -> None:
    paragraph = _add(holder, "p")
    properties = _add(paragraph, "pPr")
    if style := f"Kop{level_of(block)}" if block.kind is Kind.HEADING else STYLES.get(block.kind):
        _add(properties, "pStyle", val=style)
    if marker := marker_of(block):
        series = lists.add(marker, block.kind, level_of(block) if block.kind is Kind.LIST_ITEM else 1)
        listing = _add(properties, "numPr")
        _add(listing, "ilvl", val=series.level - 1)
        _add(listing, "numId", val=series.number)
    add_text(_add(paragraph, "r"), block.text)


def _add_table(body: Element, table: Table, lists: Lists) -> None:
    element, rows = _add(body, "tbl"), table.rows
    properties, grid = _add(element, "tblPr"), _add(element, "tblGrid")
    _add(properties, "tblStyle", val="Tabelraster")
    _add(properties, "tblW", w=_TEXT_WIDTH, type="dxa")
    for _ in rows[0]:
        _add(grid, "gridCol", w=_TEXT_WIDTH // len(rows[0]))
    for cells in rows:
        row = _add(element, "tr")
        for blocks in cells:
            cell = _add(row, "tc")
            for block in blocks:
                _add_paragraph(cell, block, lists)
            if not blocks:
                _add(_add(_add(cell, "p"), "pPr"), "pStyle", val=STYLES[Kind.TABLE_CELL])
    # A table has no spacing of its own, and would join the next one.
    _add(_add(_add(body, "p"), "pPr"), "spacing", after=0, line=180, lineRule="exact")


def _numbering(all_series: list[Series]) -> bytes:
    root = etree.Element(w("numbering"), nsmap={"w": NAMESPACE})
    for series in all_series:
        definition = _add(root, "abstractNum", abstractNumId=series.number)
        for depth in range(series.level):
            level = _add(definition, "lvl", ilvl=depth)
            _add(level, "start", val=series.start)
            _add(level, "numFmt", val=_FORMATS[series.sample])
            _add(level, "lvlText", val=f"{series.prefix}{f'%{depth + 1}' if series.sample else ''}{series.suffix}")
            hanging = max(_INDENT, _LETTER_WIDTH * len(series.next_marker))
            _add(_add(level, "pPr"), "ind", left=_INDENT * depth + hanging, hanging=hanging)
    for series in all_series:
        _add(_add(root, "num", numId=series.number), "abstractNumId", val=series.number)
    return serialised(root)
