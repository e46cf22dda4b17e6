"""OpenDocument text files: reading them, and giving them back with only the edits changed."""

from simplify_engine.formats.blocks import Document
from simplify_engine.formats.odt.letter import Letter


def read(data: bytes) -> Document:
    return Document([paragraph.block for paragraph in Letter(data).paragraphs])
