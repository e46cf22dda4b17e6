import pytest


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("Ik verricht geen betaald werk.", "Ik doe geen betaald werk."),
        ("De arts verricht een onderzoek.", "De arts doet een onderzoek."),
        ("Het onderzoek is verricht door een bureau.", "Het onderzoek is gedaan door een bureau."),
        ("Heeft u geen stempas ontvangen?", "Heeft u geen stempas gekregen?"),
        ("Ontvang je een uitkering?", "Krijg je een uitkering?"),
        ("Wij ontvingen uw brief.", "Wij kregen uw brief."),
        ("Licht uw antwoord toe.", "Leg uw antwoord uit."),
    ],
)
def test_a_verb_keeps_its_form(drafted, source, draft):
    assert drafted(source) == draft


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("Wij restitueren het bedrag en sturen u een brief.", "Wij betalen het bedrag terug en sturen u een brief."),
        ("Wij weten dat de corporatie de woningen renoveert.", "Wij weten dat de corporatie de woningen opknapt."),
        ("Wanneer renoveert de corporatie mijn woning?", "Wanneer knapt de corporatie mijn woning op?"),
        ("Wij vragen u de foto te retourneren.", "Wij vragen u de foto terug te sturen."),
        ("Retourneer het formulier in de envelop.", "Stuur het formulier in de envelop terug."),
        ("Uw werkgever draagt de premie af.", "Uw werkgever betaalt de premie."),
        ("Wij vragen u om deel te nemen aan het onderzoek.", "Wij vragen u om mee te doen aan het onderzoek."),
    ],
)
def test_a_particle_goes_where_the_clause_wants_it(drafted, source, draft):
    assert drafted(source) == draft


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        (
            "Wij hebben uw werkgever in kennis gesteld van dit besluit.",
            "Wij hebben uw werkgever geïnformeerd over dit besluit.",
        ),
        ("Wij stellen u hiervan in kennis.", "Wij informeren u hierover."),
        ("Wij hebben u een brief doen toekomen.", "Wij hebben u een brief gestuurd."),
        ("Wij hebben u medegedeeld dat de weg dichtgaat.", "Wij hebben u laten weten dat de weg dichtgaat."),
        ("U kunt zich wenden tot de balie.", "U kunt contact opnemen met de balie."),
        ("De periode waarop de brief betrekking heeft, is voorbij.", "De periode waarover de brief gaat, is voorbij."),
        ("Het bedrag dat u verschuldigd bent, staat hieronder.", "Het bedrag dat u moet betalen, staat hieronder."),
    ],
)
def test_a_phrase_is_replaced_wherever_its_words_stand(drafted, source, draft):
    assert drafted(source) == draft


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("U kunt gebruik maken van de lift.", "U kunt de lift gebruiken."),
        ("Wij geven uitvoering aan het plan.", "Wij voeren het plan uit."),
        (
            "Omdat het een eerste fout betreft, krijgt u geen boete.",
            "Omdat het om een eerste fout gaat, krijgt u geen boete.",
        ),
    ],
)
def test_an_object_gains_or_loses_its_preposition(drafted, source, draft):
    assert drafted(source) == draft


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("U beschikt niet over een geldige vergunning.", "U hebt geen geldige vergunning."),
        ("U kunt geen gebruik maken van de lift.", "U kunt de lift niet gebruiken."),
        ("De brief heeft geen betrekking op uw tuin.", "De brief gaat niet over uw tuin."),
    ],
)
def test_a_negation_survives(drafted, source, draft):
    assert drafted(source) == draft


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        ("Het college heeft ingestemd met het voorstel.", "Het college is akkoord gegaan met het voorstel."),
        ("U bent sinds 2020 werkzaam geweest als kok.", "U hebt sinds 2020 gewerkt als kok."),
    ],
)
def test_the_auxiliary_follows_the_verb(drafted, source, draft):
    assert drafted(source) == draft


@pytest.mark.parametrize(
    "source",
    [
        "Uw betaling is door ons ontvangen.",
        "Het te ontvangen bedrag staat hieronder.",
        "Wij restitueren het bedrag dat u te veel heeft betaald.",
        "Wij hopen u hiermee van dienst te zijn geweest.",
        "Wij hebben onderzocht of u in aanmerking komt voor een vergoeding.",
        "U maakt geen gebruik van de pas.",
        "De huurder is woonachtig in Delft en werkzaam bij een garage.",
        "Wij reinigen en controleren de kolken.",
    ],
)
def test_a_verb_stays_if_the_sentence_cannot_be_repaired(drafted, source):
    assert drafted(source) == source
