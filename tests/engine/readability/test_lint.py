import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.readability.lint import Lint, LintFeatures, lint, lint_features

PLAIN = ["U krijgt een brief van ons.", "In de brief staat hoeveel geld u krijgt.", "Neem uw paspoort mee."]
STIFF = [
    "De subsidie wordt na beoordeling van de ingediende financiële verantwoording door het college vastgesteld.",
    "De aanvrager en zijn gemachtigde ontvangen het besluit en kunnen daartegen bezwaar aantekenen.",
]


@pytest.mark.parametrize(("sentences", "score", "level"), [(PLAIN, 8.5, 1), (STIFF, 72.74, 4)])
def test_the_score_is_what_the_lint_ii_package_gives_for_the_same_parse(sentences, score, level):
    assert lint(sentences).score == pytest.approx(score, abs=0.01)
    assert lint(sentences).level == level


@pytest.mark.parametrize(("score", "level", "share"), [(33.9, 1, 14), (34, 2, 29), (46, 3, 53), (58, 4, 78)])
def test_a_level_says_how_many_adults_have_trouble(score, level, share):
    assert Lint(score).level == level
    assert f"{share} van de 100" in Lint(score).meaning


def test_a_letters_score_follows_from_the_stored_features_of_its_sentences():
    stored = json.dumps([features.as_json() for features in lint_features(PLAIN + STIFF)])
    total = sum((LintFeatures(**features) for features in json.loads(stored)), LintFeatures())
    assert Lint.of(total) == lint(PLAIN + STIFF)


@pytest.mark.parametrize("sentences", [[], [""], ["Uw aanvraag"], ["12 - 3"]])
def test_a_text_without_a_full_sentence_has_no_score(sentences):
    assert lint(sentences) is None


@given(st.text(st.characters()))
def test_any_text_keeps_the_score_within_its_bounds(text):
    assert 0 <= lint([*PLAIN, text, "\ud800"]).score <= 100
