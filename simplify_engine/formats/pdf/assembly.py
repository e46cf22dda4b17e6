"""Putting the pages' paragraphs in one reading order, with sentences that cross a page made whole."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from simplify_engine.formats import cues, wrapping
from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.pdf import furniture, layout
from simplify_engine.formats.pdf.lines import Line, Page, join_neighbours
from simplify_engine.formats.pdf.paragraphs import Frame, Paragraph, cells, gather, runs_on, usual_leading

_USUAL_LEADING = 1.3
_LARGER = 1.14
_HEADING_LINES = 3
_STRAY_PARAGRAPHS = 4
_SIDE_SENTENCE_WORDS = 12


def assemble(pages: list[Page]) -> list[Block]:
    for page in pages:
        page.lines = join_neighbours(page.lines)
    repeats = furniture.Repeats(pages)
    letter = _Letter()
    for page in pages:
        letter.add(page, furniture.divide(page, repeats))
    return list(letter.blocks(wrapping.Unwrapper(line.text for page in pages for line in page.lines)))


class _Letter:
    def __init__(self) -> None:
        self._paragraphs: list[Paragraph] = []
        self._unfinished: tuple[Paragraph, Frame] | None = None
        self._leading = _USUAL_LEADING
        self._open_cells: list[Paragraph] = []
        self._size = 0.0
        self._sizes: Counter[float] = Counter()

    def add(self, page: Page, parts: furniture.Parts) -> None:
        self._sizes[parts.size] += len(parts.body)
        self._size = parts.size
        self._set_aside(parts.header, page)
        self._add_side(parts.side, page)
        self._add_body(parts.body, page)
        self._add_notes(parts.notes, page)
        self._set_aside(parts.footer, page)
        self._set_aside([Line(text, 0, 0, 0, 1) for stamp in page.stamps if (text := wrapping.tidy(stamp))], page)

    def _set_aside(self, lines: list[Line], page: Page) -> None:
        self._paragraphs += (Paragraph([line], page, Kind.FURNITURE, line.marker, page.ocr) for line in lines)

    def _add_side(self, lines: list[Line], page: Page) -> None:
        """A box beside the text can hold real sentences as well as contact details."""
        for paragraph in gather(lines, page, Frame.around(lines, 1.5)) if lines else ():
            text = " ".join(line.text for line in paragraph.lines)
            is_sentence = cues.is_prose(text) and not wrapping.is_open(text)
            if not (is_sentence and (text.count(" ") >= _SIDE_SENTENCE_WORDS or cues.is_weighty(text))):
                paragraph.kind = Kind.FURNITURE
            self._paragraphs.append(paragraph)

    def _add_body(self, lines: list[Line], page: Page) -> None:
        if not lines:
            self._unfinished = None
            return
        regions = list(layout.regions(lines))
        runs = [run for part in regions for run in (part.columns if isinstance(part, layout.Table) else [part.lines])]
        self._leading = usual_leading(runs) or self._leading
        for region in regions:
            if isinstance(region, layout.Table):
                self._add_table(self._resume_cells(cells(region, page, self._leading)))
                continue
            frame = Frame.around(region.neighbours, self._leading)
            # On a page of short lines, the longest does not show where the margin is.
            if frame.right < 0.6 * page.width and not frame.is_filled_by(region.neighbours):
                frame = replace(frame, right=0.6 * page.width)
            if paragraphs := self._resume_cells(gather(region.lines, page, frame)):
                self._add_flow(paragraphs, frame)

    def _add_table(self, new: list[Paragraph]) -> None:
        self._paragraphs += new
        self._unfinished = None
        lowest = {round(cell.lines[0].left): cell for cell in new}.values()
        self._open_cells = [cell for cell in lowest if _is_cut_off(cell)]

    def _resume_cells(self, paragraphs: list[Paragraph]) -> list[Paragraph]:
        """Without those that finish a cell which the end of the page cut in two."""
        open_cells, self._open_cells = self._open_cells, []
        for cell in open_cells:
            rest = next((p for p in paragraphs if abs(p.lines[0].left - cell.lines[0].left) < self._size), None)
            if not rest or rest.page is cell.page or rest.marker:
                continue
            if wrapping.continues(cell.lines[-1].text, rest.lines[0].text, full=False):
                cell.extend(rest)
                paragraphs = [paragraph for paragraph in paragraphs if paragraph is not rest]
        return paragraphs

    def _add_flow(self, paragraphs: list[Paragraph], frame: Frame) -> None:
        """A sentence may run on past a header, a footer or small print that was not recognised as such."""
        new = list(paragraphs)
        for index, paragraph in enumerate(paragraphs[:_STRAY_PARAGRAPHS]):
            if not self._unfinished or paragraph.marker:
                break
            line, last = paragraph.lines[0], self._unfinished[0]
            is_next = index == 0 or (line.text[0].islower() and wrapping.is_open(last.lines[-1].text))
            if is_next and runs_on(*self._unfinished, line):
                last.extend(new.pop(index))
                paragraphs[index] = last
                break
        self._paragraphs += new
        large = (p for p in paragraphs[: -_STRAY_PARAGRAPHS - 1 : -1] if p.lines[-1].size > 0.93 * self._size)
        self._unfinished = next(large, paragraphs[-1]), frame

    def _add_notes(self, lines: list[Line], page: Page) -> None:
        for line in lines:
            if line.marker:
                self._paragraphs.append(Paragraph([], page, Kind.FOOTNOTE, line.marker, page.ocr))
            self._paragraphs[-1].lines.append(line)

    def blocks(self, unwrapper: wrapping.Unwrapper) -> Iterator[Block]:
        """A block's anchor is its first page and its number there."""
        size = max(self._sizes, key=self._sizes.__getitem__, default=10)
        headings = {id(paragraph) for paragraph in self._paragraphs if _is_heading(paragraph, size)}
        ranks = sorted({round(p.lines[0].size) for p in self._paragraphs if id(p) in headings}, reverse=True)
        counts: Counter[int] = Counter()
        depth = wrapping.ListDepth(tolerance=size / 2)
        for paragraph in self._paragraphs:
            kind, level, first, page = paragraph.kind, 0, paragraph.lines[0], paragraph.page.number
            if id(paragraph) in headings:
                kind, level = Kind.HEADING, min(ranks.index(round(first.size)) + 1, 6)
            if kind == Kind.LIST_ITEM:
                level = depth.of(first.left)
            elif kind != Kind.FURNITURE:
                depth.end_list()
            counts[page] += 1
            text = unwrapper.join([line.text for line in paragraph.lines])
            yield Block(kind, text, f"{page}.{counts[page]}", level, paragraph.marker, page, paragraph.ocr)


def _is_cut_off(cell: Paragraph) -> bool:
    last = cell.lines[-1].text
    return wrapping.is_open(last) and (len(cell.lines) > 1 or last.count(" ") > 1)


def _is_heading(paragraph: Paragraph, body_size: float) -> bool:
    lines = paragraph.lines
    if not (lines[0].bold or lines[0].size > _LARGER * body_size) or len(lines) > _HEADING_LINES:
        return False
    if paragraph.kind not in (Kind.PARAGRAPH, Kind.LIST_ITEM) or lines[0].bold != lines[-1].bold:
        return False
    text = " ".join(line.text for line in lines)
    if text.endswith((".", ",", ";")) or (paragraph.marker and not paragraph.marker[0].isalnum()):
        return False
    return not (cues.is_letter_detail(text) or (cues.names_office(text) and cues.is_name(text)))
