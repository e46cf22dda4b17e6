"""Undoing line wrapping, for formats that store lines rather than paragraphs: text and PDF."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from simplify_engine.formats import cues
from simplify_engine.text.sentences import opens_sentence, split_sentences

SOFT_HYPHEN = "\u00ad"
_JOINERS = ("-", "/", SOFT_HYPHEN)
_BULLETS = "•◦▪▫■□●○‣⁃·►▸➢➤✓✔☐\ue000-\uf8ff"
_NUMBER = r"\(?(?:\d{1,2}|[a-zA-Z]|[ivx]{2,4})\)|(?:\d{1,2}°?|[a-z]|[ivx]{2,4})\."
_MARKER = re.compile(rf"([{_BULLETS}])\s*|([-–—*+]|o(?= \w\w)|{_NUMBER})(?:\s+|$)")
_UNSEEN = re.compile("\x1b\\[[\\d;]*m|[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u2060\ufeff\ud800-\udfff\ufffe]")
_LIGATURES = re.compile("[ﬀ-ﬆĲĳ]")
_VOWEL_CLASHES = {"aa", "ae", "ai", "au", "ee", "ei", "eu", "ii", "oe", "oi", "oo", "ou", "ui", "uu"}
_WORD = re.compile(r"[^\W\d]+(?:-[^\W\d]+)?")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LONGEST_HEADING = 45
_SENTENCE_END = (".", "?", "!", "…")


def tidy(text: str) -> str:
    """One line with single spaces, composed accents, and no ligatures or characters that do not show."""
    if not (text.isprintable() and (text.isascii() or (unicodedata.is_normalized("NFKC", text) and "‐" not in text))):
        text = _LIGATURES.sub(lambda match: unicodedata.normalize("NFKC", match[0]), _UNSEEN.sub("", text))
        text = unicodedata.normalize("NFC", text).replace("‐", "-").replace("‑", "-")
    elif "  " not in text:
        return text.strip()
    return " ".join(text.split())


def raised(text: str) -> str:
    """Digits as superscripts, so that a note's mark or the 2 of m² does not join the number before it."""
    return text.translate(_RAISED)


def split_marker(line: str) -> tuple[str, str]:
    """A list item's bullet or number, if the line starts with one, and the rest."""
    match = _MARKER.match(line)
    if not match:
        return "", line
    # Word draws its bullets from symbol fonts, whose characters mean nothing in another font.
    return match[2] or ("•" if match[1] >= "\ue000" else match[1]), line[match.end() :]


def starts_item(marker: str, above: str, marker_above: str, full: bool) -> bool:
    """Whether a marker starts a list item, rather than being a dash or a number that wrapped to a new line."""
    if not full or above.endswith((*_SENTENCE_END, ":", ";")) or marker[-1] not in ".)-–—":
        return True
    numbers = marker_above.strip("()."), marker.strip("().")
    if all(map(str.isdigit, numbers)):
        return int(numbers[0]) + 1 == int(numbers[1])
    return bool(marker_above) and marker_above[-1] == marker[-1]


def is_open(line: str) -> bool:
    """Whether the line stops without ending a sentence."""
    return not line.rstrip("\"'’”)]¹²³⁰⁴⁵⁶⁷⁸⁹").endswith(_SENTENCE_END)


