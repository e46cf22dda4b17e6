import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.checks.facts import check
from simplify_engine.checks.findings import Pair, Severity

FACTS = [
    "€ 1.250,00", "17,5%", "4-6 weken", "7 t/m 11 juli 2028", "03-10-2028", "om 9.30 uur", "van 9 tot 17 uur",
    "30 m2", "038-4982100", "+31 6 12345678", "NL91 ABNA 0417 1643 00", "8011 PK", "Wilgenlaan 12-3", "47-XKP-3",
    "www.veldhaven.nl/2028", "wijk4@veldhaven.nl", "Z-2028-00412", "artikel 4:5, 2e lid", "[veld 3]", "de 21e",
    "€ 5, € 5 en € 6", "2 miljoen", "1/3", "A4", "elke 4 weken", "bsn 111222333", "1 keer", "18 jaar",
]  # fmt: skip


def findings(source, draft, *neighbours):
    return check([Pair(source, draft, neighbours=neighbours)])[0]


def with_each_digit_changed(text):
    for digit in re.finditer(r"\d", text):
        for other in sorted(set("0123456789") - {digit.group()}):
            yield text[: digit.start()] + other + text[digit.end() :]


@pytest.mark.parametrize("fact", FACTS)
def test_changing_any_digit_is_an_error(fact):
    source = f"Het gaat om {fact}, zoals u weet."
    assert [draft for draft in with_each_digit_changed(source) if not findings(source, draft)] == []


@given(st.lists(st.sampled_from(FACTS), min_size=2, max_size=3, unique=True), st.data())
def test_a_changed_digit_is_found_among_other_facts(facts, data):
    source = "Noteer " + " en ook ".join(facts) + "."
    assert findings(source, data.draw(st.sampled_from(list(with_each_digit_changed(source)))))


def test_a_finding_marks_and_names_both_values():
    source, draft = "De borg bedraagt € 75.", "U betaalt 57 euro borg."
    [finding] = findings(source, draft)
    assert (finding.source_spans[0].of(source), finding.draft_spans[0].of(draft)) == ("€ 75", "57 euro")
    assert finding.message == "Het bedrag ‘€ 75’ is veranderd in ‘57 euro’."


def test_a_dropped_sentence_loses_its_facts_and_an_added_one_invents_them():
    assert [finding.kind for finding in findings("Kom op 3 mei.", "")] == ["lost"]
    assert [finding.kind for finding in findings("", "Kom op 3 mei.")] == ["invented"]


def test_a_fact_that_moved_points_at_its_neighbour_from_both_sides():
    first, second = Pair("Betaal € 75 borg.", "Betaal de borg."), Pair("Dat kan met pin.", "Pin de 75 euro.")
    bystander = Pair("Dank u.", "Bedankt.")
    for pair, other in ((first, second), (second, first)):
        [finding] = findings(pair.source, pair.draft, bystander, other)
        assert (finding.kind, finding.severity, finding.neighbour) == ("moved", Severity.ADVICE, 1)


def test_two_sentences_that_trade_amounts_have_not_moved_them():
    neighbour = Pair("De huur is € 20.", "De huur is € 75.")
    [finding] = findings("De borg is € 75.", "De borg is € 20.", neighbour)
    assert finding.severity is Severity.ERROR


@pytest.mark.parametrize(("seventh", "twentieth"), [("€ 207", "€ 120"), ("€ 120", "€ 120"), ("€ 120", "€ 107")])
def test_a_changed_repeated_or_swapped_amount_is_found_in_a_long_text(seventh, twentieth):
    lines = [f"Voor kavel {number} betaalt u € {100 + number}." for number in range(300)]
    changed = [*lines]
    changed[7], changed[20] = lines[7].replace("€ 107", seventh), lines[20].replace("€ 120", twentieth)
    assert findings(" ".join(lines), " ".join(changed))
