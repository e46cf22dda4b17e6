from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.checks import meaning
from simplify_engine.checks.findings import Pair
from simplify_engine.checks.suite import check_all
from simplify_engine.evaluation.checks import read_cases, verdict

CASES = sorted((Path(__file__).parent / "cases").glob("*.jsonl"))
WORDS = "niet moet mag tenzij als maximaal tot en met 3 mei € 5 half acht een u wij , . ? Kerkstraat İ ß 字 ٣"
texts = st.text(max_size=60) | st.lists(st.sampled_from(WORDS.split()), max_size=20).map(" ".join)


@pytest.fixture(scope="module")
def verdicts():
    cases = [case for path in CASES for case in read_cases(path)]
    return list(zip(cases, map(verdict, check_all([case.pair for case in cases], quick=True)), strict=True))


@pytest.mark.parametrize(("expect", "tolerated"), [("error", 0.02), ("warning", 0.07), ("pass", 0.04)])
def test_model_written_cases_get_their_verdict(verdicts, expect, tolerated):
    cases = [(case.pair, found) for case, found in verdicts if case.expect == expect]
    wrong = [pair for pair, found in cases if found != expect]
    assert len(wrong) <= tolerated * len(cases), wrong


@pytest.mark.parametrize(
    ("source", "draft", "kind"),
    [
        ("U krijgt geen pas.", "U krijgt een pas.", "negation"),
        ("U mag gratis parkeren bij het stadhuis.", "U mag niet parkeren bij het stadhuis.", "negation"),
        ("U moet de ontbrekende stukken opsturen.", "U moet de stukken niet opsturen.", "negation"),
        ("U moet het openstaande bedrag betalen.", "U moet het bedrag niet betalen.", "negation"),
        ("U mag komen.", "U moet komen.", "modality"),
        ("U krijgt hooguit € 50.", "U krijgt € 50.", "bound"),
        ("U krijgt de pas, mits u betaalt.", "U krijgt de pas.", "condition"),
    ],
)
def test_the_four_grave_warnings_come_first_and_disqualify(source, draft, kind):
    first = check_all([Pair(source, draft)], quick=True)[0][0]
    assert (first.kind, first.disqualifies) == (kind, True)


def test_only_the_full_check_sees_drift():
    pair = Pair("Wij halen het grofvuil bij u thuis op.", "Het koor zingt morgen mooie oude liederen.")
    assert "drift" in [finding.kind for finding in check_all([pair])[0]]
    assert "drift" not in [finding.kind for finding in check_all([pair], quick=True)[0]]


@given(texts, texts, st.sampled_from(["nl", "en"]))
def test_any_text_is_checked_and_marks_lie_within_it(source, draft, lang):
    changed, unchanged = check_all([Pair(source, draft, lang), Pair(source, source, lang)], quick=True)
    assert verdict(unchanged) == "pass"
    for finding in changed:
        assert all(0 <= start <= end <= len(source) for start, end in finding.source_spans)
        assert all(0 <= start <= end <= len(draft) for start, end in finding.draft_spans)


@pytest.mark.parametrize("unit", ["1", "1.", "a", "A-", "[", "€ 5 en ", "niet, ", "max 1 "])
def test_long_repetitive_text_is_checked(unit):
    text = unit * (1000 // len(unit))
    assert verdict(check_all([Pair(text, f"Betaal € 77. {text}")], quick=True)[0]) == "error"


def warnings(source, draft):
    return [finding for finding in check_all([Pair(source, draft)])[0] if finding.check in ("facts", "meaning")]


@pytest.mark.parametrize(
    ("source", "draft", "kind"),
    [
        ("U moet € 12 niet betalen.", "De kat zit op de mat met € 12, niet de hond.", "drift"),
        ("Betaal nu.", "Vogels vliegen hoog.", "drift"),
        ("Dit is gratis.", "Mijn oma bakt gratis taart.", "drift"),
        ("Betaal het bedrag.", "Betaal de het bedrag.", "gibberish"),
        ("Betaal het bedrag.", "...", "dropped"),
    ],
)
def test_nonsense_gets_a_warning_however_short_the_sentence(source, draft, kind):
    assert kind in [finding.kind for finding in warnings(source, draft)]


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("", "Wat moet u niet vergeten?"),
        ("", "U hoeft niets te doen als u het eens bent."),
        ("Motivering", "Waarom nemen wij dit besluit?"),
        ("Hoogachtend,", "Met vriendelijke groet,"),
        ("Indien u het niet eens bent met ons, kunt u bellen.", "Bent u het niet eens met ons? Dan kunt u bellen."),
        ("Uw aanvraag werd afgewezen.", "We wezen uw aanvraag af."),
        ("Hierbij dient te worden opgemerkt dat de pas vol is.", "De pas is vol."),
        ("Wij maken u erop attent dat de lift stuk is.", "De lift is stuk."),
        ("Gezien het feit dat u ziek bent, komen wij langs.", "Omdat u ziek bent, komen wij langs."),
        ("Het ligt bij team K&L, zodat wij het zien.", "Het ligt bij team K&L. Daardoor zien wij het."),
        ("Eenieder mag reageren.", "Iedereen mag reageren."),
        ("Er zijn in Schiedam drie markten.", "U vindt in Schiedam 3 markten."),
    ],
)
def test_added_headings_and_everyday_rewrites_get_no_warning(source, draft):
    assert warnings(source, draft) == []


def test_a_draft_too_long_to_check_is_disqualified():
    source = "Wij komen, u belt. " * 45
    [finding] = meaning.check([Pair(source, f"Let op. {source}")])[0]
    assert (finding.kind, finding.disqualifies) == ("unchecked", True)
