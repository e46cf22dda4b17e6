import pytest


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("Ten behoeve van de school is er geld.", "Voor de school is er geld."),
        ("Ten behoeve hiervan krijgt u geld.", "Hiervoor krijgt u geld."),
        ("Indien nodig bellen wij u.", "Als dat nodig is, bellen wij u."),
        ("Ter illustratie sturen wij een foto.", "Als voorbeeld sturen wij een foto."),
    ],
)
def test_a_phrase_takes_the_capital_and_the_pronoun(drafted, source, draft):
    assert drafted(source) == draft


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("U bent echter niet gekomen.", "Maar u bent niet gekomen."),
        ("Echter, de weg is dicht.", "Maar de weg is dicht."),
        ("Echter kunnen wij u niet helpen.", "Maar wij kunnen u niet helpen."),
        ("Amsterdam kent echter andere regels.", "Maar Amsterdam kent andere regels."),
    ],
)
def test_maar_moves_to_the_head_of_the_sentence(drafted, source, draft):
    assert drafted(source) == draft


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("Dit kan door middel van het insturen van een foto.", "Dit kan door het insturen van een foto."),
        ("U betaalt door middel van een pinpas.", "U betaalt met een pinpas."),
    ],
)
def test_the_model_chooses_among_safe_substitutes(drafted, source, draft):
    assert drafted(source) == draft


@pytest.mark.parametrize(
    "source",
    [
        "De zaal staat tot uw beschikking.",
        "Dat is een wijze beslissing.",
        "U voldoet niet aan de voorwaarden.",
        "Deze bedragen gelden vanaf 1 januari.",
        "De burgemeester ontvangt de nieuwe inwoners in het stadhuis.",
        "Armoede is zowel oorzaak als gevolg van ziekte.",
        "Als u echter later betaalt, krijgt u een boete.",
        "Wij bellen u. U bent echter niet thuis.",
    ],
)
def test_another_sense_of_a_word_stays(drafted, source):
    assert drafted(source) == source


@pytest.mark.parametrize(
    "source",
    [
        "U krijgt tevens ook een sleutel.",
        "Wij bespreken de doelen en doelstellingen.",
    ],
)
def test_a_word_that_is_already_in_the_sentence_is_not_doubled(drafted, source):
    assert drafted(source) == source


@pytest.mark.parametrize(
    "source",
    [
        "Volg onderstaande stappen.",
        "Neem een recente foto mee.",
        "U kunt uw voertuig hier niet parkeren.",
        "Uw leeftijd speelt een grote rol bij de keuze.",
        "Dat is een substantieel nieuw plan.",
        "Wij spreken van fraude met betrekking tot de huur.",
        "U woonde hier gedurende de laatste jaren.",
        "Neem twee- à driemaal per dag een pil.",
        "Wij zijn er niet bij gebaat.",
        "Dat mag alleen in uitzonderlijke gevallen.",
    ],
)
def test_a_swap_that_could_shift_the_meaning_is_not_made(drafted, source):
    assert drafted(source) == source


def test_kunnen_becomes_kun_before_je(drafted):
    assert drafted("Dan kom je in aanmerking voor een uitkering.") == "Dan kun je een uitkering krijgen."
