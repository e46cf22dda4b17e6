import math
from io import BytesIO

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw

from simplify_engine.evaluation.sample_pdf import HEIGHT, WIDTH, Text, write_pdf
from simplify_engine.formats import limits, pdf

TYPED = [Text(f"Dit is regel {row} van een brief die gewoon is getypt.", 70, 200 + 14 * row) for row in range(10)]
OWED = "U moet voor 1 maart nog € 412,50 aan ons betalen."


def drawn(lines, width, height):
    page = pdfium.PdfDocument(write_pdf([lines]))[0].render(scale=3).to_pil()
    return page.crop((0, 0, 3 * width, 3 * height))


def signature():
    picture = Image.new("RGB", (660, 240), "white")
    loops = [(40 + step + 40 * math.cos(step / 9), 120 + 100 * math.sin(step / 9)) for step in range(560)]
    ImageDraw.Draw(picture).line(loops, "navy", 4)
    return picture


def with_picture(picture, x, y, in_form=False):
    document, data = pdfium.PdfDocument(write_pdf([[]])), BytesIO()
    image, page, (width, height) = pdfium.PdfImage.new(document), document[0], (side / 3 for side in picture.size)
    image.set_bitmap(pdfium.PdfBitmap.from_pil(picture))
    image.set_matrix(pdfium.PdfMatrix().scale(width, height).translate(x, HEIGHT - y - height))
    page.insert_obj(image)
    # The typed text lies on top.
    page.insert_obj(pdfium.PdfDocument(write_pdf([TYPED])).page_as_xobject(0, document).as_pageobject())
    page.gen_content()
    if in_form:
        inner, document = document, pdfium.PdfDocument.new()
        form, page = inner.page_as_xobject(0, document).as_pageobject(), document.new_page(WIDTH, HEIGHT)
        form.transform(pdfium.PdfMatrix().translate(20, -60))
        page.insert_obj(form)
        page.gen_content()
    document.save(data)
    return data.getvalue()


@pytest.mark.parametrize("in_form", [False, True])
@pytest.mark.parametrize(
    "picture",
    [
        drawn([Text(OWED, 5, 14)], 260, 20),
        drawn([Text(text, x, 20 * row) for row in range(1, 9) for text, x in (("Leges", 5), ("€ 9", 250))], 300, 170),
    ],
    ids=["one line", "a sparse table"],
)
def test_a_typed_page_with_a_pasted_scan_is_marked_and_keeps_its_text(picture, in_form):
    document = pdf.read(with_picture(picture, 70, 400, in_form))
    assert document.unread_pages == (1,)
    assert " ".join(block.text for block in document.blocks) == " ".join(line.text for line in TYPED)


@pytest.mark.parametrize(
    ("picture", "x", "y"),
    [
        (drawn([Text(OWED, 5, 40, 16)], 500, 90), 50, 30),
        (Image.new("RGB", (360, 360), "red"), 70, 400),
        (signature(), 70, 400),
        (drawn([Text("Gemeente Duinen", 70, 80, 30), Text(OWED, 70, 810)], WIDTH, HEIGHT), 0, 0),
    ],
    ids=["letterhead", "logo", "wide signature", "letter paper"],
)
def test_a_logo_a_signature_or_letter_paper_is_no_unread_text(picture, x, y):
    assert pdf.read(with_picture(picture, x, y)).unread_pages == ()


def test_a_scan_of_a_whole_page_is_marked_though_much_is_typed_on_it():
    assert pdf.read(with_picture(drawn([Text(OWED, 150, 500)], WIDTH, HEIGHT), 0, 0)).unread_pages == (1,)


def test_past_the_limit_a_wide_picture_is_marked_unseen(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PICTURE_PAGES", 0)
    assert pdf.read(with_picture(signature(), 70, 400)).unread_pages == (1,)
