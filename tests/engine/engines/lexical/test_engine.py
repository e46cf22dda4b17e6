from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.engines.base import Sentence
from simplify_engine.engines.lexical import LexicalEngine
from simplify_engine.knowledge import NO_KNOWLEDGE, Knowledge, VerifiedPair
from simplify_engine.lexicon.wordings import Noun
from simplify_engine.substitution.dutch.lexicon import LEXICON
from simplify_engine.substitution.stages import Substitute

SOURCE = "Tevens ontvangt u een nieuwe beschikking."


def first(engine, sentence):
    return engine.draft([sentence])[0][0]


def test_each_step_names_its_words_and_gives_a_dutch_reason(engine):
    steps = first(engine, Sentence(SOURCE)).steps
    assert [(step.span.of(SOURCE), step.replacement) for step in steps] == [
        ("Tevens", "ook"),
        ("ontvangt", "krijgt"),
        ("beschikking", "besluit"),
    ]
    assert steps[0].why == "‘Ook’ is makkelijker dan ‘tevens’."


def test_undoing_a_step_takes_back_its_repairs_and_keeps_the_other_keys(engine):
    steps = first(engine, Sentence(SOURCE)).steps
    again = first(engine, Sentence(SOURCE, undone=frozenset([steps[2].key])))
    assert again.text == "Ook krijgt u een nieuwe beschikking."
    assert again.steps == steps[:2]


def test_the_same_word_twice_is_undone_one_at_a_time(engine):
    source = "Indien u belt of indien u mailt, helpen wij u."
    key = first(engine, Sentence(source)).steps[0].key
    assert first(engine, Sentence(source, undone=frozenset([key]))).text.startswith("Indien u belt of als u mailt")


def test_a_plain_or_empty_sentence_has_no_candidate(engine):
    assert engine.draft([Sentence("Wij bellen u morgen."), Sentence(""), Sentence(" ")]) == [[], [], []]


def test_what_editors_prefer_goes_before_the_lexicon():
    pairs = [VerifiedPair(f"De locatie is {state}.", f"De plaats is {state}.") for state in ("open", "dicht", "vol")]
    engine = LexicalEngine("nl", Knowledge(pairs))
    assert first(engine, Sentence("Wij zoeken tevens een locatie.")).text == "Wij zoeken ook een plaats."


def test_a_word_that_editors_keep_stays():
    texts = [f"De locatie is {state}." for state in ("open", "dicht", "nieuw", "vol", "klein")]
    engine = LexicalEngine("nl", Knowledge([VerifiedPair(text, text) for text in texts]))
    assert engine.draft([Sentence("Wij zoeken een andere locatie.")]) == [[]]


def test_a_stage_can_be_exchanged():
    stages = replace(LEXICON, generate=lambda matches: [[Substitute(Noun.read("het adres/adressen"), safe=True)]])
    engine = LexicalEngine("nl", NO_KNOWLEDGE, stages)
    assert first(engine, Sentence("Wij zoeken een nieuwe locatie.")).text == "Wij zoeken een nieuw adres."


def test_alternatives_give_the_whole_text_repaired(engine):
    text = "Wij bellen u.  Dit is een nieuwe locatie."
    (choice,) = engine.alternatives(text)
    assert choice.span.of(text) == "locatie"
    assert [(option.word, option.text) for option in choice.options] == [
        ("plek", "Wij bellen u.  Dit is een nieuwe plek."),
        ("plaats", "Wij bellen u.  Dit is een nieuwe plaats."),
        ("adres", "Wij bellen u.  Dit is een nieuw adres."),
    ]


def test_a_word_that_is_only_offered_stays_in_the_draft(engine, drafted):
    text = "U kunt de afspraak annuleren."
    assert drafted(text) == text
    assert [option.text for option in engine.alternatives(text)[0].options] == ["U kunt de afspraak afzeggen."]


def test_a_legal_term_is_explained_and_has_no_options(engine):
    (choice,) = engine.alternatives("Uw bezwaar is niet-ontvankelijk.")[-1:]
    assert "inhoud" in choice.explanation
    assert choice.options == ()


def test_a_substitute_that_does_not_fit_is_named_as_a_hint(engine):
    (choice,) = engine.alternatives("Wij hebben een tweetal vragen.")
    assert (choice.explanation, choice.options) == ("Makkelijker, als u de zin herschrijft: twee.", ())


WORDS = "u wij de een geen niet te aan van over , . ? ( ) \n echter beschikking werkzaamheden retourneert beschikt"
WORDS += " gebruik maken in kennis gesteld heeft aanzienlijk indien ontvangen zich wenden tot 12 €"


@given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=12).map(" ".join))
def test_any_jumble_of_words_is_drafted_with_its_numbers_and_steps_in_place(engine, text):
    for candidate in engine.draft([Sentence(text)])[0]:
        assert candidate.text.count("12") == text.count("12")
        assert len({step.key for step in candidate.steps}) == len(candidate.steps)
        assert all(step.span.of(text).strip() for step in candidate.steps)
    assert all(option.text != text for choice in engine.alternatives(text) for option in choice.options)
