"""A letter as plain text or Markdown."""

import re
from collections.abc import Callable, Sequence

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.clean.arranging import Table, level_of, marker_of, with_tables

_CLOSE_TOGETHER = (Kind.LIST_ITEM, Kind.REFERENCE, Kind.FURNITURE)
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&#]|^[-+=:]", re.MULTILINE)
_LIKE_A_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)", re.MULTILINE)
_MARKDOWN_NUMBER = re.compile(r"\d{1,9}[.)]")


def as_text(blocks: Sequence[Block]) -> bytes:
    return _joined(blocks, _text, _text_table, _CLOSE_TOGETHER)


def as_markdown(blocks: Sequence[Block]) -> bytes:
    return _joined(blocks, _markdown, _markdown_table, (Kind.LIST_ITEM,))


def _joined(
    blocks: Sequence[Block], line: Callable[[Block], str], table: Callable[[Table], str], close: tuple[Kind, ...]
) -> bytes:
    parts, previous = [], None
    for each in with_tables(blocks):
        kind = None if isinstance(each, Table) else each.kind
        parts += ["\n" if kind is previous and kind in close else "\n\n"]
        parts += [table(each) if isinstance(each, Table) else line(each)]
        previous = kind
    return "".join([*parts[1:], "\n"]).encode()


def _text(block: Block) -> str:
    marker = marker_of(block)
    if block.kind is Kind.FOOTNOTE and marker:
        marker = f"[{marker}]"
    indent = "  " * (level_of(block) - 1) if block.kind is Kind.LIST_ITEM else ""
    return _hanging(f"{indent}{marker} " if marker else "", block.text)


def _text_table(table: Table) -> str:
    return "\n".join(" | ".join(" ".join(map(_text, cell)) for cell in row).rstrip(" |") for row in table.rows)


def _markdown(block: Block) -> str:
    marker = marker_of(block)
    if block.kind is Kind.HEADING:
        return f"{'#' * level_of(block)} {_escaped(_text(block), ' ')}"
    if block.kind is not Kind.LIST_ITEM:
        return _escaped(_text(block))
    indent = "    " * (level_of(block) - 1)
    if _MARKDOWN_NUMBER.fullmatch(marker):
        return _hanging(f"{indent}{marker} ", _escaped(block.text))
    is_bullet = not any(character.isalnum() for character in marker)
    return _hanging(f"{indent}- ", _escaped(block.text if is_bullet else f"{marker} {block.text}"))


def _markdown_table(table: Table) -> str:
    rows = [[_escaped(" ".join(map(_text, cell)), " ") for cell in row] for row in table.rows]
    rows.insert(1, ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _escaped(text: str, line_break: str = "  \n") -> str:
    escaped = _LIKE_A_NUMBER.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", text))
    return escaped.replace("\n", line_break)


def _hanging(start: str, text: str) -> str:
    return start + text.replace("\n", "\n" + " " * len(start))
