import pytest
import spacy

from simplify_engine.models.catalogue import PARSERS
from simplify_engine.text.parsing import parse, shared, shared_parses


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("nl", "Dhr. De Vries betaalt 's maandags € 1.250,- (incl. btw) via www.veenhoven.nl/betalen, d.w.z. op tijd."),
        ("en", "Mr. O'Neill doesn't pay the U.S. $1,250 (e.g. at www.example.org/pay) that he'd promised."),
    ],
)
def test_our_way_of_loading_parses_as_spacys_own_does(lang, text):
    assert parse(text, lang).to_json() == spacy.load(PARSERS[lang].path())(text).to_json()


def test_what_is_shared_is_found_once_and_forgotten_when_the_work_is_done():
    asked = []
    words = shared(lambda text: asked.append(text) or text.split())
    with shared_parses():
        words("u betaalt").clear()
        assert words("u betaalt") == ["u", "betaalt"]
        assert words("u belt") == ["u", "belt"]
    assert asked == ["u betaalt", "u belt"]
    words("u belt")
    words("u belt")
    assert asked.count("u belt") == 3
