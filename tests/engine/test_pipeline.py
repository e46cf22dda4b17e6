import pytest

from simplify_engine.engines.base import Candidate, Engine, Failure, Sentence
from simplify_engine.errors import Unavailable
from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.knowledge import NO_KNOWLEDGE
from simplify_engine.pipeline import Simplifier


def writer(answer):
    class Writer(Engine):
        name = "gpt"
        writes_freely = True

        def draft(self, sentences):
            return [answer(sentence.text) for sentence in sentences]

    return Writer("nl", NO_KNOWLEDGE)


@pytest.mark.parametrize(
    "unsafe", ["U moet € 21 niet betalen.", "U moet € 12 betalen.", "De kat zit op de mat met € 12, niet de hond."]
)
def test_an_unsafe_draft_is_offered_behind_the_original(unsafe):
    source = "U moet € 12 niet betalen."
    [outcome] = Simplifier([writer(lambda text: [Candidate(unsafe, "gpt")])]).draft([Sentence(source)])
    assert [draft.text for draft in outcome.drafts] == [source, unsafe]


def test_an_engine_that_trips_holds_up_nothing_else():
    def trip(text):
        return [Candidate("U moet nu bellen.", "gpt")] if "bellen" in text else 1 / 0

    sentences = [Sentence("Het is reeds laat."), Sentence("U dient thans te bellen.")]
    tripped, fine = Simplifier([writer(trip), "lexical"]).draft(sentences)
    assert (tripped.drafts[0].text, list(tripped.failures)) == ("Het is al laat.", ["gpt"])
    assert (fine.drafts[0].text, fine.failures) == ("U moet nu bellen.", {})


def test_the_only_engine_failing_on_everything_is_an_error_rather_than_a_copy():
    with pytest.raises(Unavailable, match="Geen verbinding"):
        Simplifier([writer(lambda text: Failure("Geen verbinding."))]).simplify(["Het is laat."])


def test_addresses_and_furniture_are_not_drafted():
    blocks = [Block(kind, "Reeds betaald.") for kind in (Kind.ADDRESS, Kind.FURNITURE, Kind.PARAGRAPH)]
    assert [block.text for block in Simplifier().simplify_blocks(blocks)] == ["Reeds betaald."] * 2 + ["Al betaald."]


def test_a_model_that_changes_nothing_does_not_push_a_real_draft_aside():
    simplifier = Simplifier([writer(lambda text: [Candidate(text, "gpt")]), "lexical"])
    assert simplifier.simplify(["Het is reeds laat."]) == ["Het is al laat."]
