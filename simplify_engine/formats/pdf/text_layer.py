"""The lines that a page stores as text.

A call into PDFium for each character would cost many times the extraction itself. So each of PDFium's own lines is
measured whole, and only one that may hide a gap or a raised digit is looked at word by word.
"""

import math
import re
from ctypes import c_double, c_ushort, create_string_buffer, pointer
from itertools import groupby, pairwise

import pypdfium2 as pdfium
from pypdfium2 import raw

from simplify_engine.formats.pdf.lines import Line, Page, even_out_sizes, is_raised
from simplify_engine.formats.wrapping import SOFT_HYPHEN, raised, tidy

# PDFium puts this in place of a hyphen and the line break after it.
_BROKEN_WORD = "\ufffe"
_HYPHENS = _BROKEN_WORD + SOFT_HYPHEN
_LINE = re.compile(r"[^\s\ufffe][^\r\n\ufffe]*\ufffe?")
_WORD = re.compile(r"\S+")
_SHORT_NUMBER = re.compile(r"[0-9]{1,2}(?![0-9])")
_BOLD = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_DIRECTIONS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}
"""In which text runs on a page that is upright at this rotation."""
_WIDE_GAP = 0.8
"""In font sizes, as is the next."""
_WIDE_CHARACTER = 0.56
_FEW_RECTANGLES = 24


def read_text_layer(source: pdfium.PdfPage, number: int) -> Page:
    layer = _Layer(source)
    if (rotation := layer.upright_rotation()) != source.get_rotation():
        # PDFium finds lines on the page as it is shown.
        source.set_rotation(rotation)
        layer = _Layer(source)
    page = Page(number, *source.get_size())
    if len(_UNREADABLE.findall(sample := layer.text[::10])) > 0.3 * len(sample):
        return page  # Its fonts do not say which letters they draw.
    for match in _LINE.finditer(layer.text):
        layer.add_line(page, match.start(), match.start() + len(match[0].rstrip()))
    if page.lines and layer.is_hidden():
        page.ocr = True
        even_out_sizes(page.lines)
    return page


def picture_share(source: pdfium.PdfPage) -> float:
    """How much of the page its pictures cover."""
    pictures = source.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM], max_depth=1)
    return sum(_area(picture.get_bounds()) for picture in pictures) / max(_area(source.get_bbox()), 1)


def _area(box: tuple[float, float, float, float]) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


