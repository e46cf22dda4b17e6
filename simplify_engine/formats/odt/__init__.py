"""OpenDocument text files: reading them, and giving them back with only the edits changed."""

from collections.abc import Sequence

from simplify_engine.formats.blocks import Block, Document
from simplify_engine.formats.odt.letter import Letter
from simplify_engine.formats.odt.markup import WriterMarkup
from simplify_engine.formats.odt.privacy import scrub
from simplify_engine.formats.office.editing import apply_edits


def read(data: bytes) -> Document:
    return Document([paragraph.block for paragraph in Letter(data).paragraphs])


def write(original: bytes, blocks: Sequence[Block], *, tracked: bool = False) -> bytes:
    letter = Letter(original)
    apply_edits(WriterMarkup(letter.body, letter.styles, tracked=tracked), letter.body, letter.paragraphs, blocks)
    scrub(letter)
    return letter.package.save()
