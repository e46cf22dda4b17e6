"""Telling a page's body from what surrounds it: headers, footers, a letterhead at the side, and footnotes."""

import math
import re
from bisect import bisect
from collections import Counter
from dataclasses import dataclass
from operator import attrgetter
from unicodedata import normalize

from simplify_engine.formats import cues
from simplify_engine.formats.pdf.lines import Line, Page, usual_size
from simplify_engine.formats.wrapping import is_open, raised

_TOP, _BOTTOM = 0.18, 0.14
"""The shares of a page's height in which a header and a footer can lie."""
_EDGE = 0.075
"""The share in which body text seldom lies."""
_SMALL = 0.93
_APART = 1.7
"""The step between baselines, in font sizes, beyond which lines do not belong together."""
_LONG_LINE = 40
_FOOTER_WORDS = 25
_NOTE_START = re.compile(r"([⁰¹²³⁴-⁹]+|\d{1,2}(?=\)? ?[A-Z‘“]|\)? (?:zie|art|www|http)))\)?\s*(?=\S)")


@dataclass
class Parts:
    header: list[Line]
    body: list[Line]
    side: list[Line]
    notes: list[Line]
    """A line that starts a note has the note's mark as its marker."""
    footer: list[Line]
    size: float
    """Of the body text."""


