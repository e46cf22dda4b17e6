from simplify_engine.corpus.anonymise import TAGS, anonymise
from simplify_engine.knowledge import VerifiedPair
from simplify_engine.text.personal import PersonalKind

PAIR = VerifiedPair(
    "Mevrouw Oomen, Molenstraat 4, dient Terbeek B.V. € 1.250 te voldoen onder zaaknummer 2026-00417.",
    "Oomen van Molenstraat 4 moet Terbeek € 1.250 betalen. Noem daarbij 2026-00417.",
)


def test_both_sides_get_the_same_tags_and_keep_their_amounts():
    assert anonymise([PAIR]) == [
        VerifiedPair(
            "Mevrouw [NAME], [ADDRESS], dient [ORGANIZATION] € 1.250 te voldoen onder zaaknummer [NUMBER].",
            "[NAME] van [ADDRESS] moet [ORGANIZATION] € 1.250 betalen. Noem daarbij [NUMBER].",
        )
    ]


def test_anonymising_twice_changes_nothing_more():
    assert anonymise(anonymise([PAIR])) == anonymise([PAIR])


def test_a_name_from_elsewhere_in_the_letter_is_tagged():
    pair = VerifiedPair("Vergeet is verhuisd.", "Vergeet woont nu ergens anders.")
    assert anonymise([pair], ["T. Vergeet"]) == [VerifiedPair("[NAME] is verhuisd.", "[NAME] woont nu ergens anders.")]


def test_every_kind_has_a_tag():
    assert set(TAGS) == set(PersonalKind)
