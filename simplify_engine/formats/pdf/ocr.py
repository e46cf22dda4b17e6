"""Reading pictures of pages with Tesseract, where that is installed."""

import shutil
from io import BytesIO
from statistics import median

import pypdfium2 as pdfium
from lxml import etree
from PIL import Image

from simplify_engine.formats import cues, limits, programs
from simplify_engine.formats.pdf.lines import Line, Page, even_out_sizes
from simplify_engine.formats.pdf.pictures import INK
from simplify_engine.formats.wrapping import tidy

_PIXELS_PER_POINT = 300 / 72
_LONGEST_SIDE = 4200
_SURE = 70
"""Tesseract's confidence in a word, of 100."""
_UNCLEAR = 50
_BULLET_LOOKALIKES = frozenset("e.o°*+«»¢£©®=")
_MISREADINGS = {"v": "u", "vw": "uw"}
"""Common in letters, and no words in Dutch."""

_Properties = dict[str, list[float]]


def is_installed() -> bool:
    if not shutil.which("tesseract"):
        return False
    return b"nld" in (programs.run(["tesseract", "--list-langs"], limits.MAX_PROGRAM_SECONDS) or b"").split()


def is_blank(source: pdfium.PdfPage) -> bool:
    """Whether the page shows no more than the specks on the back of a scanned sheet."""
    shades = source.render(scale=800 / max(source.get_size()), grayscale=True).to_pil().histogram()
    return bool(sum(shades[:INK]) < sum(shades) / 20_000)


def photograph(source: pdfium.PdfPage) -> Image.Image:
    scale = min(_PIXELS_PER_POINT, _LONGEST_SIDE / max(source.get_size()))
    picture: Image.Image = source.render(scale=scale, grayscale=True).to_pil().copy()
    return picture


def recognise(picture: Image.Image, number: int) -> Page:
    """The page, without lines if it cannot be read. A sheet may have gone through the scanner any way up."""
    best, best_score = Page(number, 0, 0), 0.0
    for angle in (0, 180, 90, 270):
        page, sure = _recognise_upright(picture.rotate(angle, expand=True), number)
        if sure > max(best_score, 0.4):
            best, best_score = page, sure
        if sure > 0.6:
            break
    return best


def _recognise_upright(picture: Image.Image, number: int) -> tuple[Page, float]:
    """The page, and the share of its text that Tesseract is sure of."""
    data = BytesIO()
    picture.save(data, "PPM")
    command = ["tesseract", "stdin", "stdout", "-l", "nld", "--dpi", "300", "-c", "tessedit_create_hocr=1"]
    output = programs.run(command, limits.MAX_PROGRAM_SECONDS, data.getvalue(), OMP_THREAD_LIMIT="1")
    page = Page(number, picture.width / _PIXELS_PER_POINT, picture.height / _PIXELS_PER_POINT, ocr=True)
    if not output:
        return page, 0
    root = etree.fromstring(output, etree.HTMLParser(encoding="utf-8"))
    rows = root.findall(".//p/span")
    slopes = [_properties(row).get("baseline", [0])[0] for row in rows if len(row) > 4]
    sure = sum(_add_row(page, row, median(slopes or [0])) for row in rows)
    even_out_sizes(page.lines)
    return page, sure / max(sum(len(_text(word)) for row in rows for word in row), 1)


def _add_row(page: Page, row: etree._Element, slope: float) -> int:
    """Adds one of hOCR's lines, straightened and cut at wide gaps. Returns how many of its characters are sure."""
    words, properties = [(text, _properties(word)) for word in row if (text := _text(word))], _properties(row)
    if not words:
        return 0
    if words[0][0] in _BULLET_LOOKALIKES and (len(words) == 1 or _stands_apart(words, properties["x_size"][0])):
        words[0] = ("•", words[0][1])
    elif _is_stamp(words, properties, page):
        page.stamps.append(" ".join(text for text, _ in words))
        return 0
    left, _top, _right, bottom = properties["bbox"]
    y = (bottom + properties.get("baseline", [0, 0])[1] - slope * left) / _PIXELS_PER_POINT
    size, line = max(properties["x_size"][0] / _PIXELS_PER_POINT, 1), None
    for text, word in words:
        start, end = ((x + slope * bottom) / _PIXELS_PER_POINT for x in word["bbox"][::2])
        if line and start - line.right < 1.5 * size:
            line.text, line.right = f"{line.text} {text}", end
        else:
            page.lines.append(line := Line(text, start, end, y, size))
    return sum(len(text) for text, word in words if word["x_wconf"][0] >= _SURE and not _is_sideways(properties))


def _is_stamp(words: list[tuple[str, _Properties]], row: _Properties, page: Page) -> bool:
    """Whether a line runs sideways, is only specks, or is unclear and unlikely to be part of the text."""
    text = " ".join(text for text, _ in words)
    if (len(text) > 3 and _is_sideways(row)) or not any(map(str.isalnum, text)):
        return True
    in_text = cues.is_prose(text) or (len(text) > 15 and 0.1 < row["bbox"][3] / _PIXELS_PER_POINT / page.height < 0.9)
    return not in_text and median(word["x_wconf"][0] for _, word in words) < _UNCLEAR


def _is_sideways(row: _Properties) -> bool:
    left, top, right, bottom = row["bbox"]
    return "textangle" in row or bottom - top > right - left


def _stands_apart(words: list[tuple[str, _Properties]], size: float) -> bool:
    (_, first), (text, second) = words[:2]
    return not text[0].isdigit() and (text[0].isupper() or second["bbox"][0] - first["bbox"][2] > 0.6 * size)


def _text(word: etree._Element) -> str:
    text = tidy("".join(map(str, word.itertext())))
    text = text.strip("_")  # What is left of a rule or a bullet.
    return _MISREADINGS.get(text, text)


def _properties(element: etree._Element) -> _Properties:
    """hOCR keeps these in the title, as in "bbox 1 2 3 4; x_wconf 96"."""
    parts = (part.split() for part in element.get("title", "").split(";"))
    return {name: [float(value) for value in values] for name, *values in parts}
