import pytest

from simplify_engine.text.adjectives import bare_adjective, inflect_adjective

FORMS = "groot/grote dik/dikke snel/snelle lief/lieve boos/boze duur/dure nieuw/nieuwe nodig/nodige simpel/simpele"
FORMS += " moeilijk/moeilijke financieel/financiële reëel/reële grof/grove precies/precieze open/open extra/extra"


@pytest.mark.parametrize(("bare", "inflected"), [pair.split("/") for pair in FORMS.split()])
def test_an_adjective_gains_and_loses_its_ending(bare, inflected):
    assert inflect_adjective(bare) == inflected
    assert bare_adjective(inflected) == bare


def test_a_word_that_nobody_writes_has_no_bare_form():
    assert bare_adjective("flurpige") is None
