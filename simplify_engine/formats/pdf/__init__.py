"""Reading PDF: lines from the text layer or from OCR, then furniture, reading order and paragraphs."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pypdfium2 as pdfium

from simplify_engine.errors import BadInput, Unavailable
from simplify_engine.formats import limits
from simplify_engine.formats.blocks import Document
from simplify_engine.formats.pdf.assembly import assemble
from simplify_engine.formats.pdf.lines import Page
from simplify_engine.formats.pdf.opening import open_pdf
from simplify_engine.formats.pdf.pictures import Box, may_hold_text, wide_pictures
from simplify_engine.formats.pdf.text_layer import picture_share, read_text_layer
from simplify_engine.i18n import gettext as _

_LITTLE_TEXT = 300
"""Characters. A scan may still have a stamp or a header as text."""
_MOSTLY_PICTURE = 0.4


def read(data: bytes) -> Document:
    with open_pdf(data) as document:
        pages, scans, pictures, characters = [], [], {}, 0
        for index in range(len(document)):
            with closing(document[index]) as source:
                pages.append(page := read_text_layer(source, index + 1))
                length = sum(len(line.text) for line in page.lines)
                limits.check_length(characters := characters + length)
                if length < _LITTLE_TEXT and _is_scan(source, page):
                    scans.append(page)
                if page.lines and not page.ocr and (wide := wide_pictures(source, page)):
                    pictures[page.number] = wide
        unread = _read_scans(document, scans, pages) if scans else ()
        unread = tuple(sorted({*unread, *_partly_read(document, pages, pictures)}))
    return Document(assemble(pages), unread)


def _partly_read(document: pdfium.PdfDocument, pages: list[Page], pictures: dict[int, list[Box]]) -> Iterator[int]:
    """The numbers of the typed pages whose pictures may hold text. Past the limit, all that have a wide one."""
    for count, number in enumerate(number for number in pictures if not pages[number - 1].ocr):
        with closing(document[number - 1]) as source:
            if count >= limits.MAX_PICTURE_PAGES or may_hold_text(source, pages[number - 1], pictures[number]):
                yield number


def _is_scan(source: pdfium.PdfPage, page: Page) -> bool:
    if page.lines:
        return not page.ocr and picture_share(source) > _MOSTLY_PICTURE
    return bool(pdfium.raw.FPDFPage_CountObjects(source))


def _read_scans(document: pdfium.PdfDocument, scans: list[Page], pages: list[Page]) -> tuple[int, ...]:
    """Puts what OCR finds in `pages`, and returns the numbers of the pages on which it finds nothing."""
    from simplify_engine.formats.pdf import ocr

    if len(scans) > limits.MAX_OCR_PAGES:
        message = _("The file has too many scanned pages. The limit is {limit}.")
        raise BadInput(message.format(limit=limits.MAX_OCR_PAGES))
    numbers = [page.number for page in scans if not ocr.is_blank(document[page.number - 1])]
    if numbers and not ocr.is_installed():
        if not any(page.lines for page in pages):
            raise Unavailable(_("This is a scan. To read it, install Tesseract with Dutch (tesseract-ocr-nld)."))
        return tuple(numbers)
    unread, workers = [], min(os.cpu_count() or 1, 4)
    with ThreadPoolExecutor(workers) as pool:
        # A few at a time, since a picture takes 9 MB and only this thread may use PDFium.
        for start in range(0, len(numbers), workers):
            batch = numbers[start : start + workers]
            for page in pool.map(ocr.recognise, [ocr.photograph(document[number - 1]) for number in batch], batch):
                stored = pages[page.number - 1]
                if _letters(page) > 1.2 * _letters(stored):
                    pages[page.number - 1] = page
                elif not page.lines:
                    unread.append(page.number)
    return tuple(unread)


def _letters(page: Page) -> int:
    return sum(sum(map(str.isalpha, line.text)) for line in page.lines)
