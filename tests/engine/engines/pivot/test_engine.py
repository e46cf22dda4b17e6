"""The models are scripts here, so that a test can make each stage fail in its own way."""

import pytest

from simplify_engine.engines.base import Sentence
from simplify_engine.engines.pivot import PivotEngine, profiles
from simplify_engine.engines.pivot.profiles import Profile, Stage
from simplify_engine.knowledge import NO_KNOWLEDGE, Knowledge, Term
from simplify_engine.models.translator import MANIFEST
from simplify_engine.pipeline import Simplifier

SOURCE = "U dient de verschuldigde € 1.234,50 aan de gemeente te betalen."
MASKED = "U dient de verschuldigde € X1 aan de gemeente te betalen."
ENGLISH = "You must remit the outstanding € X1 to the municipality."
SIMPLE = "You must pay the € X1 to the town."
DUTCH = "U moet de € X1 aan de gemeente betalen."


class Script:
    def __init__(self, answers):
        self.answers, self.asked = answers, []

    def translate(self, texts, source, target, avoid):
        self.asked += texts
        self.avoid = avoid
        return [self.answers.get(text, []) for text in texts]


@pytest.fixture
def scripts(monkeypatch):
    found = {}
    monkeypatch.setattr(profiles, "translator", lambda folder: found[folder.name])
    return found


@pytest.fixture
def engine(scripts, tmp_path):
    def make(lang="nl", knowledge=NO_KNOWLEDGE, glossary=(), prefix="", **answers):
        for role in answers:
            scripts[role] = Script(answers[role])
            (tmp_path / role).mkdir(exist_ok=True)
            (tmp_path / role / MANIFEST).touch()
        stages = {role: Stage(str(tmp_path / role), prefix) for role in answers}
        return PivotEngine(lang, knowledge, profile=Profile(**stages, glossary=glossary))

    return make


@pytest.fixture
def pivot(engine):
    def drafts(english=(ENGLISH,), simple=(SIMPLE,), dutch=(DUTCH,)):
        answers = {"to_english": {MASKED: english}, "simplify": {ENGLISH: simple}, "to_dutch": {SIMPLE: dutch}}
        return engine(**answers).draft([Sentence(SOURCE)])[0]

    return drafts


def test_a_draft_has_its_amount_back_and_shows_both_english_sentences(pivot):
    (candidate,) = pivot()
    assert candidate.text == "U moet de € 1.234,50 aan de gemeente betalen."
    assert candidate.trace == (
        ("In het Engels", "You must remit the outstanding € 1.234,50 to the municipality."),
        ("In eenvoudig Engels", "You must pay the € 1.234,50 to the town."),
    )


@pytest.mark.parametrize(
    "faulty",
    [
        "You must remit the outstanding € X2 to the municipality.",
        "You must remit the outstanding amount to the municipality.",
        "You must not remit the outstanding € X1 to the municipality.",
        "You must remit the outstanding € X1 to to to to the municipality.",
        "You must remit € X1.",
        "The dog has eaten X1 biscuits in the garden this morning.",
        MASKED,
    ],
)
def test_a_faulty_translation_is_not_passed_on_but_the_next_hypothesis_is(pivot, scripts, faulty):
    assert pivot(english=[faulty, ENGLISH])
    assert scripts["simplify"].asked == [ENGLISH]


@pytest.mark.parametrize(
    "faulty", ["You must pay the town.", "You must not pay the € X1 to the town.", "You can pay the € X1 to the town."]
)
def test_a_faulty_simplification_is_not_translated_back(pivot, scripts, faulty):
    assert pivot(simple=[faulty, SIMPLE])
    assert scripts["to_dutch"].asked == [SIMPLE]


@pytest.mark.parametrize(
    "faulty",
    [
        "Je moet de € X1 aan de gemeente betalen.",
        "U moet de € X1 niet aan de gemeente betalen.",
        "U moet de € X1 aan de gemeentte betalen.",
        "U mag de € X1 aan de gemeente betalen.",
        "U moet de $ X1 aan de gemeente betalen.",
        "U moet de € X1 in 3 delen aan de gemeente betalen.",
    ],
)
def test_a_faulty_way_back_is_not_offered(pivot, faulty):
    assert [each.text for each in pivot(dutch=[faulty, DUTCH])] == ["U moet de € 1.234,50 aan de gemeente betalen."]


def test_the_way_back_is_kept_from_writing_je(pivot, scripts):
    pivot()
    assert {"je", "Je", "jouw"} <= scripts["to_dutch"].avoid and "u" not in scripts["to_dutch"].avoid


@pytest.mark.parametrize("same", [ENGLISH, ENGLISH.replace(" to", ", to")])
def test_a_mere_round_trip_is_not_offered(engine, same):
    pivot = engine(to_english={MASKED: [ENGLISH]}, simplify={ENGLISH: [same]}, to_dutch={same: [DUTCH]})
    assert pivot.draft([Sentence(SOURCE)]) == [[]]


@pytest.mark.parametrize(("second", "expected"), [(["De winkels zijn de hele dag open."], 1), ([], 0)])
def test_our_own_rules_split_by_default_and_no_half_can_be_dropped(engine, second, expected):
    source = "De weg is vandaag dicht en de winkels zijn de hele dag open."
    pivot = engine(
        to_english={source: ["The road is closed today and the shops are open all day."]},
        to_dutch={"The road is closed today.": ["De weg is vandaag dicht."], "The shops are open all day.": second},
    )
    texts = [candidate.text for candidate in pivot.draft([Sentence(source)])[0]]
    assert texts == ["De weg is vandaag dicht. De winkels zijn de hele dag open."][:expected]


def test_a_direct_model_gets_its_tags_and_its_draft_can_come_first(engine):
    direct = engine(direct={f">>nl<< {MASKED}": [DUTCH]}, prefix=">>nl<<")
    assert Simplifier([direct]).simplify([SOURCE]) == ["U moet de € 1.234,50 aan de gemeente betalen."]


@pytest.mark.parametrize("hypotheses", [[MASKED, DUTCH], [DUTCH.replace("gemeente", "gemeentte")]])
def test_a_direct_model_that_copies_or_garbles_offers_nothing(engine, hypotheses):
    assert engine(direct={MASKED: hypotheses}).draft([Sentence(SOURCE)]) == [[]]


def test_an_item_of_a_list_keeps_its_small_letter_and_its_semicolon(engine):
    direct = engine(direct={"u dient het formulier te ondertekenen;": ["U moet het formulier tekenen."]})
    assert (
        direct.draft([Sentence("u dient het formulier te ondertekenen;")])[0][0].text == "u moet het formulier tekenen;"
    )


def test_no_model_sees_the_words_of_the_domain_or_the_house(engine, scripts):
    direct = engine(knowledge=Knowledge(glossary=[Term("zienswijze")]), glossary=("bezwaar",), direct={})
    assert direct.draft([Sentence("Een zienswijze is geen bezwaar."), Sentence("12"), Sentence("")]) == [[], [], []]
    assert scripts["direct"].asked == ["Een X1 is geen X2."]


def test_english_takes_the_middle_stage_alone(engine):
    pivot = engine("en", simplify={ENGLISH: [SIMPLE]})
    (candidate,) = pivot.draft([Sentence(ENGLISH.replace("X1", "25"))])[0]
    assert (candidate.text, candidate.trace) == ("You must pay the € 25 to the town.", ())