def continues(above: str, line: str, full: bool) -> bool:
    """Whether a line carries on the paragraph of the one above, which is full if the next word would not have fit."""
    if full and line[0].islower() and not above.endswith(","):
        return True
    if cues.is_salutation(above) or cues.is_closing(above) or cues.is_salutation(line) or cues.is_closing(line):
        return False
    if full:
        return not (cues.is_letter_detail(above) or (cues.SUBJECT.match(above) and opens_sentence(line)))
    if not is_open(above):
        return stops_short(above, line)
    if above.endswith(":") or cues.is_letter_detail(above) or (cues.is_contact(line) and not cues.is_prose(above)):
        return False
    words = above.split()
    if above.endswith(("-", SOFT_HYPHEN)) or (words[-1] in cues.WORDS["link"] and not opens_sentence(line)):
        return True
    if line[0].islower():
        return not above.endswith(";") and (cues.is_prose(line) or not cues.is_name(above))
    if cues.SUBJECT.match(above) or (cues.is_letter_detail(line) and is_open(line)) or opens_sentence(line):
        return False
    # Before a capital, a short line is more often a heading.
    ends_soon = line.count(" ") < 4 and not is_open(line)
    hangs = len(above) > _LONGEST_HEADING or above[-1] == "," or words[-1] in cues.WORDS["prose"]
    return cues.is_prose(above) and (hangs or ends_soon)


def stops_short(above: str, line: str) -> bool:
    """Whether the stop that ends the line above is no end of a sentence, as in "dhr."."""
    return len(split_sentences(f"{above[-40:]} {line[:40]}")) == 1 and not cues.is_name(above)


class Unwrapper:
    """Joins lines. The rest of the document helps to tell a real hyphen from one that only broke a word."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = lines

    @cached_property
    def _words(self) -> frozenset[str]:
        """The document's words, but for those that end a line with a hyphen."""
        whole = (line.rpartition(" ")[0] if line.endswith("-") else line for line in self._lines)
        return frozenset(_WORD.findall(" ".join(set(" ".join(whole).split()))))

    def join(self, lines: Sequence[str]) -> str:
        if len(lines) == 1:
            return lines[0].rstrip(SOFT_HYPHEN)
        ended = [self._ended(above, line) if above[-1] in _JOINERS else f"{above} " for above, line in pairwise(lines)]
        return "".join(ended) + lines[-1].rstrip(SOFT_HYPHEN)

    def _ended(self, above: str, line: str) -> str:
        """A line that ends in a hyphen or a slash, as it stands before the next."""
        if above[-1] == SOFT_HYPHEN:
            return above[:-1]
        if not above[-2:-1].strip() or (above[-1] == "-" and line.split()[0] in cues.WORDS["after_open_hyphen"]):
            return above + " "
        may_end = above[-1] == "/" or above[-2].isdigit()
        if above.endswith(",-") or (may_end and line.split()[0] in cues.WORDS["link"] | cues.WORDS["prose"]):
            return above + " "  # An amount, or the end of a web address.
        is_real = above[-1] == "/" or self._is_real_hyphen(above[:-1].split()[-1], line.split()[0])
        return above if is_real else above[:-1]

    def _is_real_hyphen(self, before: str, after: str) -> bool:
        if any(sign in before + after for sign in ("://", "www.", "@")) or after.rstrip(".,").endswith(".nl"):
            return True
        left, right = re.split(r"\W", before)[-1], re.split(r"\W", after)[0]
        if not (left.isalpha() and right.isalpha()) or len(left) == 1:
            return True
        if right[0].isupper() or left[-1].isupper():
            return not (left.isupper() and right.isupper() and len(left + right) > 7)
        if left + right in self._words:
            return False
        if f"{left}-{right}" in self._words or left.lower() in cues.WORDS["before_real_hyphen"]:
            return True
        if not re.search("[aeiouyà-ü]", left.lower()) or (before.endswith(f"-{left}") and left in cues.WORDS["link"]):
            return True  # As in "mkb-loket" and "huis-aan-huis".
        is_acronym = left.istitle() and 2 < len(left) <= 4 and left in self._words and not opens_sentence(left)
        return is_acronym or left[-1] + right[0] in _VOWEL_CLASHES


class ListDepth:
    """How deep each item of a list lies, from how far it is indented."""

    def __init__(self, tolerance: float = 1) -> None:
        self._tolerance = tolerance
        self._indents: list[float] = []

    def of(self, indent: float) -> int:
        self._indents = [*(outer for outer in self._indents if outer < indent - self._tolerance), indent]
        return len(self._indents)

    def end_list(self) -> None:
        self._indents = []
