import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.readability import Readability, measure


def test_dutch_follows_doumas_formula():
    measured = measure("U krijgt een brief. Daarin staat de beslissing.")
    assert (measured.sentences, measured.words, measured.syllables) == (2, 8, 11)
    assert measured.flesch == pytest.approx(206.84 - 0.93 * 4 - 77 * 11 / 8)


def test_english_follows_fleschs_formula():
    assert measure("We will send you a letter.", "en").flesch == pytest.approx(206.835 - 1.015 * 6 - 84.6 * 7 / 6)


def test_an_abbreviation_or_an_amount_ends_no_sentence():
    measured = measure("Dhr. Smit betaalt ca. € 1.250,00 aan huur.")
    assert (measured.sentences, measured.words) == (1, 7)


def test_a_heading_in_capitals_scores_as_it_does_in_lower_case():
    assert measure("LET OP UW PAS") == measure("Let op uw pas")


@pytest.mark.parametrize("text", ["", " \n", "- € ...", "🙂"])
def test_a_text_without_words_has_no_score(text):
    assert measure(text) == Readability()
    assert measure(text).flesch is None
    assert measure(text).meaning == "Geen tekst om te meten"


def test_a_letter_is_the_sum_of_its_blocks():
    blocks = ["Uw aanvraag", "Wij hebben uw aanvraag bekeken. U krijgt de pas.", "", "Met groet"]
    assert sum(map(measure, blocks), Readability()) == measure("\n\n".join(blocks))


def test_a_sum_has_the_language_of_its_words():
    assert (Readability() + measure("Pay now.", "en") + Readability()).lang == "en"
    with pytest.raises(ValueError, match="two languages"):
        measure("Betaal nu.") + measure("Pay now.", "en")


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("U krijgt de pas in mei.", "Heel makkelijk te lezen"),
        ("Belanghebbenden dienen desbetreffende documentatie onverwijld te overleggen.", "Heel moeilijk te lezen"),
    ],
)
def test_the_score_is_put_in_an_editors_words(text, meaning):
    assert measure(text).meaning == meaning


@given(st.text(st.characters()), st.sampled_from(["nl", "en"]))
def test_any_text_can_be_measured(text, lang):
    measured = measure(text, lang)
    assert measured.sentences <= measured.words <= measured.syllables
    assert (measured.flesch is None) == (measured.words == 0)


def test_measuring_dutch_loads_nothing_heavy():
    script = "import sys; from simplify_engine.readability import measure; measure('U belt.'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "simplify_engine.readability" in loaded
    assert not {"spacy", "numpy", "textstat", "wordfreq"} & set(loaded)
