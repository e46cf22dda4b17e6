import pytest

from simplify_engine.substitution.changes import Unsure, rewritten
from simplify_engine.substitution.forms import Slot, in_form, is_spelt_right
from simplify_engine.substitution.targets import Uninflected, find_rare_words, put_word
from simplify_engine.text.parsing import parse


@pytest.mark.parametrize(
    ("lang", "tag", "word", "wanted"),
    [
        ("en", "VBD", "find out", "found out"),
        ("en", "VBN", "takes", "taken"),
        ("en", "VB", "bought", "buy"),
        ("en", "NNS", "young child", "young children"),
        ("en", "JJR", "big", "bigger"),
        ("en", "JJR", "important", "more important"),
        ("nl", "WW|vd|vrij|zonder", "invoeren", "ingevoerd"),
        ("nl", "WW|pv|tgw|met-t", "vinden", "vindt"),
        ("nl", "WW|pv|verl|mv", "kopen", "kochten"),
        ("nl", "WW|vd|prenom|met-e", "mengen", "gemengde"),
        ("nl", "ADJ|prenom|basis|met-e|stan", "groot", "grote"),
        ("nl", "ADJ|vrij|basis|zonder", "snelle", "snel"),
        ("nl", "N|soort|mv|basis", "mogelijkheid", "mogelijkheden"),
        ("nl", "N|soort|mv|basis", "plek", "plekken"),
    ],
)
def test_a_word_gets_the_form_that_its_place_asks_for(lang, tag, word, wanted):
    assert in_form(word, Slot(lang, tag)) == wanted


def test_a_dutch_stem_in_t_is_taken_for_the_third_person(target):
    assert in_form("vinden", target("Het college acht dat redelijk.", "acht", "nl").slot) == "vindt"


@pytest.mark.parametrize("word", ["hosuez", "42", "", "?"])
def test_the_spelling_filter_drops_what_is_no_word(word, target):
    assert not is_spelt_right(word, "en")
    with pytest.raises(Unsure):
        put_word(target("They left their dwellings.", "dwellings"), Uninflected(word), {})


@pytest.mark.parametrize(("word", "wanted"), [("big", "A big"), ("honest", "An honest"), ("useful", "A useful")])
def test_the_english_article_follows_the_new_word(word, wanted, target):
    hard = target("An exorbitant price was asked.", "exorbitant")
    assert rewritten(hard.words[0].doc, [put_word(hard, Uninflected(word), {})]) == f"{wanted} price was asked."


@pytest.mark.parametrize(
    ("lang", "sentence", "wanted"),
    [
        ("en", 'Mr Haverbrook must vacate the house, says the "abrogated" letter.', ["vacate"]),
        ("nl", "Over de busbaan bestaat veel scepsis.", ["scepsis"]),
    ],
)
def test_rare_words_are_hard_but_names_quotations_and_plain_compounds_are_not(lang, sentence, wanted):
    assert [hard.text for hard in find_rare_words(parse(sentence, lang))] == wanted
