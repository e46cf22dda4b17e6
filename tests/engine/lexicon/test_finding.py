import pytest

from simplify_engine.lexicon import find_hard_words
from simplify_engine.lexicon.conditions import Condition
from simplify_engine.lexicon.wordings import Noun, Verb
from simplify_engine.text.parsing import parse


def hard(text):
    return [word.span.of(text) for word in find_hard_words(parse(text))]


def test_a_hard_word_comes_with_its_alternatives():
    (word,) = find_hard_words(parse("Wij zoeken een andere locatie."))
    assert (word.alternatives, word.legal) == (("plek", "plaats", "adres"), False)


def test_a_legal_term_comes_with_an_explanation_and_hides_the_words_in_it():
    (word,) = find_hard_words(parse("U krijgt een last onder dwangsom."))
    assert word.legal
    assert word.explanation.startswith("De opdracht")


def test_a_phrase_whose_words_stand_apart_is_found_once():
    assert hard("Wij stellen u morgen in kennis van de uitslag.") == ["in kennis van"]


def test_a_phrase_is_found_across_a_hard_space():
    assert hard("Dit is ten\u00a0behoeve van de school.") == ["ten\u00a0behoeve van"]


@pytest.mark.parametrize(
    "text",
    [
        "Klik op 'Gegevens wijzigen' in het menu.",
        "U zei: “Ik heb reeds betaald.”",
        "Kijk op www.voorbeeld.nl/locatie of mail naar locatie@voorbeeld.nl.",
        "U komt naar {locatie} of [naam locatie].",
        "Dit staat in de Algemene wet inzake rijksbelastingen.",
        "Dit staat in de Regeling aanvullende ondersteuning ouderen.",
        "Bel met Stichting Ambitie Noord.",
        "Wij bewaren locatie- en tijdgegevens.",
        "Kies uw locatie(s).",
        "Dat heet een beschikking.",
    ],
)
def test_quotations_addresses_fields_titles_names_and_compounds_are_left_alone(text):
    assert hard(text) == []


@pytest.mark.parametrize(
    ("notation", "holds"),
    [
        ("after: kost|is", True),
        ("not after: kost", False),
        ("before: # euro", True),
        ("with: *kaart", True),
        ("with: kaart", False),
        ("first", False),
    ],
)
def test_a_condition_looks_at_the_words_around(notation, holds):
    doc = parse("De parkeerkaart kost circa 40 euro.")
    assert Condition.read(notation).holds([doc[3]]) is holds


@pytest.mark.parametrize(
    ("read", "notation"), [(Noun.read, "plek"), (Verb.read, "stuur op"), (Condition.read, "near: u")]
)
def test_a_mistake_in_the_notation_is_named(read, notation):
    with pytest.raises(ValueError, match=notation):
        read(notation)


def test_a_table_run_together_is_not_searched():
    assert hard("de locatie en " * 101) == []