class Repeats:
    """Which lines stand in the same place on several pages."""

    def __init__(self, pages: list[Page]) -> None:
        self._counts = Counter(self._key(line) for page in pages for edge in _margin_lines(page) for line in edge)
        middles = Counter(page.lines[len(page.lines) // 2].text for page in pages if page.lines)
        # In a file of many letters from one template, the body repeats as well.
        self.from_template = 2 * len(middles) <= middles.total()

    def __contains__(self, line: Line) -> bool:
        return self._counts[self._key(line)] > 1

    @staticmethod
    def _key(line: Line) -> tuple[str, float]:
        return line.text, line.y // 8


def _margin_lines(page: Page) -> tuple[list[Line], list[Line]]:
    """The lines that are high enough for a header, and those low enough for a footer."""
    top, bottom = (bisect(page.lines, share * page.height, key=attrgetter("y")) for share in (_TOP, 1 - _BOTTOM))
    return page.lines[:top], page.lines[bottom:]


def divide(page: Page, repeats: Repeats) -> Parts:
    size = usual_size(page.lines)
    side = _side_columns(page, size)
    lines = _without(page.lines, side)
    notes = _footnotes(lines, size, page)
    lines = _without(lines, notes)
    margins = _Margins(page, size, repeats)
    header = margins.take(lines, at_top=True)
    footer = margins.take(lines[len(header) :][::-1], at_top=False)[::-1]
    lines = lines[len(header) : len(lines) - len(footer)]
    corner = _letterhead_in_corner(lines, size, page)
    return Parts(header + corner, _without(lines, corner), side, notes, footer, size)


def _without(lines: list[Line], taken: list[Line]) -> list[Line]:
    unwanted = set(taken)
    return [line for line in lines if line not in unwanted] if taken else lines


def _side_columns(page: Page, size: float) -> list[Line]:
    """Small print or contact details wholly to the left or the right of the running text."""
    lines = page.lines
    top, bottom = _TOP * page.height, (1 - _BOTTOM) * page.height
    running = [line for line in lines if line.size == size and len(line.text) >= _LONG_LINE and top < line.y < bottom]
    if len(running) < 2:
        return []
    left, right = min(line.left for line in running), max(line.right for line in running)
    found = []
    for side in ([line for line in lines if line.right < left], [line for line in lines if line.left > right]):
        if not side:
            continue
        small = sum(line.size < _SMALL * size for line in side)
        if 2 * small <= len(side) and sum(cues.is_contact(line.text) for line in side) < 2:
            continue
        # The last column of a wide table is level with the table's other cells.
        cells = {(round(line.y), line.size) for line in _without(lines, side + running)}
        if 3 * sum((round(line.y), line.size) in cells for line in side) < 2 * len(side):
            found += side
    return found


def _letterhead_in_corner(lines: list[Line], size: float, page: Page) -> list[Line]:
    """Small print at the top right, above the first sentence."""
    corner = []
    for line in lines:
        if line.y > page.height / 3 or (line.size >= size and cues.is_prose(line.text)):
            break
        if line.size < _SMALL * size and line.left > page.width / 2 and not cues.is_prose(line.text):
            corner.append(line)
    return corner if any(cues.is_contact(line.text) for line in corner) else []


def _footnotes(lines: list[Line], size: float, page: Page) -> list[Line]:
    """The notes at the foot of the page. Their marks are taken out of the lines above."""
    notes: list[Line] = []
    for index, line in enumerate(lines):
        if not notes and (line.y < page.height / 2 or not line.text[0].isdigit()):
            continue
        start = _NOTE_START.match(line.text)
        # In the body's own size, a line may just as well start with a number that wrapped.
        is_apart = notes or line.size < size or line.y - lines[index - 1].y > _APART * size
        if start and is_apart and _remove_mark(_without(lines[:index], notes), start[1]):
            line.marker, line.text = normalize("NFKC", start[1]), line.text[start.end() :]
        elif not notes:
            continue
        elif line.size != notes[-1].size or line.y - notes[-1].y > _APART * line.size:
            break
        notes.append(line)
    return notes


def _remove_mark(lines: list[Line], number: str) -> bool:
    """Takes a note's mark out of the lines, but not the same digit in m². False if it is not there."""
    mark = re.compile(rf"(?<![⁰¹²³⁴-⁹])(?<![\d ]m)(?<!\b[ck]m) ?{raised(number)}(?![⁰¹²³⁴-⁹])")
    marked = [line for line in lines if not line.text.isascii() and mark.search(line.text)]
    for line in marked:
        line.text = mark.sub("", line.text).strip() or line.text
    return bool(marked)


@dataclass
class _Margins:
    page: Page
    size: float
    repeats: Repeats

    def take(self, lines: list[Line], at_top: bool) -> list[Line]:
        """The header or footer at the start of the lines, which run inward from that edge of the page."""
        taken = 0
        for index, line in enumerate(lines):
            if line.y > _TOP * self.page.height if at_top else line.y < (1 - _BOTTOM) * self.page.height:
                break
            gap = abs(lines[index + 1].y - line.y) / self.size if index + 1 < len(lines) else math.inf
            band = lines[taken : index + 1]
            if gap > _APART:
                if not self._is_furniture(band, gap, at_top):
                    break
                taken = index + 1
            elif gap > 0.6 and all(map(_names_page, band)):
                taken = index + 1
        return lines[:taken]

    def _is_furniture(self, band: list[Line], gap: float, at_top: bool) -> bool:
        """Whether lines that stand apart from the body, by a gap in font sizes, are a header or a footer."""
        sentences = [line for line in band if cues.is_prose(line.text) or _ends_sentence(line)]
        fresh = sentences if self.repeats.from_template else [line for line in sentences if line not in self.repeats]
        text = " ".join(line.text for line in fresh)
        if text.count(" ") >= _FOOTER_WORDS or cues.is_weighty(text):
            return False
        if all(line.size < _SMALL * self.size for line in band):
            return not (at_top and fresh and not any(cues.has_page_number(line.text) for line in band))
        near_edge = all(min(line.y, self.page.height - line.y) < _EDGE * self.page.height for line in band)
        if fresh:
            return not at_top and gap > 4 and (near_edge or any(map(_names_page, band)))
        if any(map(_names_page, band)) or all(line in self.repeats or cues.has_page_number(line.text) for line in band):
            return not (self.repeats.from_template and any(_is_for_reader(line.text) for line in band))
        if any(_is_for_reader(line.text) for line in band):
            return False
        if at_top and self.page.number == 1:
            return all(cues.is_sender(line.text) for line in band)
        details = any(cues.is_letter_detail(line.text) or cues.is_sender(line.text) for line in band)
        plain = not any(line.bold or line.size > self.size for line in band)
        return gap > 3 and plain and (near_edge or (details and (at_top or gap > 5)))


def _names_page(line: Line) -> bool:
    return cues.has_page_number(line.text) and line.text.lower() != line.text.upper()


def _ends_sentence(line: Line) -> bool:
    """Even one word can be the end of a sentence from the page before."""
    return not is_open(line.text) and not cues.is_letter_detail(line.text)


def _is_for_reader(text: str) -> bool:
    return cues.is_salutation(text) or cues.is_closing(text) or "€" in text
