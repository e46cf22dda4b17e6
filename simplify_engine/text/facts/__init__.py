"""Finding the hard facts in a text: the one place that knows what an amount, a date or an address looks like."""

from simplify_engine.text.facts import addresses, calendar, identifiers, quantities
from simplify_engine.text.facts.fact import Address, Date, Fact, FactKind, Quantity, Time
from simplify_engine.text.facts.numbers import read_number
from simplify_engine.text.parsing import Lang, shared
from simplify_engine.text.phrases import blanked, plain

__all__ = ["Address", "Date", "Fact", "FactKind", "Quantity", "Time", "find_facts", "read_number"]

# The most particular first: each finder sees only what those before it left.
_FINDERS = (
    identifiers.placeholders,
    identifiers.emails,
    identifiers.urls,
    identifiers.ibans,
    calendar.numeric_dates,
    identifiers.phones,
    identifiers.articles,
    identifiers.plates,
    identifiers.case_numbers,
    calendar.dates,
    identifiers.postcodes,
    addresses.addresses,
    identifiers.codes,
    identifiers.labels,
    quantities.set_phrases,
    quantities.rates,
    calendar.times,
    quantities.quantities,
    calendar.weekdays,
    identifiers.leftover_digits,
)


@shared
def find_facts(text: str, lang: Lang = "nl") -> list[Fact]:
    """The facts in text order. They do not overlap, and every digit of the text lies in one of them."""
    facts: list[Fact] = []
    remaining = plain(text)
    for finder in _FINDERS:
        found: list[Fact] = []
        for fact in sorted(finder(remaining, lang), key=lambda fact: (fact.span.start, -fact.span.end)):
            if "\0" not in fact.span.of(remaining) and not (found and found[-1].span.overlaps(fact.span)):
                found.append(fact)
        if found:
            facts += found
            remaining = blanked(remaining, (fact.span for fact in found))
    return sorted(facts, key=lambda fact: fact.span)
