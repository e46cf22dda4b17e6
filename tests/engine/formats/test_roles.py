import pytest

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.roles import assign_roles

LETTER = [
    (Kind.FURNITURE, "Gemeente Veenhoven"),
    (Kind.FURNITURE, "Postbus 12"),
    (Kind.FURNITURE, "1234 AA Veenhoven"),
    (Kind.FURNITURE, "Telefoon 14 099"),
    (Kind.ADDRESS, "Aan de bewoners van"),
    (Kind.ADDRESS, "Lindelaan 4"),
    (Kind.ADDRESS, "1234 AB Veenhoven"),
    (Kind.REFERENCE, "Veenhoven, 3 mei 2027"),
    (Kind.REFERENCE, "Ons kenmerk"),
    (Kind.REFERENCE, "Z-27-01"),
    (Kind.PARAGRAPH, "Betreft: kap van de linde"),
    (Kind.SALUTATION, "Geachte bewoner,"),
    (Kind.HEADING, "Datum en plaats"),
    (Kind.PARAGRAPH, "Wij kappen de boom."),
    (Kind.PARAGRAPH, "Datum: 9 juni 2027"),
    (Kind.PARAGRAPH, "Stuur uw reactie naar:"),
    (Kind.ADDRESS, "Team Groen\nPostbus 12\n1234 AA Veenhoven"),
    (Kind.SIGNATURE, "Met vriendelijke groet,"),
    (Kind.SIGNATURE, "namens burgemeester en wethouders,"),
    (Kind.SIGNATURE, "J. de Wit\nsenior adviseur Groen"),
    (Kind.HEADING, "Bezwaar"),
    (Kind.PARAGRAPH, "U kunt bezwaar maken."),
]


def kinds(*texts):
    return [block.kind for block in assign_roles([Block(Kind.PARAGRAPH, text) for text in texts])]


def test_each_part_of_a_letter_gets_its_kind():
    texts = [text for _, text in LETTER]
    assert list(zip(kinds(*texts), texts, strict=True)) == LETTER


def test_each_letter_in_a_mailing_has_its_own_head():
    assert kinds(*[text for _, text in LETTER] * 2) == [kind for kind, _ in LETTER] * 2


@pytest.mark.parametrize(
    "prose",
    [
        "Betaal vóór 1 mei",
        "Graag reageren voor vrijdag",
        "Parkeren kost € 5",
        "De burgemeester beslist hierover.",
        "Dit schrijft wethouder Van Loon",
        "Datum en tijd hoort u later.",
        "Bijlage 2 bevat de tekening.",
        "Telefoon: bel ons als u vragen heeft",
        "Gemeente Veenhoven verhoogt de leges.",
        "Stuur het formulier naar Postbus 12, 1234 AA Veenhoven.",
        "Datum: 3 mei 2027\nBetreft: afwijzing aanvraag",
    ],
)
def test_prose_is_never_set_aside_wherever_it_stands(prose):
    texts = [text for _, text in LETTER]
    for place in range(len(texts) + 1):
        assert kinds(*texts[:place], prose, *texts[place:])[place].is_prose, place
