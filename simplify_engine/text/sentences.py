"""Splitting a text into sentences, by rule. What it knows of each language is in data/*/full_stops.tsv."""

from __future__ import annotations

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from simplify_engine.tables import read_table
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from simplify_engine.text.parsing import Lang

_OPENING = "\"'‘’“„‚«([¿¡"
_STOP = re.compile(
    r"""(?<![.?!…])(?P<stop>[.?!…]++)["'’”»)\]¹²³⁰⁴-⁹]*+(?=\s)
    | (?<=[a-z]{3})(?P<glued>[.?!])(?=[A-Z][a-z]*\s)
    | \n[^\S\n]*\n""",
    re.VERBOSE,
)
_NEXT_WORDS = re.compile(r"""\s*+(?:[-–—•]\s)?[\"'‘’“„‚«(\[,]{0,3}\s?(\S{1,40})\s{0,9}(\S?)""")
_ENCLOSED = re.compile(
    r"""\([^()]{1,300}\) | \[[^\[\]]{1,300}\]
    | (?<!\S)["“„][^"“”„]{1,200}(?<![\s.?!])["”](?!\w)
    | (?<!\S)['‘](?![stnk]\b)[^'‘’]{1,200}(?<![\s.?!])['’](?!\w)""",
    re.VERBOSE,
)
_CLITIC = re.compile(r"(?:[stk]|ns)(?:-[A-Z].*)?")
_ITEM_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})*[a-z]?|[A-Za-z]|[IVX]{1,4}|[ivx]{1,4}")
_INITIALS = re.compile(r"(?:(?:IJ|[A-Z][hjr]?)\.-?)+")
_DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.){2,}")
_LOOK_BACK = 80


@dataclass(frozen=True)
class _Language:
    abbreviations: dict[str, str]
    openers: frozenset[str]
    particles: frozenset[str]
    labels: frozenset[str]
    headings: frozenset[str]


@cache
def _language(lang: Lang) -> _Language:
    words = {row["role"]: frozenset(row["words"].split()) for row in read_table(f"{lang}/sentence_words.tsv")}
    abbreviations = {row["abbreviation"]: row["ends"] for row in read_table(f"{lang}/full_stops.tsv")}
    return _Language(abbreviations, words["opener"], words["particle"], words["label"], words["heading"])


def split_sentences(text: str, lang: Lang = "nl") -> list[Span]:
    """The sentences, without the white space around them. A blank line ends a sentence; a line break does not."""
    language = _language(lang)
    asides = [Span(*match.span()) for match in _ENCLOSED.finditer(text)]
    sentences: list[Span] = []
    start = _skip_space(text, 0)
    for stop in _STOP.finditer(text):
        if stop.end() <= start:
            continue
        if stop.lastgroup is None or (
            not _in_aside(asides, start, stop.end()) and _ends_sentence(text, start, stop, language)
        ):
            sentences.append(Span(start, start + len(text[start : stop.end()].rstrip())))
            start = _skip_space(text, stop.end())
    if start < len(text):
        sentences.append(Span(start, len(text.rstrip())))
    return sentences


def opens_sentence(text: str, lang: Lang = "nl") -> bool:
    """Whether the text starts with a word such as "Wij" or "De", which with its capital is seldom a name."""
    return text[:1].isupper() and text.split(maxsplit=1)[0].rstrip(",:;").lower() in _language(lang).openers


def _skip_space(text: str, position: int) -> int:
    while position < len(text) and text[position].isspace():
        position += 1
    return position


def _in_aside(asides: list[Span], start: int, position: int) -> bool:
    """Whether the position is within brackets or quotes that opened in the middle of the sentence."""
    index = bisect_left(asides, (position,)) - 1
    return index >= 0 and start < asides[index].start and position < asides[index].end


def _ends_sentence(text: str, start: int, stop: re.Match[str], language: _Language) -> bool:
    following = _NEXT_WORDS.match(text, stop.end())
    if not following or not _may_start_sentence(*following.groups()):
        return False
    next_word = following[1].rstrip(",:;")
    opens = next_word.lower() in language.openers
    before = text[max(start, stop.start() - _LOOK_BACK) : stop.start()].split()
    if stop["glued"]:
        return opens and bool(before) and before[-1].isalpha() and f"{before[-1]}." not in language.abbreviations
    if not before:
        return False
    if stop["stop"] != ".":
        # "(!)" and "(...)" comment on a sentence that goes on.
        return before[-1][-1] not in "(["
    if stop.group() != "." or text[stop.start() - 1].isspace():
        return True
    if _is_item_number(before, language):
        return False
    word = before[-1].lstrip(_OPENING).rpartition("/")[2] + "."
    previous = before[-2].lower() if len(before) > 1 else ""
    match _abbreviation_ends(word, previous, language):
        case "never":
            return False
        case "capital":
            return opens or (next_word.istitle() and next_word[0].isalpha() and len(next_word) > 2)
        case "opener":
            return opens
        case "initial":
            return opens and not (next_word.lower() in language.particles and _continues_name(text, following))
    return True


def _may_start_sentence(word: str, next_letter: str) -> bool:
    if _CLITIC.fullmatch(word):
        return len(word) > 2 or next_letter.isupper()
    return word[0].isupper() or word[0].isdigit() or word[0] in "€$£§{<" or word[1:2].isupper()


def _is_item_number(before: list[str], language: _Language) -> bool:
    """Whether the stop belongs to the number of an item or a heading, as in "2. De kosten" or "Artikel 2. Kosten"."""
    if not _ITEM_NUMBER.fullmatch(before[-1]):
        return False
    if len(before) == 1 or (len(before) == 2 and before[0].lower() in language.headings):
        return True
    return (before[-2][-1] in ":;" and before[-1] in ("1", "a", "I")) or before[-2][-1] == ";"


def _abbreviation_ends(word: str, previous: str, language: _Language) -> str | None:
    """When a word with a stop ends a sentence: a value of the table's column `ends`, or "initial". None for always."""
    if len(word) == 2 and previous in language.labels:
        return None
    listed = language.abbreviations.get(word.lower())
    if _INITIALS.fullmatch(word) and not (listed and word.count(".") > 1) and (listed != "never" or len(word) == 2):
        return "initial"
    if listed and word.isupper() and word.count(".") == 1:
        return "capital"  # "de BV." and "het CA." are acronyms.
    return listed or ("opener" if _DOTTED.fullmatch(word) else None)


def _continues_name(text: str, following: re.Match[str]) -> bool:
    """Whether a surname follows the particle, as in "De Vries", "Van der Plas" and "In 't Veld"."""
    return bool(re.match(r"\s+(?:(?:de|den|der|het|['’]t)\s+)?[A-Z]", text[following.end(1) : following.end(1) + 20]))
