import pytest

from simplify_engine.text.verbs import Form, conjugate, infinitive_of, may_take_zijn, takes_zijn, with_te

VERBS = [
    ("werken", "werk werkt werkte gewerkt", ""),
    ("verhuizen", "verhuis verhuist verhuisde verhuisd", ""),
    ("weigeren", "weiger weigert weigerde geweigerd", ""),
    ("proberen", "probeer probeert probeerde geprobeerd", ""),
    ("informeren", "informeer informeert informeerde geïnformeerd", ""),
    ("kopiëren", "kopieer kopieert kopieerde gekopieerd", ""),
    ("evalueren", "evalueer evalueert evalueerde geëvalueerd", ""),
    ("bellen", "bel belt belde gebeld", ""),
    ("verven", "verf verft verfde geverfd", ""),
    ("melden", "meld meldt meldde gemeld", ""),
    ("ondertekenen", "onderteken ondertekent ondertekende ondertekend", ""),
    ("beoordelen", "beoordeel beoordeelt beoordeelde beoordeeld", ""),
    ("behandelen", "behandel behandelt behandelde behandeld", ""),
    ("besluiten", "besluit besluit besloot besloten", ""),
    ("betreffen", "betref betreft betrof betroffen", ""),
    ("ontvangen", "ontvang ontvangt ontving ontvangen", ""),
    ("aanvragen", "vraag vraagt vroeg gevraagd", "aan"),
    ("voorbereiden", "bereid bereidt bereidde bereid", "voor"),
    ("terugbetalen", "betaal betaalt betaalde betaald", "terug"),
    ("onderbrengen", "breng brengt bracht gebracht", "onder"),
    ("meedoen", "doe doet deed gedaan", "mee"),
    ("opzeggen", "zeg zegt zegde gezegd", "op"),
    ("doorgeven", "geef geeft gaf gegeven", "door"),
    ("doorgaan", "ga gaat ging gegaan", "door"),
    ("omzetten", "zet zet zette gezet", "om"),
    ("onderzoeken", "onderzoek onderzoekt onderzocht onderzocht", ""),
    ("overdragen", "draag draagt droeg gedragen", "over"),
    ("achterlaten", "laat laat liet gelaten", "achter"),
    ("innen", "in int inde geïnd", ""),
]
FORMS = (Form.FIRST, Form.THIRD, Form.PAST, Form.PARTICIPLE)


@pytest.mark.parametrize(("infinitive", "words", "particle"), VERBS)
def test_a_verb_is_conjugated_with_its_particle_apart(infinitive, words, particle):
    assert [conjugate(infinitive, form) for form in FORMS] == [(word, particle) for word in words.split()]


@pytest.mark.parametrize(("infinitive", "words", "particle"), VERBS)
def test_a_participle_and_a_present_lead_back_to_the_infinitive(infinitive, words, particle):
    _first, third, _past, participle = words.split()
    assert infinitive_of(particle + participle, Form.PARTICIPLE) == infinitive
    assert infinitive_of(third, Form.THIRD, particle) == infinitive


def test_u_has_forms_of_its_own():
    forms = [conjugate(verb, Form.SECOND).verb for verb in ("hebben", "zijn", "kunnen", "mogen")]
    assert forms == ["hebt", "bent", "kunt", "mag"]


def test_a_bar_chooses_the_separable_reading():
    assert conjugate("voorkomen", Form.THIRD) == ("voorkomt", "")
    assert conjugate("voor|komen", Form.THIRD) == ("komt", "voor")


def test_te_goes_between_particle_and_verb():
    assert [with_te("aanvragen"), with_te("betalen")] == ["aan te vragen", "te betalen"]


def test_verbs_of_change_take_zijn():
    assert all(map(takes_zijn, ["stijgen", "aankomen", "ontstaan"]))
    assert not any(map(takes_zijn, ["betalen", "voorkomen", "veranderen"]))
    assert may_take_zijn("veranderen")


def test_a_word_that_is_no_verb_has_no_infinitive():
    assert infinitive_of("gemeente") is None
