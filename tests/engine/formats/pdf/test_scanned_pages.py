import random
from io import BytesIO

import pypdfium2 as pdfium
import pytest
from PIL import Image

from simplify_engine.errors import BadInput, Unavailable
from simplify_engine.evaluation.sample_pdf import Text, write_pdf
from simplify_engine.formats import limits, pdf
from simplify_engine.formats.pdf import ocr

LINES = ["Wij hebben uw aanvraag voor een standplaats op de", "weekmarkt ontvangen en beslissen binnen 14 dagen."]
TYPED = write_pdf([[Text(line, 70, 200 + 16 * index, 12) for index, line in enumerate(LINES)]])
needs_tesseract = pytest.mark.skipif(not ocr.is_installed(), reason="needs Tesseract with Dutch")


def as_pdf(picture):
    data = BytesIO()
    picture.save(data, "PDF", resolution=216)
    return data.getvalue()


def scanned(angle=0):
    picture = pdfium.PdfDocument(TYPED)[0].render(scale=3, grayscale=True).to_pil()
    return as_pdf(picture.rotate(angle, Image.BICUBIC, expand=True, fillcolor=255))


def bound(*files):
    document, data = pdfium.PdfDocument.new(), BytesIO()
    for file in files:
        document.import_pages(pdfium.PdfDocument(file))
    document.save(data)
    return data.getvalue()


@needs_tesseract
@pytest.mark.parametrize("angle", [1, 90])
def test_a_scanned_page_among_typed_ones_is_read_and_marked(angle):
    document = pdf.read(bound(TYPED, scanned(angle)))
    assert [(b.text, b.page, b.ocr) for b in document.blocks] == [
        (" ".join(LINES), 1, False),
        (" ".join(LINES), 2, True),
    ]
    assert document.unread_pages == ()


@needs_tesseract
def test_a_picture_is_an_unread_page_and_a_blank_sheet_is_not():
    photo = Image.frombytes("L", (6, 8), random.Random(1).randbytes(48)).resize((300, 400), Image.BICUBIC)
    assert pdf.read(bound(TYPED, as_pdf(Image.new("L", (300, 400), 250)), as_pdf(photo))).unread_pages == (3,)


def test_without_tesseract_a_scanned_page_is_unread_and_a_whole_scan_says_what_to_install(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert pdf.read(bound(TYPED, scanned())).unread_pages == (2,)
    with pytest.raises(Unavailable, match="tesseract-ocr-nld"):
        pdf.read(scanned())


def test_invisible_text_counts_as_ocr():
    assert [block.ocr for block in pdf.read(write_pdf([[b"3 Tr", Text(LINES[0], 70, 200)]])).blocks] == [True]


def test_too_many_scanned_pages_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_OCR_PAGES", 1)
    with pytest.raises(BadInput, match="gescande"):
        pdf.read(bound(scanned(), scanned()))