class _Layer:
    def __init__(self, source: pdfium.PdfPage) -> None:
        self._source = source
        self._textpage = source.get_textpage()
        self._handle = self._textpage.raw
        self.text = self._characters()
        box = c_double(), c_double(), c_double(), c_double()
        self._matrix = raw.FS_MATRIX()
        # Made once, since ctypes would otherwise make them for every call.
        self._to_box, self._to_matrix = [pointer(side) for side in box], pointer(self._matrix)
        self._was_bold = False
        self._font = create_string_buffer(128)
        self._dx, self._dy = dx, dy = _DIRECTIONS[source.get_rotation()]
        sides = box[:2] if dx else box[2:]
        self._start, self._end = sides if dx + dy > 0 else sides[::-1]
        left, bottom, right, top = source.get_bbox()
        self._x0 = min(left * dx + bottom * dy, right * dx + top * dy)
        self._y0 = min(left * dy - bottom * dx, right * dy - top * dx)

    def _characters(self) -> str:
        """One character for each of PDFium's, so that positions agree."""
        count = raw.FPDFText_CountChars(self._handle)
        buffer = bytearray(2 * count + 2)
        written = raw.FPDFText_GetText(self._handle, 0, count, pointer(c_ushort.from_buffer(buffer))) - 1
        text = buffer[: 2 * max(written, 0)].decode("utf-16-le", "replace")
        if len(text) == count:
            return text
        codes = (raw.FPDFText_GetUnicode(self._handle, index) for index in range(count))
        return "".join(_BROKEN_WORD if code == 2 else chr(min(code, 0x10FFFF)) for code in codes)

    def _samples(self) -> list[int]:
        """A few characters spread over the page."""
        words = (_WORD.search(self.text, len(self.text) * quarter // 4) for quarter in (1, 2, 3))
        return [word.start() for word in words if word]

    def upright_rotation(self) -> int:
        turns = []
        for index in self._samples():
            raw.FPDFText_GetMatrix(self._handle, index, self._to_matrix)
            turns.append(round(math.atan2(self._matrix.b, self._matrix.a) / (math.pi / 2)) % 4 * 90)
        return max(turns, key=turns.count) if turns else self._source.get_rotation()

    def is_hidden(self) -> bool:
        """Whether the text is what a scanner recognised: invisible, or under the picture of the page."""
        objects = (raw.FPDFText_GetTextObject(self._handle, index) for index in self._samples())
        invisible = sum(
            raw.FPDFTextObj_GetTextRenderMode(text) == raw.FPDF_TEXTRENDERMODE_INVISIBLE for text in objects
        )
        if invisible > 1:
            return True
        last = raw.FPDFPage_GetObject(self._source, raw.FPDFPage_CountObjects(self._source) - 1)
        return raw.FPDFPageObj_GetType(last) == raw.FPDF_PAGEOBJ_IMAGE and picture_share(self._source) > 0.9

    def add_line(self, page: Page, start: int, end: int) -> None:
        line = self._measure(start, end)
        count = raw.FPDFText_CountRects(self._handle, start, end - start)
        if line is None or (count > 1 and not self._is_upright(end - 1)):
            self._add_stamped_line(page, start, end)
        elif 0 < count <= _FEW_RECTANGLES and self._fit(line, count, end - start):
            self._add_part(page, line, start, end, is_mixed=count > 1)
        elif not self._is_upright(start):
            self._add_stamped_line(page, start, end)
        else:
            for part, first, last in self._split_at_gaps(line, start, end):
                self._add_part(page, part, first, last, is_mixed=count > 1)

    def _add_stamped_line(self, page: Page, start: int, end: int) -> None:
        """PDFium puts a watermark in one line with the text that it happens to cross."""
        visible = (index for index in range(start, end) if not self.text[index].isspace())
        for upright, run in groupby(visible, key=self._is_upright):
            indices = list(run)
            if upright:
                self.add_line(page, indices[0], indices[-1] + 1)
            else:
                page.stamps.append(self.text[indices[0] : indices[-1] + 1].replace(_BROKEN_WORD, "-"))

    def _is_upright(self, index: int) -> bool:
        return self._baseline_and_size(index)[1] > 0

    def _add_part(self, page: Page, line: Line, start: int, end: int, is_mixed: bool) -> None:
        text = self._with_raised_digits(line, start, end) if is_mixed else self.text[start:end]
        line.text = tidy(text[:-1] + "-" if text[-1] in _HYPHENS else text)
        if line.text:
            page.lines.append(line)

    def _measure(self, start: int, end: int) -> Line | None:
        """The baseline and the type, from the middle, since a line may start with a bullet. None if at an angle."""
        middle = (start + end) // 2
        while self.text[middle].isspace():
            middle += 1
        y, size = self._baseline_and_size(middle)
        if size == 0:
            return None
        # No heading starts in lower case, which saves asking for most lines.
        may_be_bold = self._was_bold or not self.text[start].islower()
        self._was_bold = may_be_bold and self._is_bold(middle) and self._is_bold(start) and self._is_bold(end - 1)
        return Line("", 0, 0, y, size, self._was_bold)

    def _baseline_and_size(self, index: int) -> tuple[float, float]:
        matrix, dx, dy = self._matrix, self._dx, self._dy
        raw.FPDFText_GetMatrix(self._handle, index, self._to_matrix)
        a, b = matrix.a, matrix.b
        if abs(a * dy - b * dx) >= 0.2 * (a * dx + b * dy):
            return 0, 0
        size = raw.FPDFText_GetFontSize(self._handle, index) * (matrix.d * dx - matrix.c * dy)
        return matrix.e * dy - matrix.f * dx - self._y0, abs(size) * 10 // 1 / 10

    def _is_bold(self, index: int) -> bool:
        raw.FPDFText_GetFontInfo(self._handle, index, self._font, len(self._font), None)
        return _BOLD.search(self._font.value) is not None

    def _extent(self) -> tuple[float, float]:
        """Where the box that PDFium last gave starts and ends along the line."""
        sign = self._dx + self._dy
        return sign * self._start.value - self._x0, sign * self._end.value - self._x0

    def _fit(self, line: Line, count: int, length: int) -> bool:
        """Gives the line the extent of the rectangles just counted. False if they may hold a gap."""
        left, right, bottom, top = self._to_box
        for index in range(count):
            raw.FPDFText_GetRect(self._handle, index, left, top, right, bottom)
            start, end = self._extent()
            if index == 0:
                line.left = start
            elif abs(start - line.right) > _WIDE_GAP * line.size:
                return False
            line.right = end
        return line.right - line.left < _WIDE_CHARACTER * line.size * (length + 1)

    def _character_extent(self, index: int) -> tuple[float, float]:
        raw.FPDFText_GetCharBox(self._handle, index, *self._to_box)
        return self._extent()

    def _split_at_gaps(self, line: Line, start: int, end: int) -> list[tuple[Line, int, int]]:
        words = [word.span() for word in _WORD.finditer(self.text, start, end)]
        lefts = [self._character_extent(first)[0] for first, _ in words]
        rights = [self._character_extent(last - 1)[1] for _, last in words]
        gaps = [left - right for left, right in zip(lefts[1:], rights, strict=False)]
        # In justified text and typewriter fonts every space is wide.
        space = sorted(gaps)[len(gaps) // 4] if len(gaps) > 2 else 0.5 * line.size
        widest = max(_WIDE_GAP * line.size, min(1.8 * space, 3 * line.size))
        if len(gaps) > 1 and max(gaps) - min(gaps) < 0.2 * line.size:
            widest = math.inf  # Justified up to a manual line break.
        cuts = [index + 1 for index, gap in enumerate(gaps) if gap > widest or gap < -line.size]
        parts = []
        for first, after in pairwise([0, *cuts, len(words)]):
            part_start, part_end = words[first][0], words[after - 1][1]
            part = (cuts and self._measure(part_start, part_end)) or Line("", 0, 0, line.y, line.size, line.bold)
            part.left, part.right = lefts[first], rights[after - 1]
            parts.append((part, part_start, part_end))
        return parts

    def _with_raised_digits(self, line: Line, start: int, end: int) -> str:
        text = self.text[start:end]
        for number in _SHORT_NUMBER.finditer(text):
            for index in reversed(range(*number.span())):
                if not is_raised(*self._baseline_and_size(start + index), line):
                    break
                text = text[:index] + raised(text[index]) + text[index + 1 :]
        return text
