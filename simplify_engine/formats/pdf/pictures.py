"""Seeing whether a typed page also has a picture that may hold text, such as a pasted scan.

It goes by size, place and ink rather than by OCR, since handwriting or a poor scan must be noticed too.
"""

from collections.abc import Iterator

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageDraw
from pypdfium2 import raw

from simplify_engine.formats.pdf.lines import Page

INK = 160
"""The lightest grey that counts as ink, of 255."""
_NARROWEST, _HIGHER_THAN_A_SIGNATURE = 170, 115
"""In points: six centimetres, and four."""
_STROKES, _ROWS = 25, 4
"""So many rows of pixels through a line of text cross so many strokes. Those through a signature cross fewer."""
_LETTERHEAD, _HEADER, _FOOTER = 0.18, 0.07, 0.91
"""Shares of the page's height."""
_STATIONERY = 0.85
"""A picture that spans this much of the page's height is judged by its middle, since it may be the letter paper."""
_PIXELS = 1700

Box = tuple[float, float, float, float]


def wide_pictures(source: pdfium.PdfPage, page: Page) -> list[Box]:
    """Where those stand that are wide enough for running text. They may be low: printers cut a picture in strips."""
    objects = (raw.FPDFPage_GetObject(source.raw, index) for index in range(raw.FPDFPage_CountObjects(source)))
    if not any(raw.FPDFPageObj_GetType(each) in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM) for each in objects):
        return []
    wide = [box for box in _pictures(source) if max(box[2] - box[0], box[3] - box[1]) >= _NARROWEST]
    if source.get_rotation():
        return wide
    # This saves drawing every page that has a logo.
    head, foot = (source.get_bbox()[3] - margin for margin in _margins(page))
    return [box for box in wide if box[1] < head and box[3] > foot]


def may_hold_text(source: pdfium.PdfPage, page: Page, pictures: list[Box]) -> bool:
    """Whether these pictures show, between the margins, something larger than a signature or as dense as text."""
    scale = _PIXELS / max(page.width, page.height)
    bitmap = source.render(scale=scale, grayscale=True)
    ink = bitmap.to_pil().convert("L").point(lambda shade: 255 * (shade < INK))
    pasted, paper = Image.new("L", ink.size), Image.new("L", ink.size)
    place = bitmap.get_posconv(source).to_bitmap
    for left, bottom, right, top in pictures:
        (x0, x1), (y0, y1) = map(sorted, zip(place(left, top), place(right, bottom), strict=True))
        if y1 - y0 > _STATIONERY * ink.height:
            paper.paste(255, (max(x0, ink.width // 4), y0, min(x1, ink.width * 7 // 10), y1))
        else:
            pasted.paste(255, (x0, y0, x1, y1))
    _rub_out_what_is_known(ink, page, scale)
    pasted, paper = ImageChops.darker(ink, pasted), ImageChops.darker(ink, paper)
    return _is_large(pasted, scale) or _is_dense(ImageChops.lighter(pasted, paper))


def _pictures(source: pdfium.PdfPage) -> Iterator[Box]:
    for picture in source.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        box, form = picture.get_bounds(), picture.container
        while form is not None:
            box, form = form.get_matrix().on_rect(*box), form.container
        yield box


def _margins(page: Page) -> tuple[float, float]:
    return (_LETTERHEAD if page.number == 1 else _HEADER) * page.height, _FOOTER * page.height


def _rub_out_what_is_known(ink: Image.Image, page: Page, scale: float) -> None:
    """The margins, where logos stand, and the lines that were read."""
    head, foot = _margins(page)
    boxes: list[Box] = [(0, 0, page.width, head), (0, foot, page.width, page.height)]
    for line in page.lines:
        left, right = sorted((line.left, line.right))
        boxes.append((left - 2, line.y - line.size, right + 2, line.y + 0.3 * line.size))
    draw = ImageDraw.Draw(ink)
    for box in boxes:
        draw.rectangle([side * scale for side in box], fill=0)


def _is_large(ink: Image.Image, scale: float) -> bool:
    """Empty rows between the lines of a table count, but not those between a logo and a signature."""
    columns, rows = (bytes(side).strip(b"\0") for side in ink.getprojection())
    tallest = max(map(len, rows.split(bytes(round(40 * scale)))))
    return len(columns) >= _NARROWEST * scale and tallest > _HIGHER_THAN_A_SIGNATURE * scale


def _is_dense(ink: Image.Image) -> bool:
    pixels = ink.tobytes()
    strokes = (pixels.count(b"\0\xff", start, start + ink.width) for start in range(0, len(pixels), ink.width))
    return sum(count >= _STROKES for count in strokes) >= _ROWS
