import re
from decimal import Decimal
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.tables import read_table
from simplify_engine.text.facts import find_facts, read_number


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("€ 2.340,-", "amount"),
        ("tweehonderdvijftig euro", "amount"),
        ("3,5 procent", "percentage"),
        ("tweeënhalve week", "duration"),
        ("12 m²", "measure"),
        ("per kwartaal", "rate"),
        ("3 okt. 2028", "date"),
        ("03-10-2028", "date"),
        ("kwart voor negen", "time"),
        ("donderdag", "weekday"),
        ("+31 (0)38 498 21 00", "phone"),
        ("14 038", "phone"),
        ("NL91 ABNA 0417 1643 00", "iban"),
        ("111222333", "citizen_number"),
        ("8011 PK", "postcode"),
        ("Van der Helstplein", "street"),
        ("Prins Hendrikkade 12-B", "address"),
        ("Postbus 202", "address"),
        ("www.veldhaven.nl/afval", "url"),
        ("wmo@veldhaven.nl", "email"),
        ("OV/2028/00412", "case_number"),
        ("47-XKP-3", "plate"),
        ("art. 6:7", "article"),
        ("«Achternaam»", "placeholder"),
        ("{{ saldo }}", "placeholder"),
    ],
)
def test_a_fact_is_found_whole_and_with_its_kind(words, kind):
    text = f"Wij noteren {words}, zoals gezegd."
    assert [(fact.span.of(text), fact.kind) for fact in find_facts(text)] == [(words, kind)]


@pytest.mark.parametrize(
    "text",
    ["Wij sturen een brief.", "Neem de regels in acht.", "Jan komt uit Rotterdam.", "Vraag het mevrouw Van der Laan."],
)
def test_words_that_only_look_like_facts_are_left(text):
    assert find_facts(text) == []


@pytest.mark.parametrize(
    ("words", "lang", "value"),
    [
        ("Vijf", "nl", 5),
        ("drieëntwintig", "nl", 23),
        ("tweeduizend vijfhonderd", "nl", 2500),
        ("anderhalf miljoen", "nl", 1_500_000),
        ("1.250,50", "nl", Decimal("1250.5")),
        ("1,250.50", "en", Decimal("1250.5")),
        ("one hundred and five", "en", 105),
        ("vieren", "nl", None),
    ],
)
def test_numbers_are_read_in_words_and_digits(words, lang, value):
    assert read_number(words, lang) == value


@pytest.mark.parametrize("lang", ["nl", "en"])
def test_each_set_phrase_finds_its_own_example(lang):
    for row in read_table(f"{lang}/facts/phrases.tsv"):
        assert re.search(row["pattern"], row["example"]), row["example"]


@given(st.text() | st.text("0123456789 .,-:/€%aeu\0İ"), st.sampled_from(["nl", "en"]))
def test_facts_are_in_order_and_cover_every_digit(text, lang):
    spans = [fact.span for fact in find_facts(text, lang)]
    assert all(first.end <= second.start for first, second in pairwise(spans))
    assert all(any(start <= digit.start() < end for start, end in spans) for digit in re.finditer(r"\d", text))
