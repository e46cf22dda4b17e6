from pathlib import Path

import numpy as np
import pytest

from simplify_engine.engines.base import Sentence
from simplify_engine.engines.lexical import LexicalEngine
from simplify_engine.evaluation.lexical.tables import as_installed
from simplify_engine.knowledge import NO_KNOWLEDGE, Knowledge, Term
from simplify_engine.models.encoder import Encoder
from simplify_engine.pipeline import Simplifier
from simplify_engine.substitution.forms import Slot
from simplify_engine.substitution.instances import Instance, find_word, read_instances
from simplify_engine.substitution.own.network import Lesson, Network, train
from simplify_engine.substitution.own.relations import are_opposites
from simplify_engine.substitution.systems import substitutes


def found(sentence, word, lang):
    return next(substitutes([Instance(sentence, find_word(sentence, word))], lang))


def drafted(text, lang="en", knowledge=NO_KNOWLEDGE):
    (candidates,) = LexicalEngine(lang, knowledge).draft([Sentence(text)])
    return candidates[0].text if candidates else text


@pytest.mark.parametrize(("lang", "name"), [("en", "english.tsv"), ("nl", "dutch.tsv")])
def test_the_first_substitute_is_mostly_right_on_unseen_sentences(lang, name):
    instances = read_instances((Path(__file__).parent / name).read_text(encoding="utf-8").splitlines())
    assert as_installed(instances[:20], lang)[0]["first_right"] >= 0.7


def test_the_sentence_decides_the_sense():
    assert "fee" in found("The bank will levy a hefty charge.", "charge", "en")[:3]
    assert "fee" not in found("He denied the charge of murder in court.", "charge", "en")[:3]


def test_neither_opposites_nor_forms_of_the_word_are_proposed():
    words = found("The answer came swiftly.", "swiftly", "en")
    assert len(words) == 10
    assert not {"slowly", "swiftly"} & set(words)
    assert "goede" not in found("Het pand is in een deplorabele staat.", "deplorabele", "nl")


@pytest.mark.parametrize(
    ("lang", "one", "other"),
    [
        ("en", "plentiful", "scarce"),
        ("en", "unlawful", "lawful"),
        ("nl", "toename", "afname"),
        ("nl", "bruto", "netto"),
    ],
)
def test_opposites_are_known_from_lists_and_from_their_parts(lang, one, other):
    assert are_opposites(one, other, Slot(lang, "JJ" if lang == "en" else "ADJ"))


def test_no_other_number_is_proposed_for_a_dutch_number_word():
    assert not {"drie", "vijf", "twee"} & set(found("Wij bouwen een zestal scholen.", "zestal", "nl"))


def test_english_is_drafted():
    assert LexicalEngine("en", NO_KNOWLEDGE).remedy() is None
    assert drafted("Payment must commence in May.") in ("Payment must begin in May.", "Payment must start in May.")


def test_the_model_reads_an_english_sentence_once_for_both_engines(monkeypatch):
    drafted("Payment must commence in May.")
    passes, states = [], Encoder.states
    monkeypatch.setattr(Encoder, "states", lambda self, batch: passes.append(batch) or states(self, batch))
    Simplifier(["lexical"], "en").simplify(["Work must commence in June."])
    alone = len(passes)
    Simplifier(["rewrite", "lexical"], "en").simplify(["Work must commence in June."])
    assert len(passes) == 2 * alone > 0


@pytest.mark.parametrize(
    "sentence",
    [
        "The fine is 500 euros.",
        "The volcano lies southeast of the town.",
        "All mammals need water.",
        "We will rebuild the school.",
        "She inherited the house.",
        "",
    ],
)
def test_an_english_word_stays_if_no_simpler_word_means_the_same(sentence):
    assert drafted(sentence) == sentence


def test_an_english_word_in_the_glossary_stays():
    sentence = "Payment must commence in May."
    assert drafted(sentence, knowledge=Knowledge(glossary=[Term("commence")])) == sentence


def test_a_dutch_word_that_no_lexicon_lists_gets_offers_but_is_not_replaced():
    sentence = "Het voorstel stuitte op veel scepsis."
    choice = LexicalEngine("nl", NO_KNOWLEDGE).alternatives(sentence)[-1]
    assert "Het voorstel stuitte op veel twijfel." in [option.text for option in choice.options]
    assert "model" in choice.explanation
    assert "scepsis" in drafted(sentence, "nl")


def test_an_offered_noun_brings_its_own_article():
    (choice,) = LexicalEngine("nl", NO_KNOWLEDGE).alternatives("Wij begrijpen de scepsis.")
    options = {option.word: option.text for option in choice.options}
    assert options["wantrouwen"] == "Wij begrijpen het wantrouwen."


def test_the_lexicon_goes_before_the_model_and_gives_the_form_of_the_sentence():
    assert found("De afspraken zijn vorig jaar geïmplementeerd.", "geïmplementeerd", "nl")[0] == "ingevoerd"


def test_a_separable_verb_is_given_whole():
    assert "stuurt terug" in found("U retourneert het formulier.", "retourneert", "nl")


def test_the_ranker_learns_and_survives_saving(tmp_path):
    random = np.random.default_rng(0)
    lessons = []
    for _lesson in range(30):
        fit, noise = random.normal(size=(2, 12)).astype(np.float32)
        lessons.append(Lesson({"fit": 50 + 10 * fit, "noise": noise}, (fit > 0.5).astype(int), [True] * 12))
    train(lessons).save(tmp_path / "ranker.tsv", "a test")
    scores = Network.load(tmp_path / "ranker.tsv")({"fit": np.array([40, 70.0]), "noise": np.zeros(2)})
    assert scores.right[0] < -2 < 2 < scores.right[1]
