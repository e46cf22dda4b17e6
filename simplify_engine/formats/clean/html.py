"""A letter as one web page that needs no other files."""

from collections.abc import Iterable, Sequence

from lxml import etree

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.clean.arranging import Table, level_of, marker_of, title_of, with_tables
from simplify_engine.formats.clean.series import Lists, Series
from simplify_engine.formats.clean.templates import template
from simplify_engine.formats.office.tree import Element, append_text


def as_html(blocks: Sequence[Block]) -> bytes:
    page = etree.Element("html", lang="nl")
    head = etree.SubElement(page, "head")
    etree.SubElement(head, "meta", charset="utf-8")
    etree.SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    etree.SubElement(head, "title").text = title_of(blocks)
    etree.SubElement(head, "style").text = template("letter.css").decode()
    _add_blocks(etree.SubElement(etree.SubElement(page, "body"), "main"), with_tables(blocks))
    return etree.tostring(page, method="html", encoding="utf-8", doctype="<!DOCTYPE html>", pretty_print=True)


def _add_blocks(holder: Element, blocks: Iterable[Block | Table]) -> None:
    lists = Lists()
    open_lists: list[tuple[Series, Element]] = []
    for block in blocks:
        if isinstance(block, Block) and block.kind is Kind.LIST_ITEM:
            _add_item(holder, block, lists.add(marker_of(block), block.kind, level_of(block)), open_lists)
            continue
        open_lists.clear()
        if isinstance(block, Table):
            _add_table(holder, block)
        elif block.kind is Kind.HEADING:
            _add_text(etree.SubElement(holder, f"h{level_of(block)}"), f"{block.marker} {block.text}".strip())
        else:
            paragraph = etree.SubElement(holder, "p", {"class": block.kind.value})
            if block.marker:
                etree.SubElement(paragraph, "sup" if block.kind is Kind.FOOTNOTE else "span").text = block.marker
            _add_text(paragraph, f" {block.text}" if block.marker else block.text)


def _add_item(holder: Element, block: Block, series: Series, open_lists: list[tuple[Series, Element]]) -> None:
    while open_lists and open_lists[-1][0] is not series and open_lists[-1][0].level >= series.level:
        open_lists.pop()
    is_bullet = not any(character.isalnum() for character in block.marker)
    is_usual = bool(series.sample) and (series.prefix, series.suffix) == ("", ".")
    if not open_lists or open_lists[-1][0] is not series:
        counting = {"type": series.sample, "start": str(series.start + series.length - 1)} if is_usual else {}
        parent = open_lists[-1][1][-1] if open_lists else holder
        open_lists.append((series, etree.SubElement(parent, "ul" if is_bullet else "ol", counting)))
    item = etree.SubElement(open_lists[-1][1], "li")
    if not is_bullet and not is_usual:
        # A browser cannot count in this way by itself.
        etree.SubElement(item, "span", {"class": "marker"}).text = block.marker
        append_text(item, " ")
    _add_text(item, block.text)


def _add_table(holder: Element, table: Table) -> None:
    element = etree.SubElement(holder, "table")
    for cells in table.rows:
        row = etree.SubElement(element, "tr")
        for cell in cells:
            _add_blocks(etree.SubElement(row, "td"), cell)


def _add_text(element: Element, text: str) -> None:
    first, *lines = text.split("\n")
    append_text(element, first)
    for line in lines:
        etree.SubElement(element, "br").tail = line
