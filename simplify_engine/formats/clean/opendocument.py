"""A letter as a new ODT."""

from collections.abc import Sequence

from lxml import etree

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.clean.arranging import Table, level_of, marker_of, with_tables
from simplify_engine.formats.clean.series import Lists, Series
from simplify_engine.formats.clean.templates import STYLES, template
from simplify_engine.formats.odt.names import (
    CELL,
    LIST,
    LIST_ITEM,
    ROW,
    STYLE_NAME,
    TABLE,
    XML_ID,
    H,
    P,
    style,
    table,
    text,
)
from simplify_engine.formats.odt.parts import MANIFEST
from simplify_engine.formats.odt.pieces import add_text
from simplify_engine.formats.office.package import serialised, zipped
from simplify_engine.formats.office.tree import Element

_INDENT = 21
"""In points."""


def as_odt(blocks: Sequence[Block]) -> bytes:
    content = etree.fromstring(template("odt-content.xml"))
    styles, body, lists = content[0], content[1][0], Lists()
    for each in with_tables(blocks):
        if isinstance(each, Table):
            _add_table(body, each, lists)
        else:
            _add_paragraph(body, each, lists)
    styles.extend(map(_list_style, lists.series))
    return zipped(
        {
            "mimetype": b"application/vnd.oasis.opendocument.text",
            MANIFEST: template("odt-manifest.xml"),
            "styles.xml": template("odt-styles.xml"),
            "content.xml": serialised(content),
        }
    )


def _add_paragraph(holder: Element, block: Block, lists: Lists) -> None:
    if marker := marker_of(block):
        holder = _add_item(
            holder, lists.add(marker, block.kind, level_of(block) if block.kind is Kind.LIST_ITEM else 1)
        )
    if block.kind is Kind.HEADING:
        level = str(level_of(block))
        paragraph = etree.SubElement(holder, H, {STYLE_NAME: f"Heading_20_{level}", text("outline-level"): level})
    else:
        paragraph = etree.SubElement(holder, P, {STYLE_NAME: STYLES.get(block.kind, "Standard")})
    add_text(paragraph, block.text)


def _add_item(holder: Element, series: Series) -> Element:
    name = f"Lijst{series.number}"
    items = next(holder.iterchildren(reversed=True), None)
    if items is not None and items.get(STYLE_NAME) == name:
        for _ in range(series.level - 1):
            items = items[0][0]
        return etree.SubElement(items, LIST_ITEM)
    link = XML_ID if series.length == 1 else text("continue-list")
    items = etree.SubElement(holder, LIST, {STYLE_NAME: name, link: name})
    for _ in range(series.level - 1):
        items = etree.SubElement(etree.SubElement(items, LIST_ITEM), LIST)
    return etree.SubElement(items, LIST_ITEM)


def _add_table(body: Element, grid: Table, lists: Lists) -> None:
    element, rows = etree.SubElement(body, TABLE, {table("style-name"): "Tabel"}), grid.rows
    etree.SubElement(element, table("table-column"), {table("number-columns-repeated"): str(len(rows[0]))})
    for cells in rows:
        row = etree.SubElement(element, ROW)
        for blocks in cells:
            cell = etree.SubElement(row, CELL, {table("style-name"): "Cel"})
            for block in blocks:
                _add_paragraph(cell, block, lists)


def _list_style(series: Series) -> Element:
    element = etree.Element(text("list-style"), {style("name"): f"Lijst{series.number}"})
    if not series.sample and len(series.prefix) == 1:
        level = etree.SubElement(element, text("list-level-style-bullet"), {text("bullet-char"): series.prefix})
    else:
        shape = {"num-format": series.sample, "num-prefix": series.prefix, "num-suffix": series.suffix}
        level = etree.SubElement(element, text("list-level-style-number"), {style(key): shape[key] for key in shape})
        level.set(text("start-value"), str(series.start))
    level.set(text("level"), str(series.level))
    distances = {"space-before": _INDENT * (series.level - 1), "min-label-width": _INDENT, "min-label-distance": 4}
    etree.SubElement(level, style("list-level-properties"), {text(key): f"{distances[key]}pt" for key in distances})
    return element
