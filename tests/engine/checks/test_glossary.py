import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.checks.findings import Pair
from simplify_engine.checks.suite import check_all
from simplify_engine.engines.lexical import LexicalEngine
from simplify_engine.knowledge import Knowledge, Term


def found(pair, *terms, sender=""):
    findings = check_all([pair], Knowledge(glossary=terms, sender=sender), quick=True)[0]
    return {finding.kind: finding for finding in findings if finding.check != "readability"}


def unchanged(text):
    return Pair(text, text)


def test_losing_a_word_that_must_stay_disqualifies_a_draft():
    pair = Pair("U krijgt twee aanmaningen.", "U krijgt twee brieven.")
    lost = found(pair, Term("aanmaning"))["glossary"]
    assert lost.disqualifies and lost.source_spans[0].of(pair.source) == "aanmaningen"


@pytest.mark.parametrize(
    ("word", "source", "draft"),
    [
        ("aanmaning", "Er volgen aanmaningen.", "U krijgt een aanmaning."),
        ("bezwaar maken", "U kunt bezwaar maken.", "Maak bezwaar als u dat wilt."),
        ("intrekken", "De vergunning wordt ingetrokken.", "Wij trekken de vergunning in."),
        ("Wmo", "Dit valt onder de Wmo.", "Dit is Wmo-hulp."),
        ("ALS", "Bel als u ziek bent.", "Bent u ziek? Bel dan."),
        ("het plan", "Wij plannen een gesprek.", "Wij regelen een gesprek."),
    ],
)
def test_a_term_in_another_form_is_not_lost(word, source, draft):
    assert "glossary" not in found(Pair(source, draft), Term(word))


def test_a_term_may_move_to_the_next_sentence():
    neighbour = Pair("Dat kost geld.", "Zo'n aanmaning kost geld.")
    pair = Pair("U krijgt een aanmaning.", "U krijgt een brief.", neighbours=(neighbour,))
    assert "glossary" not in found(pair, Term("aanmaning"))


def test_an_english_term_must_stay_too():
    assert "glossary" in found(Pair("You need permits.", "You need papers.", "en"), Term("permit"))


def test_the_houses_own_swap_raises_no_warning_but_hides_no_other():
    term, swapped = (
        Term("afzien van", "niet doorgaan met"),
        Pair("Wij zien af van het plan.", "Wij gaan niet door met het plan."),
    )
    assert "negation" in found(swapped)
    assert not found(swapped, term)
    assert "negation" in found(
        Pair(f"{swapped.source} De weg is niet dicht.", f"{swapped.draft} De weg is dicht."), term
    )
    assert "modality" in found(Pair("U dient te komen.", "U mag komen."), Term("dienen", "moeten"))


def test_a_preferred_word_never_excuses_a_changed_fact():
    findings = found(Pair("Betaal binnen tien werkdagen.", "Betaal binnen tien dagen."), Term("werkdag", "dag"))
    assert any(finding.severity == "error" for finding in findings.values())


@pytest.mark.parametrize(("word", "text"), [("locatie", "Kies een locatie."), ("Wmo", "Dit valt onder de Wmo.")])
def test_a_word_to_leave_alone_or_to_prefer_is_no_longer_hard(word, text):
    assert found(unchanged(text))
    assert not found(unchanged(text), Term(word))
    assert not found(unchanged(text), Term("iets anders", word))


def test_a_legal_term_gets_the_houses_explanation_until_it_is_explained():
    term = Term("dwangsom", explanation="Een soort boete.")
    [advice] = found(unchanged("U krijgt een dwangsom."), term).values()
    assert advice.kind == "legal_term" and "Een soort boete." in advice.message
    assert not found(unchanged("U krijgt een dwangsom. Dat is een soort boete."), term)


def test_the_preferred_word_is_advised_and_may_replace_a_legal_term():
    term = Term("dwangsom", "boete")
    assert "‘boete’" in found(unchanged("U krijgt een dwangsom."), term)["hard_word"].message
    assert not found(Pair("U krijgt een dwangsom.", "U krijgt een boete."), term)


def test_the_houses_wij_or_we_is_advised():
    assert found(unchanged("Wij bellen u."), sender="we")["sender"].draft_spans == ((0, 3),)
    assert not found(unchanged("Wij bellen u."), sender="wij")


CELLS = st.lists(
    st.sampled_from(
        ["de", "het", "van", "zich", "pas", "Brief", "sturen", "op", "groot", "(", ")", ",", "/", "é", "3", "-"]
    ),
    max_size=3,
).map(" ".join)


@given(CELLS, CELLS)
def test_no_entry_however_odd_breaks_the_checks_or_the_alternatives(word, preferred):
    text = f"Wij sturen {word} op, met een groot pas van de brief."
    assert all(finding.message for finding in found(Pair(text, preferred), Term(word, preferred)).values())
    choices = LexicalEngine("nl", Knowledge(glossary=[Term(word, preferred)])).alternatives(text)
    assert all(choice.span.of(text) for choice in choices)
