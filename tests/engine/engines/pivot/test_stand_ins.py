import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.engines.pivot.stand_ins import STAND_IN, StandIns
from simplify_engine.text.parsing import parse


def protect(text, glossary=()):
    return StandIns(parse(text), "nl", glossary)


@pytest.mark.parametrize(
    ("source", "seen"),
    [
        ("U betaalt € 25,- binnen 6 weken.", "U betaalt € X1 binnen X2 weken."),
        ("Dat is 3-5% meer.", "Dat is X1-X2% meer."),
        ("Kom op 3 maart 2026 om 14.30 uur.", "Kom op X1 om X2 uur."),
        ("Mevrouw J. de Wit woont aan de Lindelaan 12a.", "Mevrouw X1 woont aan de X2."),
        ("Beste {{naam}}, mail naar post@example.org.", "Beste X1, mail naar X2."),
        ("Bus X2 rijdt 2 keer, en bus X1 ook 2 keer.", "Bus X1 rijdt X2 keer, en bus X3 ook X2 keer."),
    ],
)
def test_a_model_sees_no_fact_or_name_but_does_see_the_units(source, seen):
    assert protect(source).text == seen


@given(st.lists(st.sampled_from(["De", " ", " ", "12", "X1", "X", "€", ",-", ". ", "mei", "[veld]", "Jansen", "km"])))
def test_every_digit_is_hidden_and_comes_back(parts):
    mask = protect(source := "".join(parts))
    assert not any(map(str.isdigit, STAND_IN.sub("", mask.text)))
    assert mask.restore(mask.text).lower() == source.lower()


def test_a_word_that_comes_to_open_a_sentence_gets_a_capital():
    assert protect("Wij lezen uw bezwaar.", ["bezwaar"]).restore("X1 lezen wij.") == "Bezwaar lezen wij."
