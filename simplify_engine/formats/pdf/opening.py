"""Opening a PDF with PDFium."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Lock

import pypdfium2 as pdfium

from simplify_engine.errors import BadInput
from simplify_engine.formats import limits, signatures
from simplify_engine.i18n import gettext as _

# PDFium allows one thread at a time, even on different documents.
_ONE_AT_A_TIME = Lock()


@contextmanager
def open_pdf(data: bytes) -> Iterator[pdfium.PdfDocument]:
    try:
        with _ONE_AT_A_TIME, closing(pdfium.PdfDocument(data)) as document:
            if len(document) > limits.MAX_PAGES:
                message = _("The file has too many pages. The limit is {limit}.")
                raise BadInput(message.format(limit=limits.MAX_PAGES))
            yield document
    except pdfium.PdfiumError as error:
        locked = error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
        raise (signatures.encrypted() if locked else signatures.damaged()) from None
