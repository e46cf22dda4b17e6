"""Giving a letter back: in its own layout where the format allows it, otherwise as a clean document."""

from collections.abc import Sequence
from dataclasses import replace

from simplify_engine.errors import BadInput
from simplify_engine.formats import docx, odt, reading
from simplify_engine.formats.blocks import Block, File, Kind
from simplify_engine.formats.clean.arranging import arrange
from simplify_engine.formats.clean.html import as_html
from simplify_engine.formats.clean.opendocument import as_odt
from simplify_engine.formats.clean.plain import as_markdown, as_text
from simplify_engine.formats.clean.word import as_docx
from simplify_engine.formats.libreoffice import convert
from simplify_engine.i18n import gettext as _

_CLEAN = {".docx": as_docx, ".odt": as_odt, ".html": as_html, ".txt": as_text, ".md": as_markdown}
_EDITABLE = {".docx": (docx.read, docx.write), ".odt": (odt.read, odt.write)}
_OWN_LAYOUT = {".docx": ".docx", ".doc": ".docx", ".rtf": ".docx", ".odt": ".odt"}


def suffixes(original_name: str) -> list[str]:
    """The formats that can be made from this original, the one that keeps its layout first."""
    return sorted(_CLEAN, key=lambda suffix: not keeps_layout(original_name, suffix))


def keeps_layout(original_name: str, suffix: str) -> bool:
    return _OWN_LAYOUT.get(reading.suffix_of(original_name)) == suffix.lower()


def editable(original: File) -> File | None:
    """The original as the DOCX or ODT into which edits are written, if its layout can be kept."""
    suffix = _OWN_LAYOUT.get(reading.suffix_of(original.name))
    if suffix is None:
        return None
    return original if reading.suffix_of(original.name) == suffix else convert(original, suffix)


def in_written_order(original_name: str, blocks: Sequence[Block]) -> list[Block]:
    """The notes come last. In a Word or Writer file the real ones do already, and other text cannot join them."""
    if reading.suffix_of(original_name) in _OWN_LAYOUT:
        return list(blocks)
    return sorted(blocks, key=lambda block: block.kind is Kind.FOOTNOTE)


def write(original: File, blocks: Sequence[Block], suffix: str, *, tracked: bool = False) -> bytes:
    """The letter as it should read now, ready to send, or with the edits as tracked changes.

    `blocks` are those read from the original, with their new text and in their new order. One without text is
    dropped, and one without an anchor is added.
    """
    suffix = suffix.lower()
    if suffix not in _CLEAN:
        raise BadInput(_("Klaartaal can save a letter as {suffixes}.").format(suffixes=", ".join(_CLEAN)))
    if tracked and suffix not in _EDITABLE:
        raise BadInput(_("Only .docx and .odt files can show tracked changes."))
    if keeps_layout(original.name, suffix) and (source := editable(original)):
        return _EDITABLE[suffix][1](source.data, blocks, tracked=tracked)
    blocks = in_written_order(original.name, blocks)
    return _clean_with_changes(original, blocks, suffix) if tracked else _CLEAN[suffix](arrange(blocks))


def _clean_with_changes(original: File, blocks: Sequence[Block], suffix: str) -> bytes:
    """Makes a clean document of the original text, and edits that."""
    read, edit = _EDITABLE[suffix]
    edited = {block.anchor: block for block in blocks}
    # A kind that the editor corrected is no change to the letter.
    unedited = [replace(edited.get(each.anchor, each), text=each.text) for each in reading.read(original).blocks]
    before = arrange(in_written_order(original.name, unedited))
    clean = _CLEAN[suffix](before)
    anchors = {old.anchor: new.anchor for old, new in zip(before, read(clean).blocks, strict=True)}
    after = [replace(block, anchor=anchors.pop(block.anchor, "")) for block in arrange(blocks)]
    dropped = [replace(block, text="", anchor=anchors[block.anchor]) for block in before if block.anchor in anchors]
    return edit(clean, after + dropped, tracked=True)
