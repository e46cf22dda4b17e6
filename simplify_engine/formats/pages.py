"""Pictures of a letter's original pages. The work happens in child processes, so any thread may ask."""

from io import BytesIO

from simplify_engine.errors import BadInput
from simplify_engine.formats import libreoffice
from simplify_engine.formats.blocks import File
from simplify_engine.formats.contained import call_contained
from simplify_engine.formats.reading import suffix_of
from simplify_engine.i18n import gettext as _

LONGEST_SIDE = 1600
"""Of a picture, in pixels."""
_LIBRARIES = ("simplify_engine.formats.pdf.opening", "PIL.PngImagePlugin")


def as_pdf(file: File) -> bytes | None:
    """None for formats without pages, and for office files if LibreOffice is not installed."""
    suffix = suffix_of(file.name)
    if suffix == ".pdf":
        return file.data
    if suffix in libreoffice.SUFFIXES and libreoffice.program():
        return call_contained(_convert, file.data)
    return None


def count(pdf: bytes) -> int:
    return int(call_contained(_count, pdf, preload=_LIBRARIES))


def render(pdf: bytes, number: int) -> bytes:
    """The page with this number, from 1, as a PNG."""
    return call_contained(_render, pdf, number, preload=_LIBRARIES)


def _convert(data: bytes) -> bytes:
    return libreoffice.convert(File("letter", data), ".pdf").data


def _count(pdf: bytes) -> bytes:
    from simplify_engine.formats.pdf.opening import open_pdf

    with open_pdf(pdf) as document:
        return str(len(document)).encode()


def _render(pdf: bytes, number: int) -> bytes:
    from simplify_engine.formats.pdf.opening import open_pdf

    with open_pdf(pdf) as document:
        if not 1 <= number <= len(document):
            raise BadInput(_("The file has no page {number}.").format(number=number))
        page, picture = document[number - 1], BytesIO()
        page.render(scale=(LONGEST_SIDE - 1) / max(page.get_size())).to_pil().save(picture, "PNG", compress_level=3)
        return picture.getvalue()
