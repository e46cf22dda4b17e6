"""One function for each format. Each gives its files by suffix."""

import csv
import json
import re
from collections.abc import Callable, Sequence
from io import BytesIO, StringIO
from typing import Any

from simplify_engine.corpus.export.records import Record
from simplify_engine.corpus.pairs import DOCUMENT, EDITED, ENGINE, SIMPLE, SOURCE
from simplify_engine.corpus.spreadsheet import defused
from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _

Files = dict[str, bytes]

_LONGEST_CELL = 32_767
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


def _csv(records: Sequence[Record]) -> Files:
    """As Amsterdam's file: these three columns, commas, CRLF and no byte order mark."""
    rows = ([record.document, defused(record.source), defused(record.simple)] for record in records)
    writer = csv.writer(out := StringIO())
    writer.writerow([DOCUMENT.name, SOURCE.name, SIMPLE.name])
    writer.writerows(rows)
    return {".csv": out.getvalue().encode()}


def _json_lines(records: Sequence[Record]) -> Files:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    return {".jsonl": "".join(f"{encode(record._asdict())}\n" for record in records).encode()}


def _workbook(records: Sequence[Record]) -> Files:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, NamedStyle

    book = Workbook(write_only=True)
    book.add_named_style(NamedStyle("sentence", number_format="@", alignment=Alignment(vertical="top", wrap_text=True)))
    sheet = book.create_sheet("Pairs")
    sheet.freeze_panes = "A2"
    for column, width in zip("ABCDE", (13, 70, 70, 12, 12), strict=True):
        sheet.column_dimensions[column].width = width

    def as_text(text: str) -> Any:
        # A workbook reads _x0041_ as an A, and would run what starts with an equals sign.
        cell = WriteOnlyCell(sheet, re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text))
        cell.data_type, cell.style = "s", "sentence"
        return cell

    if any(len(text) > _LONGEST_CELL for record in records for text in (record.source, record.simple)):
        raise BadInput(_("A text is too long for a cell in Excel. Choose CSV or JSON Lines."))
    sheet.append([DOCUMENT.name, SOURCE.name, SIMPLE.name, ENGINE.name, EDITED.name])
    for record in records:
        draft = [as_text(record.engine), record.edited] if record.engine else []
        sheet.append([record.document, as_text(record.source), as_text(record.simple), *draft])
    book.save(out := BytesIO())
    return {".xlsx": out.getvalue()}


def _translation_memory(records: Sequence[Record]) -> Files:
    """TMX 1.4. "simple" is a registered variant of any language."""
    from lxml.etree import Element, SubElement, tostring

    root = Element("tmx", version="1.4")
    tool = {"creationtool": "Klaartaal", "creationtoolversion": "1", "o-tmf": "Klaartaal"}
    SubElement(root, "header", tool, segtype="sentence", adminlang="en", srclang="nl", datatype="plaintext")
    body = SubElement(root, "body")
    for record in records:
        unit = SubElement(body, "tu", tuid=str(record.id))
        for name, value in (("document", record.document), ("origin", record.origin), ("engine", record.engine)):
            if value:
                SubElement(unit, "prop", type=f"x-{name}").text = str(value)
        for language, text in (("nl", record.source), ("nl-simple", record.simple)):
            SubElement(SubElement(unit, "tuv", {_LANGUAGE: language}), "seg").text = text
    return {".tmx": tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)}


def _parallel_text(records: Sequence[Record]) -> Files:
    return {
        ".complex.txt": "".join(f"{record.source}\n" for record in records).encode(),
        ".simple.txt": "".join(f"{record.simple}\n" for record in records).encode(),
    }


WRITERS: dict[str, Callable[[Sequence[Record]], Files]] = {
    "csv": _csv,
    "jsonl": _json_lines,
    "xlsx": _workbook,
    "tmx": _translation_memory,
    "text": _parallel_text,
}
