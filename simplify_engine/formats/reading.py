"""Reading a letter in any format that we know."""

from dataclasses import replace
from importlib import import_module
from pathlib import PurePath

from simplify_engine.errors import BadInput
from simplify_engine.formats import libreoffice, limits, signatures
from simplify_engine.formats.blocks import Document, File
from simplify_engine.formats.roles import assign_roles
from simplify_engine.i18n import gettext as _

# Modules by name, so that reading a text file does not load the PDF library.
_READERS = {
    ".docx": "docx",
    ".odt": "odt",
    ".pdf": "pdf",
    ".txt": "plain",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
}
_CONVERTED = (".doc", ".rtf")
_TEXT = (".txt", ".md", ".markdown", ".html", ".htm")
SUFFIXES = (*_READERS, *_CONVERTED)

# Word itself opens RTF under the name .doc, and case systems count on that.
_ALSO_HOLDS = {".doc": ".rtf", ".htm": ".html"}


def suffix_of(name: str) -> str:
    return PurePath(name.strip()).suffix.lower()


def modules_for(suffix: str) -> list[str]:
    """What reading such a file imports."""
    return [_reader_of(suffix), *(["charset_normalizer"] if suffix in _TEXT else [])]


def _reader_of(suffix: str) -> str:
    return f"{__package__}.{_READERS['.docx' if suffix in _CONVERTED else suffix]}"


def read(file: File) -> Document:
    """The letter's blocks, each with its role. For a file from outside, use `contained.read_contained`."""
    screen(file)
    if suffix_of(file.name) in _CONVERTED:
        file = libreoffice.convert(file, ".docx")
    document: Document = import_module(_reader_of(suffix_of(file.name))).read(file.data)
    if not document.blocks:
        raise BadInput(_("The file holds no text that can be read."))
    limits.check_length(sum(len(block.text) for block in document.blocks))
    return replace(document, blocks=assign_roles(document.blocks))


def screen(file: File) -> None:
    """Raises BadInput for what can be refused at once, without parsing the file."""
    check_name_and_size(file.name, len(file.data))
    signatures.check_whole_and_open(file.data)
    suffix, real = suffix_of(file.name), signatures.real_suffix(file.data)
    if real is not None or suffix not in _TEXT:
        check_real_suffix(suffix, real)


def check_real_suffix(suffix: str, real: str | None) -> None:
    if real is None:
        raise BadInput(_("The name ends in {suffix}, but this is not a {suffix} file.").format(suffix=suffix))
    if real in (suffix, _ALSO_HOLDS.get(suffix)):
        return
    if real in (*SUFFIXES, ".zip"):
        message = _("The name ends in {suffix}, but this is a {real} file. Make the name end in {real}.")
    else:
        message = _("The name ends in {suffix}, but this is a {real} file. Klaartaal cannot read those.")
    raise BadInput(message.format(suffix=suffix, real=real))


def check_name_and_size(name: str, size: int) -> None:
    suffix = suffix_of(name)
    if suffix not in SUFFIXES:
        message = _("Klaartaal cannot read this kind of file. Use one of these: {suffixes}.")
        raise BadInput(message.format(suffixes=", ".join(SUFFIXES)))
    if not size:
        raise BadInput(_("The file is empty."))
    limits.check_size(size, limits.MAX_TEXT_BYTES if suffix in _TEXT else limits.MAX_FILE_BYTES)
