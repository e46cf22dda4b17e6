import re

import pytest

from simplify_engine.checks.findings import Pair
from simplify_engine.checks.style import check
from simplify_engine.checks.style.familiarity import is_familiar
from simplify_engine.tables import read_table


def test_a_word_from_the_lexicon_comes_with_its_alternatives(advice):
    assert "‘stoep’" in advice("hard_word", "Uw fiets staat op het trottoir.")["trottoir"]


def test_a_legal_term_is_to_be_explained_and_not_replaced(advice):
    assert "laat die staan" in advice("hard_word", "U krijgt een dwangbevel.")["dwangbevel"]


@pytest.mark.parametrize(
    "text",
    [
        "U krijgt een dwangbevel. Dat is een bevel om te betalen.",
        "U krijgt een dwangbevel (een bevel om te betalen).",
        "U krijgt een bevel om te betalen. Dat heet een dwangbevel.",
    ],
)
def test_a_word_that_the_draft_explains_needs_no_advice(advice, text):
    assert "dwangbevel" not in advice("hard_word", text)


def test_a_rare_word_that_no_lexicon_lists_is_hard(advice):
    assert list(advice("hard_word", "De boom heeft last van chlorose.")) == ["chlorose"]


@pytest.mark.parametrize(
    "text",
    [
        "Uw fietsenkeldersleutel ligt klaar.",
        "Bel met mevrouw Kwakernaak.",
        "Ouwerkerk belt u terug.",
        "Kijk op www.voorbeeldam.nl/chlorose of mail naar chlorose@voorbeeldam.nl.",
        "Vul hier [klantnr_hoofdaanvr] in.",
    ],
)
def test_names_addresses_and_compounds_of_easy_words_are_not_hard(advice, text):
    assert not advice("hard_word", text)


@pytest.mark.parametrize("row", read_table("nl/derivations.tsv"), ids=lambda row: row["word"])
def test_each_derivation_leads_from_its_example_to_a_known_word(row):
    assert re.sub(row["pattern"], row["base"], row["word"], count=1) == row["from"]
    assert is_familiar(row["word"])


def lost_terms(pair):
    return [found.source_spans[0].of(pair.source) for found in check([pair])[0] if found.kind == "legal_term"]


def test_a_legal_term_that_was_simplified_away_is_marked_in_the_source():
    assert lost_terms(Pair("U kunt een zienswijze geven.", "U kunt uw mening geven.")) == ["zienswijze"]


@pytest.mark.parametrize(
    "pair",
    [
        Pair("Wij lezen alle zienswijzen.", "Wij lezen elke zienswijze."),
        Pair("Stuur ons uw bezwaarschrift.", "Stuur ons uw bezwaar."),
        Pair("Geef uw zienswijze.", "Geef uw mening.", neighbours=(Pair("", "Dat heet een zienswijze."),)),
    ],
)
def test_a_legal_term_in_another_form_or_the_next_sentence_is_not_lost(pair):
    assert not lost_terms(pair)
