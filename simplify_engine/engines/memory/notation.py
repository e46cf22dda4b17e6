"""Writing this letter's fact the way the editor wrote the old one."""

import re
from collections.abc import Callable
from itertools import combinations

from simplify_engine.engines.memory.index import comparable
from simplify_engine.engines.memory.slots import Slot
from simplify_engine.tables import read_table
from simplify_engine.text.facts import FactKind, read_number
from simplify_engine.text.facts.numbers import ordinals
from simplify_engine.text.parsing import Lang

MOST_STEPS = 3

Notation = Callable[[str, Lang], str]


def in_notation(new: Slot, old: Slot, edited: Slot, lang: Lang) -> str | None:
    """With the editor's steps repeated, or else as the letter has it. None if that would not fit in her sentence."""
    for count in range(MOST_STEPS + 1):
        for steps in combinations(_NOTATIONS, count):
            if comparable(_written(old.text, steps, lang)).lower() == comparable(edited.text).lower():
                return _written(new.text, steps, lang)
    # "2 weken" can make way for "10 dagen", but "helft" cannot for "30%", nor "3-jarige" for "2 jaar".
    first, *rest = edited.text.split()
    spelled_out = re.search(r"\d", edited.text) or read_number(first, lang)
    return new.text if rest and spelled_out and edited.kind not in (FactKind.NUMBER, FactKind.RATE) else None


def _written(text: str, steps: tuple[Notation, ...], lang: Lang) -> str:
    for step in steps:
        text = step(text, lang)
    return text


def _digits(text: str, lang: Lang) -> str:
    first, space, rest = text.partition(" ")
    if lang == "nl" and first.lower() in ordinals(lang):
        return f"{ordinals(lang)[first.lower()]}e{space}{rest}"
    number = None if first[0].isdigit() else read_number(first, lang)
    in_one_word = number and number % 1 == 0 and read_number(rest.partition(" ")[0], lang) is None
    return f"{number}{space}{rest}" if in_one_word else text


def _month_in_words(text: str, lang: Lang) -> str:
    if lang != "nl" or not (date := re.fullmatch(r"0?(\d\d?)[-/.]0?(\d\d?)[-/.](\d{4})", text)):
        return text
    months = {row["number"]: row["name"] for row in read_table("nl/facts/calendar.tsv") if row["kind"] == "month"}
    return f"{date[1]} {months[date[2]]} {date[3]}" if date[2] in months else text


def _rewriting(pattern: str, replacement: str, only: Lang | None = None) -> Notation:
    return lambda text, lang: re.sub(pattern, replacement, text) if only in (None, lang) else text


_NOTATIONS: tuple[Notation, ...] = (
    _digits,
    _month_in_words,
    _rewriting(r"(?<=\d)(?:[,.]00(?!\d)|,[-=–]+)", ""),
    _rewriting(r"^(?:€|EUR)\s?(\d[\d.,]*)$", r"\1 euro"),
    _rewriting(r"^(?:(?:€|EUR)\s?(\d.*)|(\d[\d.,]*)\seuro)$", r"€ \1\2"),
    _rewriting(r"\s?%", " procent", "nl"),
    _rewriting(r"\s?%", " percent", "en"),
    _rewriting(r"\s(?:procent|percent)", "%"),
    _rewriting(r"(?<=\d):(?=\d\d)", "."),
)
