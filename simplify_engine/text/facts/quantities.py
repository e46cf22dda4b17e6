"""Numbers, with the currency or unit that goes with them, and rates."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from simplify_engine.tables import read_table
from simplify_engine.text.facts.fact import Date, Fact, FactKind, Quantity, Time
from simplify_engine.text.facts.numbers import digits_pattern, ordinals, value_of, words_pattern
from simplify_engine.text.facts.wording import after, before, wording
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import any_of, folded
from simplify_engine.text.spans import Span


class Unit(NamedTuple):
    kind: FactKind
    base: str
    size: Decimal

    def times(self, number: Decimal) -> Quantity:
        return Quantity(number * self.size, self.base)


@cache
def _units(lang: Lang) -> dict[str, Unit]:
    return {
        word: Unit(FactKind(row["kind"]), row["base"], Decimal(row["size"]))
        for row in read_table(f"{lang}/facts/units.tsv")
        for word in row["words"].split("|")
    }


@cache
def _unit_pattern(lang: Lang) -> re.Pattern[str]:
    return re.compile(
        rf"(?:[ -]{{0,2}}| {wording(lang, 'before a unit')} )(?P<unit>{any_of(_units(lang))})(?![^\W_]|'\w)"
    )


def starts_with_unit(lower: str, position: int, lang: Lang) -> bool:
    return bool(_unit_pattern(lang).match(lower, position))


@cache
def _set_phrases(lang: Lang) -> list[tuple[re.Pattern[str], dict[str, str]]]:
    return [(re.compile(rf"\b(?:{row['pattern']})(?!\w)"), row) for row in read_table(f"{lang}/facts/phrases.tsv")]


def set_phrases(text: str, lang: Lang) -> Iterator[Fact]:
    """Words that hold a value without a number in them: "de helft", "maandelijks", "een kwartier"."""
    lower = folded(text)
    for pattern, row in _set_phrases(lang):
        for match in pattern.finditer(lower):
            kind, number = FactKind(row["kind"]), Decimal(row["number"])
            value: Hashable = _units(lang)[row["unit"]].times(number) if row["unit"] else number
            if kind is FactKind.ORDINAL:
                value = ("ordinal", int(number))
            span, loose = Span(*match.span()), bool(row["loose"])
            yield _rate(value, span, loose) if kind is FactKind.RATE else Fact(kind, value, span, loose=loose)


def _rate(period: Hashable, span: Span, loose: bool = False) -> Fact:
    return Fact(FactKind.RATE, ("per", period), span, (period,), loose)


@cache
def _rate_pattern(lang: Lang) -> re.Pattern[str]:
    number = f"{digits_pattern(lang)}|{words_pattern(lang)}"
    unit = any_of(word for word, unit in _units(lang).items() if unit.kind is not FactKind.AMOUNT)
    return re.compile(
        rf"(?:\b{wording(lang, 'per')} (?:(?P<number>{number}) ?)?"
        rf"|(?<=[^\W_]|[-\0])/ ?|(?P<so_often>{wording(lang, 'so often')} ))"
        rf"(?P<unit>{unit})(?![\w'-])"
    )


def rates(text: str, lang: Lang) -> Iterator[Fact]:
    for match in _rate_pattern(lang).finditer(folded(text)):
        if match.group() != "/m" or match.string[match.start() - 1] != "t":
            number = value_of(match["number"], lang) if match["number"] else Decimal(1)
            yield _rate(_units(lang)[match["unit"]].times(number), Span(*match.span()))


@cache
def _number_pattern(lang: Lang) -> re.Pattern[str]:
    ending = wording(lang, "ordinal ending")
    return re.compile(
        rf"(?:(?<!\d)(?P<minus>(?<![^ (])(?<!\d )-)?(?P<currency>[€$£]|\beur(?:o(?= ?\d+,))?) {{0,2}}"
        rf"|(?<![^\W_])(?<!\d[.,]))"
        rf"(?:(?P<ordinal>\d{{1,4}}{ending}|{any_of(ordinals(lang))})\b"
        rf"|(?P<fraction>[1-9]/[2-9]){ending}?(?![\w/]|[.,]\d)"
        rf"|(?P<sign>(?<![^ (€])(?<![\d\0%] )-)?(?P<digits>{digits_pattern(lang)})(?P<round>[,.] ?(?:--?|=)(?!\w))?"
        rf"|(?P<words>{words_pattern(lang)})(?P<half>{wording(lang, 'and a half')})?"
        rf"(?:(?P<times>{wording(lang, 'times')})\b|(?={wording(lang, 'joined unit')}\b)|\b))"
    )


def quantities(text: str, lang: Lang) -> Iterator[Fact]:
    lower = folded(text)
    found: list[tuple[Fact, Decimal | None, Unit | None]] = []
    for match in _number_pattern(lang).finditer(lower):
        if found and match.start() < found[-1][0].span.end:
            continue
        if match["ordinal"]:
            rank = ordinals(lang).get(match["ordinal"]) or int(re.sub(r"\D", "", match["ordinal"]))
            loose = rank == 1 and match["ordinal"].isalpha() and not after(lower, match.end(), lang, "counted")
            found.append((Fact(FactKind.ORDINAL, ("ordinal", rank), Span(*match.span()), (), loose), None, None))
        elif match["fraction"]:
            share = Quantity(round(Decimal(match["fraction"][0]) * 100 / int(match["fraction"][2]), 1), "%")
            found.append((Fact(FactKind.PERCENTAGE, share, Span(*match.span())), None, None))
        elif reading := _read(match, lang):
            found.append(reading)
    return _joined(_sharing_units(found, lower, lang), lower, lang)


def _read(match: re.Match[str], lang: Lang) -> tuple[Fact, Decimal, Unit | None] | None:
    text, (start, end) = match.string, match.span()
    number = value_of(match["digits"] or match["words"], lang) + (Decimal("0.5") if match["half"] else 0)
    unit = _units(lang)[match["currency"]] if match["currency"] else None
    following = _unit_pattern(lang).match(text, end)
    if following and re.compile(r"(?<=[€$£]) ?-?\d|(?<= eur) ?\d").match(text, following.end()):
        following = None  # In "factuur 2201 € 15" the sign belongs to what follows.
    if following and unit in (None, _units(lang)[following["unit"]]):
        unit, end = _units(lang)[following["unit"]], following.end()
    elif match["round"] and not unit:
        unit = _units(lang)["€"]
    if unit and (cents := after(text, end, lang, "bare cents")):
        number, end = number + Decimal(cents["cents"]) / 100, cents.end()
    if match["sign"] or match["minus"] or _is_called_negative(text, Span(start, end), lang):
        number = -number
    span = Span(start, end)
    is_article = bool(match["words"] and not match["times"] and re.fullmatch(wording(lang, "a"), match["words"]))
    if unit:
        loose = is_article and not (unit.kind is FactKind.DURATION and before(text, start, lang, "before a period"))
        return replace(_measured(number, unit, span, text, lang), loose=loose), number, unit
    if is_article and number != 1 and after(text, end, lang, "dose"):
        return Fact(FactKind.NUMBER, number, span, (Quantity(number * 100, "%"),)), number, None
    if is_article or (match["words"] and after(text, start, lang, "not a number")):
        return None
    if match["words"] and (idiom := before(text, end, lang, "not a number")) and idiom.start() < start:
        return None
    if match["digits"] and (tail := re.compile(r"[^\W\d_]{1,2}(?![^\W_])").match(text, end)) and tail.group() != "x":
        return Fact(FactKind.CODE, text[start : tail.end()].upper(), Span(start, tail.end())), number, None
    if re.fullmatch(r"(?:19|20)\d\d", match.group()):
        return Fact(FactKind.DATE, Date(int(number), None, None), span, (number,)), number, None
    also: tuple[Hashable, ...] = (
        (Time(match.group().replace(".", ":").lstrip("0")),) if re.fullmatch(r"\d\d?\.\d\d", match.group()) else ()
    )
    if counted := after(text, end, lang, "compound unit"):
        also = (_units(lang)[counted["unit"]].times(number),)
    loose = bool(match["words"] and not match["times"] and after(text, start, lang, "loose number"))
    return Fact(FactKind.NUMBER, number, span, also, loose), number, None


def _is_called_negative(text: str, span: Span, lang: Lang) -> bool:
    """ "min 5 graden" is below zero, but "€ 80 min € 5" is a subtraction and "min 5 personen" a minimum."""
    if not re.search(r"[€$£°]|euro|grad|degree", span.of(text)):
        return False
    minus = before(text, span.start, lang, "minus")
    is_sign = minus is not None and not re.search(r"\d", text[max(0, minus.start() - 30) : minus.start()])
    return is_sign or bool(after(text, span.end, lang, "below zero"))


def _measured(number: Decimal, unit: Unit, span: Span, text: str, lang: Lang) -> Fact:
    also: tuple[Hashable, ...] = ()
    if unit == Unit(FactKind.DURATION, "month", Decimal(12)):
        also = (number,)  # An age often goes without its unit.
    elif unit == Unit(FactKind.DURATION, "minute", Decimal(60)) and not before(text, span.start, lang, "within"):
        also = (Time(f"{number}:00"), Time(f"{number + 12}:00")) if number < 12 else (Time(f"{number}:00"),)
    elif before(text, span.end, lang, "a hundred thousand euros"):
        also = (_units(lang)["€"].times(number * 100_000),)
    return Fact(unit.kind, unit.times(number), span, also)


def _sharing_units(found: list[tuple[Fact, Decimal | None, Unit | None]], text: str, lang: Lang) -> list[Fact]:
    """In "4 tot 6 weken" and "€ 10-15" one unit serves both numbers."""
    link = re.compile(wording(lang, "range"))
    for index in reversed(range(len(found) - 1)):
        (first, low, first_unit), (second, high, second_unit) = found[index : index + 2]
        if low is None or high is None or not link.fullmatch(text, first.span.end, second.span.start):
            continue
        if second_unit and first.kind in (FactKind.NUMBER, FactKind.DATE) and not first_unit:
            # The first may still be a number of its own: "in 2026 en 6 weken later".
            shared = _measured(low, second_unit, first.span, text, lang)
            if low < high and text[first.span.end] != ",":
                scaled = [second_unit.times(low * scale) for scale in (10**6, 10**9) if low * scale < high]
                found[index] = (replace(shared, also=(*shared.also, *first.readings, *scaled)), low, second_unit)
            else:
                found[index] = (replace(first, also=(*first.also, shared.value)), low, second_unit)
        elif first_unit and first_unit.kind is FactKind.AMOUNT and second.kind is FactKind.NUMBER:
            found[index + 1] = (replace(second, also=(first_unit.times(high),)), high, None)
    return [fact for fact, _, _ in found]


def _joined(facts: list[Fact], text: str, lang: Lang) -> Iterator[Fact]:
    """ "1 uur en 30 minuten" and "12 euro en 50 cent" are one value each."""
    joined: list[Fact] = []
    for fact in facts:
        last = joined[-1] if joined else None
        if (
            last
            and isinstance(last.value, Quantity)
            and isinstance(fact.value, Quantity)
            and last.value.unit == fact.value.unit
            and after(text, last.span.end, lang, "smaller part")
            and before(text, fact.span.end, lang, "smaller unit")
            and not before(text, last.span.end, lang, "smaller unit")
            and fact.span.start - last.span.end <= len(" and ")
            and last.value.number > fact.value.number
        ):
            total = Quantity(last.value.number + fact.value.number, fact.value.unit)
            joined[-1] = Fact(fact.kind, total, Span(last.span.start, fact.span.end))
        else:
            joined.append(fact)
    return iter(joined)
