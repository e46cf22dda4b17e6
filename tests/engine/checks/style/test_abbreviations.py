import pytest

from simplify_engine.checks.findings import Pair


@pytest.mark.parametrize(
    ("text", "short", "said"),
    [
        ("De weg is dicht i.v.m. een feest.", "i.v.m.", "vanwege"),
        ("Bel ons zsm.", "zsm", "zo snel mogelijk"),
        ("De weg is dicht van 1 t/m 3 mei.", "t/m", "tot en met"),
        ("Bel ons c.q. mail ons.", "c.q.", "voluit"),
        ("U krijgt een pgb.", "pgb", "persoonsgebonden budget"),
        ("Ga naar het Wmo-loket.", "Wmo", "Wet maatschappelijke ondersteuning"),
        ("Ga naar het WMO-loket.", "WMO", "Wet maatschappelijke ondersteuning"),
        ("Bel met de RDOG.", "RDOG", "voluit"),
    ],
)
def test_an_abbreviation_comes_with_its_meaning_if_that_is_known(advice, text, short, said):
    assert said in advice("abbreviation", text)[short]


@pytest.mark.parametrize(
    "text",
    [
        "U krijgt een persoonsgebonden budget (pgb). Met het pgb koopt u zorg.",
        "Bel met de RDOG (de dienst voor gezondheid).",
        "RDOG staat voor de dienst voor gezondheid.",
        "Log in met DigiD en vul uw BSN in.",
        "Het adres is Dorpsweg 2, 1234 XK Voorbeeldam.",
        "Uw nummer is ZK-2025-114 en uw rekening is NL91 ABNA 0417 1643 00.",
        "Uw kenteken is 12-XKP-3 of XK-123-P.",
        "LET OP: u MOET dit zelf doen.",
        "Lees hoofdstuk IV van J.P. de Wit.",
        "Beste [NAAM], kijk op www.svb.nl.",
        "Uw saldo staat in de min.",
        "Bel de heer M.B.T. Jansen van Bouw B.V.",
        "Het pad loopt langs het IJ.",
    ],
)
def test_what_is_explained_well_known_or_no_abbreviation_is_left_alone(advice, text):
    assert not advice("abbreviation", text)


def test_an_explanation_in_a_neighbouring_sentence_counts(advice):
    before = Pair("", "U krijgt een persoonsgebonden budget (pgb).")
    assert not advice("abbreviation", "Met het pgb koopt u zorg.", neighbours=(before,))
