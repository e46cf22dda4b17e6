"""Reading a letter in any format that we know."""

from importlib import import_module
from pathlib import PurePath

from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import Document, File
from simplify_engine.i18n import gettext as _

_READERS = {".docx": "docx", ".odt": "odt", ".txt": "plain", ".md": "plain"}
SUFFIXES = tuple(_READERS)


def screen(file: File) -> None:
    if PurePath(file.name).suffix.lower() not in SUFFIXES:
        raise BadInput(_("Klaartaal cannot read this kind of file."))


def read(file: File) -> Document:
    screen(file)
    document: Document = import_module(f"simplify_engine.formats.{_READERS[PurePath(file.name).suffix.lower()]}").read(
        file.data
    )
    return document
