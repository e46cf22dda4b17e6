"""Reading numbers in digits and in words."""

import re
from decimal import Decimal
from functools import cache

from simplify_engine.tables import read_table
from simplify_engine.text.facts.wording import wording
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import any_of, folded

_SEPARATORS = {"nl": (".", ","), "en": (",", ".")}
_FRACTIONS = {"½": Decimal("0.5"), "¼": Decimal("0.25"), "¾": Decimal("0.75")}


@cache
def _cardinals(lang: Lang) -> dict[str, Decimal]:
    rows = read_table(f"{lang}/facts/numbers.tsv")
    return {word: Decimal(row["value"]) for row in rows for word in row["cardinal"].split("|")}


@cache
def ordinals(lang: Lang) -> dict[str, int]:
    """The ordinals up to the ninety-ninth, and the round ones above it."""
    rows = read_table(f"{lang}/facts/numbers.tsv")
    simple = {row["ordinal"]: int(row["value"]) for row in rows if row["ordinal"]}
    compound = {}
    for tens in (row for row in rows if row["value"] in map(str, range(20, 100, 10))):
        for unit in (row for row in rows if row["value"] in map(str, range(1, 10))):
            word = unit["cardinal"].split("|")[0]
            dutch = word + ("ën" if word.endswith("e") else "en") + tens["ordinal"]
            english = f"{tens['cardinal']}-{unit['ordinal']}"
            compound[dutch if lang == "nl" else english] = int(tens["value"]) + int(unit["value"])
    return simple | compound


@cache
def words_pattern(lang: Lang) -> str:
    """A regular expression for a number in words."""

    def between(low: float, high: float) -> str:
        return any_of(word for word, value in _cardinals(lang).items() if low <= value <= high)

    units, tens, hundred, scale = between(1, 9), between(20, 90), between(100, 100), between(1000, 1e12)
    compound = f"{units}(?:en|ën|-en-){tens}" if lang == "nl" else f"{tens}[- ]{units}"
    small = f"(?:{compound}|{between(0, 90)})"
    link = wording(lang, "after hundred")
    group = f"(?:(?:{small} ?)?{hundred}(?:{link}{small})?|{small})"
    return f"(?:{group}|{between(1000, 1000)}(?:{link}{group})?)(?: ?{scale}(?:{link}{group})?){{0,3}}"


@cache
def digits_pattern(lang: Lang) -> str:
    """A regular expression for a number in digits, with the word that scales it: "1,5 miljoen"."""
    thousands, decimal = map(re.escape, _SEPARATORS[lang])
    scale = any_of(word for word, value in _cardinals(lang).items() if value >= 1000)
    grouped = rf"[1-9]\d{{0,2}}(?:(?:{thousands}\d{{3}}){{1,5}}|(?: \d{{3}}){{0,3}} \d00)(?:{decimal}\d{{1,6}})?(?!\d)"
    return rf"(?:(?:{grouped}|\d{{1,15}}(?:[.,]\d{{1,9}})?)(?![.,]?\d)(?: ?[½¼¾])?|[½¼¾])(?: ?{scale}\b)?"


@cache
def _whole(lang: Lang) -> re.Pattern[str]:
    return re.compile(f"{digits_pattern(lang)}|{words_pattern(lang)}")


@cache
def _parts(lang: Lang) -> re.Pattern[str]:
    return re.compile(rf"\d(?:[\d., ]*\d)?|[½¼¾]|{any_of(_cardinals(lang))}")


def read_number(words: str, lang: Lang = "nl") -> Decimal | None:
    """The value of "vijf", "tweehonderd vijftig", "1.250,00" or "1,5 miljoen"; None for anything else.

    "een" is 1 and "acht" is 8: whether they are numbers in a given sentence is for `find_facts` to say.
    """
    words = folded(words)
    return value_of(words, lang) if _whole(lang).fullmatch(words) else None


def value_of(number: str, lang: Lang) -> Decimal:
    """The value of what `words_pattern` or `digits_pattern` matched."""
    total = group = Decimal(0)
    for part in _parts(lang).findall(number.replace(" and ", " ")):
        if part[0].isdecimal():
            group += _value_of_digits(part, lang)
        elif (value := _FRACTIONS.get(part) or _cardinals(lang)[part]) < 100:
            group += value
        elif value == 100:
            group = (group or 1) * value
        else:
            total, group = total + (group if group or number[0].isdecimal() else 1) * value, Decimal(0)
    return total + group


def _value_of_digits(digits: str, lang: Lang) -> Decimal:
    thousands = _SEPARATORS[lang][0]
    # "1.250" has a thousands separator; "1.25" and "0.250" have the other language's decimal mark.
    if re.match(rf"[1-9]\d{{0,2}}{re.escape(thousands)}\d{{3}}(?!\d)", digits):
        digits = digits.replace(thousands, "")
    return Decimal(digits.replace(" ", "").replace(",", "."))
