"""Which facts of one text the other text lacks. Values are compared, never spellings."""

import datetime
import re
from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterator
from decimal import Decimal
from functools import cached_property

from simplify_engine.text.facts import Address, Date, Fact, FactKind, Quantity, find_facts
from simplify_engine.text.facts.wording import after, before, wording
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import blanked, folded, plain


class Stated:
    """The facts that a text states."""

    def __init__(self, text: str, lang: Lang, facts: list[Fact] | None = None) -> None:
        self.text, self.lang = text, lang
        self.facts = find_facts(text, lang) if facts is None else facts
        self._values = {fact.value for fact in self.facts}
        self._readings = {reading for fact in self.facts for reading in fact.readings}

    def states(self, fact: Fact) -> bool:
        """Whether it holds the same value. Two second readings prove nothing: "2 uur" is not "14 uur"."""
        if fact.value in self._readings or not self._values.isdisjoint(fact.also):
            return True
        return isinstance(fact.value, Date) and self._states_date(fact.value)

    def implies(self, fact: Fact, written: str) -> bool:
        """Whether it holds the value in words that are no fact by themselves, or in another kind of fact."""
        words = re.findall(r"\w+", folded(written))
        if isinstance(fact.value, Address):
            return self._implies_address(fact.value, words)
        if fact.value == Quantity(Decimal(100), "%"):
            return any(re.fullmatch(wording(self.lang, "implied whole"), word) for word in self._other_words)
        if fact.value == 1:
            return any(re.fullmatch(wording(self.lang, "implied one"), word) for word in self._other_words)
        return not any(map(str.isdecimal, written)) and self._other_words.issuperset(words)

    def _states_date(self, date: Date) -> bool:
        # "van 1 mei tot 1 juni 2027" gives its year once.
        has_rest = date._replace(year=None) in self._values and Date(date.year, None, None) in self._parts_of_dates
        return has_rest or date in self._parts_of_dates

    def _implies_address(self, address: Address, words: list[str]) -> bool:
        if not self._words.issuperset(word for word in words if re.fullmatch(r"\D{4,}|\de", word)):
            return False
        if not address.house:
            return True
        house: Hashable = Decimal(address.house) if address.house.isdecimal() else address.house.upper()
        return house in self._readings or any(
            street.endswith(address.street) or address.street.endswith(street)
            for street in self._streets_by_house.get(address.house, ())
        )

    @cached_property
    def _parts_of_dates(self) -> set[Date]:
        dates = [value for value in self._values if isinstance(value, Date)]
        return {
            Date(*parts)
            for year, month, day in dates
            for parts in ((None, month, day), (year, month, None), (year, None, None), (None, month, None))
        }

    @cached_property
    def _streets_by_house(self) -> dict[str, list[str]]:
        streets: dict[str, list[str]] = {}
        for value in self._values:
            if isinstance(value, Address):
                streets.setdefault(value.house, []).append(value.street)
        return streets

    @cached_property
    def _words(self) -> set[str]:
        return set(re.findall(r"\w+", folded(self.text)))

    @cached_property
    def _other_words(self) -> set[str]:
        return set(re.findall(r"\w+", blanked(folded(self.text), (fact.span for fact in self.facts if not fact.loose))))


def missing(text: Stated, other: Stated) -> list[Fact]:
    """The facts of the text, each value once, that the other does not hold."""
    absent: dict[Hashable, Fact] = {}
    for fact in sorted(text.facts, key=lambda fact: fact.loose):
        if not other.states(fact) and not _is_implied(fact, text, other):
            absent.setdefault(fact.value, fact)
    return sorted(absent.values(), key=lambda fact: fact.span)


def _is_implied(fact: Fact, text: Stated, other: Stated) -> bool:
    """The 1 of "1-2 tabletten" is in no "een" or "per", but that of "1 keer per week" is in "wekelijks"."""
    if fact.value == 1 and after(text.text, fact.span.end, text.lang, "rest of a range"):
        return False
    if fact.value == 1 and after(text.text, fact.span.end, text.lang, "time per period"):
        return True
    return other.implies(fact, fact.span.of(text.text))


def torn_apart(text: Stated, facts: list[Fact], others: list[Fact]) -> Iterator[Fact]:
    """The pieces of a value that a scan or a typist spaced out, as "€ 87, 50", and the whole in the other text."""
    by_value = {reading: fact for fact in others for reading in fact.readings}
    starts = [fact.span.start for fact in text.facts]
    for run in re.finditer(r"\d(?:[ .,:-]{0,3}\d)+", plain(text.text)) if facts and others else ():
        pieces = text.facts[max(bisect_right(starts, run.start()) - 1, 0) : bisect_left(starts, run.end())]
        if len(pieces) > 1:
            written = text.text[pieces[0].span.start : pieces[-1].span.end]
            whole = find_facts(re.sub(r"(?<=[\d.,:-])\s(?=[\d.,:-])", "", written), text.lang)
            if len(whole) == 1 and whole[0].value in by_value:
                yield from (*pieces, by_value[whole[0].value])


def reworded(text: Stated, facts: list[Fact], other: Stated, others: list[Fact]) -> Iterator[Fact]:
    """The facts on both sides that differ in value, and agree once the words beside them are counted in."""
    lower, other_lower = folded(text.text), folded(other.text)
    by_value = {reading: fact for fact in others for reading in fact.readings}
    for fact in facts:
        if fact.kind is FactKind.ORDINAL and isinstance(fact.value, tuple) and (twin := by_value.get(fact.value[1])):
            # "de tweede verdieping" is "verdieping 2", but "de derde termijn" is not "3 termijnen".
            counted = lower[fact.span.end : fact.span.end + 5]
            if not counted[1:].isalpha() or not other_lower.startswith(counted, twin.span.end):
                yield from (fact, twin)
        elif isinstance(fact.value, Date) and (twin := by_value.get(_day_before(fact.value))):
            # "tot 1 augustus" is "tot en met 31 juli".
            is_through = before(other_lower, twin.span.start, text.lang, "through that day")
            if is_through and before(lower, fact.span.start, text.lang, "before that day"):
                yield from (fact, twin)


def _day_before(date: Date) -> Date | None:
    try:
        day = datetime.date(date.year or 2001, date.month or 0, date.day or 0) - datetime.timedelta(days=1)
    except ValueError:
        return None
    return Date(date.year and day.year, day.month, day.day)
