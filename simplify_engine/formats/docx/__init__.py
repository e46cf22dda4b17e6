"""Word files: reading them, and giving them back with only the edits changed."""

from collections.abc import Sequence

from simplify_engine.formats.blocks import Block, Document
from simplify_engine.formats.docx.fields import unfold
from simplify_engine.formats.docx.identifiers import make_unique
from simplify_engine.formats.docx.letter import Letter
from simplify_engine.formats.docx.markup import WordMarkup
from simplify_engine.formats.docx.privacy import scrub
from simplify_engine.formats.docx.tracking import copy_moved_notes, number_changes
from simplify_engine.formats.office.editing import apply_edits


def read(data: bytes) -> Document:
    return Document([paragraph.block for paragraph in Letter(data).paragraphs])


def write(original: bytes, blocks: Sequence[Block], *, tracked: bool = False) -> bytes:
    letter = Letter(original)
    apply_edits(WordMarkup(letter.styles, tracked=tracked), letter.body, letter.paragraphs, blocks)
    roots = [letter.package.xml(name) for name in letter.parts]
    for root in roots:
        unfold(root)
    if tracked:
        copy_moved_notes(letter.body, letter.notes)
        number_changes(roots)
    make_unique(roots)
    scrub(letter)
    return letter.package.save()
