"""How things are written: abbreviations in full, numbers in digits, dates with the month's name."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from simplify_engine.tables import read_table
from simplify_engine.text.facts.numbers import read_number
from simplify_engine.text.spans import Span

MONTHS = "januari februari maart april mei juni juli augustus september oktober november december".split()  # noqa: SIM905

_NUMBER_WORD = r"(?:één|twee|drie|vier|vijf|zes|zeven|acht|negen|tien|elf|twaalf|[a-zë]+(?:tien|tig|honderd))"
_NUMBER = re.compile(rf"(?<![\w/-]){_NUMBER_WORD}(?![\w/-])")
_RANGE = re.compile(rf"^ (?:à|of|tot|en) {_NUMBER_WORD}\b")
_NOT_A_COUNT_BEFORE = re.compile(
    r"(\b(half|alle|ik|te|kwart over|kwart voor|honderd|duizend|een of|\w+je of|[eé][eé]n op de)|\d) $", re.IGNORECASE
)
_NOT_A_COUNT_AFTER = re.compile(
    r" (à|of|tot|en|naar|derde|vijfde|kwart|miljoen|miljard|duizend|honderd|komma|over|voor|op)\b"
)
_MEASURE = re.compile(r" ((werk|kalender)?(dag|dagen|week|weken|maand|maanden|jaar)|uur|minuten|meter|euro|procent)\b")
_STRESSED = re.compile(r"\b(in|op|niet|nog|geen) $")
_NUMERIC_DATE = re.compile(r"(?<![\w./-])(\d\d?)-(\d\d?)-((?:19|20)\d\d)(?![\w/-]|\.\d)")
_BEFORE_DATE = re.compile(
    r"\b(op|van|vanaf|per|tot|met|t/m|voor|vóór|na|sinds|uiterlijk|d\.d\.|en|\w+dag) $", re.IGNORECASE
)
_PERCENT = re.compile(r"(?<![\w/-])\d+(?:,\d+)?( ?%)(?![\w/-])")
_ROUND_AMOUNT = re.compile(r"€ ?\d[\d.]*(,[-–=]+)(?!\w)")


class Respelling(NamedTuple):
    rule: str
    span: Span
    replacement: str


def respellings(text: str) -> Iterator[Respelling]:
    yield from _abbreviations(text)
    yield from _numbers(text)
    yield from _dates(text)
    yield from (Respelling("percent", Span(*match.span(1)), " procent") for match in _PERCENT.finditer(text))
    yield from (Respelling("amount", Span(*match.span(1)), "") for match in _ROUND_AMOUNT.finditer(text))


def _abbreviations(text: str) -> Iterator[Respelling]:
    for match in _abbreviation_pattern().finditer(text):
        before, after = text[: match.start()], text[match.end() :]
        opens = not before.strip()
        # Initials look like abbreviations: "de heer M.B.T. Jansen".
        if match[0][1:] != match[0][1:].lower() or (match[0][0].isupper() and not opens):
            continue
        around = f"{before[-20:]}_{after[:20]}"
        row = next((row for row in _expansions()[match[0].lower()] if re.search(row["where"], around)), None)
        if row is None:
            continue
        full = row["expansion"][0].upper() + row["expansion"][1:] if match[0][0].isupper() else row["expansion"]
        ends_sentence = match[0].endswith(".") and (not after.strip() or (row["closes"] and re.match(r" [A-Z]", after)))
        yield Respelling("abbreviation", Span(*match.span()), full + "." * bool(ends_sentence))


def _numbers(text: str) -> Iterator[Respelling]:
    for match in _NUMBER.finditer(text):
        before = text[max(match.start() - 20, 0) : match.start()]
        after = _RANGE.sub("", text[match.end() : match.end() + 60])
        if not re.match(r" [^\W\d_]", after) or _NOT_A_COUNT_BEFORE.search(before) or _NOT_A_COUNT_AFTER.match(after):
            continue
        # "Acht" is also a verb, and "één" mostly stresses rather than counts.
        if match[0] in ("acht", "één") and not (_MEASURE.match(after) and not _STRESSED.search(before)):
            continue
        if value := read_number(match[0]):
            yield Respelling("digits", Span(*match.span()), str(value))


def _dates(text: str) -> Iterator[Respelling]:
    for match in _NUMERIC_DATE.finditer(text):
        if _BEFORE_DATE.search(text[max(match.start() - 12, 0) : match.start()]):
            with suppress(ValueError):
                date = datetime.date(*map(int, reversed(match.groups())))
                yield Respelling("date", Span(*match.span()), f"{date.day} {MONTHS[date.month - 1]} {date.year}")


@cache
def _expansions() -> dict[str, list[dict[str, str]]]:
    found: dict[str, list[dict[str, str]]] = {}
    for row in read_table("nl/expansions.tsv"):
        found.setdefault(row["abbreviation"].lower(), []).append(row)
    return found


@cache
def _abbreviation_pattern() -> re.Pattern[str]:
    choices = "|".join(map(re.escape, sorted(_expansions(), key=len, reverse=True)))
    return re.compile(rf"(?<![\w./@-])(?:{choices})(?![\w/@-]|\.\w)", re.IGNORECASE)
