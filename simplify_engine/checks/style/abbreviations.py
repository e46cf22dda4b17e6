"""Abbreviations that the reader is not told the meaning of."""

import re
from collections.abc import Iterator
from functools import cache

from simplify_engine.checks.findings import Finding, Pair
from simplify_engine.checks.style.advice import advice
from simplify_engine.checks.style.familiarity import frequency
from simplify_engine.i18n import gettext as _
from simplify_engine.tables import read_table
from simplify_engine.text.spans import Span

# Letters that are no part of a code, an address or a field: "Wmo" in "Wmo-loket", but not "ZK" in "ZK-2024".
_LETTERS = re.compile(r"(?<![\w\[{<«%/@.&_-])[A-Za-z][A-Za-z&]{1,5}(?![\w\]}>»%/@&]|[-.]\d|\.\w|-[A-Z\d]+\b)")
_SHORT_WORD = re.compile(r"(?<![\w./@-])[A-Za-z][a-z]{0,3}(?:/[a-z]|\.(?:[a-z]{1,2}\.){0,4})?(?![\w/@-]|\.\w)")
_ROMAN_NUMERAL = re.compile("X{0,3}(?:IX|IV|V?I{0,3})")
_CODE_OR_CAPITALS_BEFORE = re.compile(r"(?:\d{4}|\b[A-Z\d]{2,}) $")
_CODE_OR_CAPITALS_AFTER = re.compile(r" (?:[A-Z]{2,}\b|\d{4}(?<!19\d\d)(?<!20\d\d))")
_EVERYDAY = 3e-5
"""The frequency from which a word in capitals is taken to be stressed, as in "u MOET betalen"."""


def abbreviations(pair: Pair) -> Iterator[Finding]:
    yield from _shortened_words(pair.draft)
    marked: dict[str, list[Span]] = {}
    for match in _acronyms(pair.draft):
        marked.setdefault(match[0], []).append(Span(*match.span()))
    for acronym, spans in marked.items():
        meaning = _meaning(acronym)
        if any(_is_explained(acronym, meaning, other.draft) for other in (pair, *pair.neighbours)):
            continue
        if meaning:
            message = _("'{word}' is an abbreviation: say that it stands for '{meaning}'.")
        else:
            message = _("'{word}' is an abbreviation: write it in full, or explain it.")
        yield advice("abbreviation", message.format(word=acronym, meaning=meaning), *spans)


def _shortened_words(text: str) -> Iterator[Finding]:
    for match in _SHORT_WORD.finditer(text):
        # A stop that the abbreviation does not have is that of the sentence: "Bel ons zsm."
        short = match[0] if match[0].lower() in _expansions() or match[0].count(".") > 1 else match[0].rstrip(".")
        span = Span(match.start(), match.start() + len(short))
        row = _expansions().get(short.lower())
        if row and re.search(row["where"], f"{text[: span.start][-20:]}_{text[span.end :][:20]}"):
            message = _("'{word}' is an abbreviation: write '{meaning}'.").format(word=short, meaning=row["expansion"])
            yield advice("abbreviation", message, span)
        elif short.count(".") > 1:
            message = _("'{word}' is an abbreviation: write it in full, or explain it.").format(word=short)
            yield advice("abbreviation", message, span)


def _acronyms(text: str) -> Iterator[re.Match[str]]:
    for match in _LETTERS.finditer(text):
        meaning = _meaning(match[0])
        if meaning or (meaning is None and _looks_like_acronym(match)):
            yield match


def _looks_like_acronym(match: re.Match[str]) -> bool:
    letters, text = match[0], match.string
    if sum(map(str.isupper, letters)) < 2 or re.search("[a-z]{3}|^IJ", letters) or _ROMAN_NUMERAL.fullmatch(letters):
        return False
    before = text[max(0, match.start() - 20) : match.start()]
    if _CODE_OR_CAPITALS_BEFORE.search(before) or _CODE_OR_CAPITALS_AFTER.match(text, match.end()):
        return False
    return frequency(letters.lower()) < (_EVERYDAY if len(letters) < 5 else _EVERYDAY / 10)


def _is_explained(acronym: str, meaning: str | None, text: str) -> bool:
    """By brackets around or after it, by "staat voor", or by its meaning standing near."""
    if meaning and meaning.lower() in text.lower():
        return True
    opening = r"\((?:de |het |hierna:? |hierna te noemen:? )?"
    explained = (
        rf"{opening}{acronym}\b[\w -]{{0,12}}\)|\b{acronym}(?:-\w+| \d+)? (?:\(|staat voor|betekent|is de afkorting)"
    )
    return bool(re.search(explained, text))


def _meaning(acronym: str) -> str | None:
    """Empty if everyone knows it, and None if it is not listed. WMO is Wmo, but a bag is no BAG."""
    listed = _acronym_table()
    if acronym in listed:
        return listed[acronym]
    if acronym.isupper() or not re.search("[aeiou]", acronym.lower()):
        return next((meaning for other, meaning in listed.items() if other.lower() == acronym.lower()), None)
    return None


@cache
def _acronym_table() -> dict[str, str]:
    return {acronym: row["meaning"] for row in read_table("nl/acronyms.tsv") for acronym in row["acronyms"].split()}


@cache
def _expansions() -> dict[str, dict[str, str]]:
    return {row["abbreviation"]: row for row in read_table("nl/expansions.tsv")}
