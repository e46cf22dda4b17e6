import pytest

from simplify_engine.text.clauses import Type, clauses_of, find_passives
from simplify_engine.text.parsing import parse
from simplify_engine.text.tagged import stretches, text_of, words_of


def outline(text):
    words = words_of(parse(text))
    return [(clause.type, text_of([words[i] for i in clause.verbs(words)])) for clause in clauses_of(words)]


def test_each_clause_has_its_verbs_from_the_finite_one_down():
    assert outline("Als de boom gekapt moet worden, zullen wij u bellen.") == [
        (Type.MAIN, "zullen bellen"),
        (Type.SUBORDINATE, "moet worden gekapt"),
    ]


def test_the_verbs_after_a_relative_clause_go_to_the_clause_around_it():
    assert outline("U moet de brief die u hebt gekregen bewaren.") == [
        (Type.MAIN, "moet bewaren"),
        (Type.RELATIVE, "hebt gekregen"),
    ]


def test_en_between_nouns_starts_no_clause():
    words = words_of(parse("Wij halen papier en glas op, maar u brengt zelf het tuinafval weg."))
    first, second = clauses_of(words)
    assert second.follows is first
    assert words[second.start - 1].text == "maar"


def test_als_without_a_verb_of_its_own_starts_no_clause():
    assert Type.SUBORDINATE not in dict(outline("Als bewoner mag u hier parkeren."))


def test_quotations_brackets_and_addresses_are_single_words():
    text = 'Mail "dit is fout, vind ik" (zie punt 2) naar info@voorbeeld.nl, a.u.b. vóór 12.30 uur.'
    words = words_of(parse(text))
    assert [word.text for word in words][1:6] == [
        '"dit is fout, vind ik"',
        "(zie punt 2)",
        "naar",
        "info@voorbeeld.nl",
        ",",
    ]
    assert text_of(words) == text


def test_a_colon_ends_a_stretch():
    assert [text_of(part) for part in stretches(words_of(parse("Let op: de weg is dicht.")))] == [
        "Let op:",
        "de weg is dicht.",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("De pas wordt morgen verstuurd.", ["wordt verstuurd"]),
        ("Bel ons als de boom gekapt moet worden.", ["worden gekapt"]),
        ("De brief is door de wethouder ondertekend.", ["is ondertekend"]),
        ("De weg is afgesloten.", []),
        ("De huur is door de inflatie gestegen.", []),
        ("Het wordt morgen koud.", []),
    ],
)
def test_passives_are_told_from_states_and_perfects(text, expected):
    assert [f"{helper.of(text)} {verb.of(text)}" for helper, verb in find_passives(parse(text))] == expected
