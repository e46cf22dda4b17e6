import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.engines import memory
from simplify_engine.engines.base import Sentence
from simplify_engine.engines.memory import MemoryEngine
from simplify_engine.engines.memory.index import LATEST, Approvals
from simplify_engine.indexing import index_of
from simplify_engine.knowledge import Knowledge, VerifiedPair


def engine(*pairs, lang="nl"):
    return MemoryEngine(lang, Knowledge([VerifiedPair(*pair) for pair in pairs]))


def recall(text, *pairs, lang="nl"):
    return [candidate.text for candidate in engine(*pairs, lang=lang).draft([Sentence(text)])[0]]


def test_an_approved_sentence_comes_back_with_the_latest_approval_first():
    source = "Uw verzoek is gehonoreerd."
    pairs = (source, "Wij zeggen ja."), (source, "U krijgt wat u vroeg."), (source, "Wij zeggen ja.")
    assert recall(source, *pairs) == ["Wij zeggen ja.", "U krijgt wat u vroeg."]


def test_white_space_and_quote_styles_do_not_matter():
    pair = 'Vermeld "bezwaar" op de envelop.', "Zet ‘bezwaar’ op de envelop."
    assert recall("Vermeld  ‘bezwaar’ op\nde\u00a0envelop .", pair) == [pair[1]]


def test_a_sentence_that_the_editor_kept_comes_back_as_it_is():
    [[candidate]] = engine(("U betaalt € 20.", "U betaalt € 20.")).draft([Sentence("U betaalt € 35.")])
    assert (candidate.text, candidate.steps) == ("U betaalt € 35.", ())


def test_the_step_says_why_and_can_be_undone():
    remembering = engine(("Gelieve te bellen.", "Bel ons."))
    [[candidate]] = remembering.draft([Sentence("Gelieve te bellen.")])
    assert "redacteur" in candidate.steps[0].why
    assert remembering.draft([Sentence("Gelieve te bellen.", undone=frozenset([candidate.steps[0].key]))]) == [[]]


def case(source, simple):
    """`{old|new}` marks what differs between the two letters."""

    def side(text, which):
        return re.sub(r"\{(.*?)\|(.*?)}", rf"\{which}", text)

    return side(source, 2), (side(source, 1), side(simple, 1)), side(simple, 2)


@pytest.mark.parametrize(
    ("source", "simple"),
    [
        (
            "U dient {€ 250,00|€ 1.300,50} te voldoen voor {1 maart 2024|15 juni 2025}.",
            "Betaal voor {1 maart 2024|15 juni 2025}. Het gaat om {€ 250,00|€ 1.300,50}.",
        ),
        ("U dient binnen {zes|acht} weken te reageren.", "Reageer binnen {6|8} weken."),
        ("U dient binnen {twee weken|één week} te reageren.", "Reageer binnen {2 weken|1 week}."),
        ("U dient binnen {een week|drie maanden} te reageren.", "U hebt {1 week|3 maanden} om te reageren."),
        ("U dient binnen {14|10} dagen te reageren.", "Reageer binnen {2 weken|10 dagen}."),
        ("{Zes|Vier} weken nadien vervalt het recht.", "U hebt nog {zes|vier} weken recht."),
        ("Het recht vervalt na {zes|vier} weken.", "{Zes|Vier} weken hebt u nog recht."),
        ("De leges bedragen {€ 40,00|€ 1.250,00}.", "U betaalt {40|1.250} euro."),
        ("De leges bedragen {€ 40,00|€ 12,50}.", "U betaalt {€ 40|€ 12,50}."),
        ("De korting bedraagt {10|25}%.", "U krijgt {10|25} procent korting."),
        (
            "Wij ontvingen uw schrijven op {03-02-2024|28-11-2025}.",
            "Op {3 februari 2024|28 november 2025} kwam uw brief.",
        ),
        ("Uw consulent is {mevrouw Jansen|mevrouw van der Berg}.", "{Mevrouw Jansen|Mevrouw van der Berg} helpt u."),
        ("Uw consulent is {de heer Jansen|mevrouw El Idrissi}.", "{Meneer Jansen|Mevrouw El Idrissi} helpt u."),
        (
            "Uw consulent is {mevrouw A. Smit|dhr. P.J. de Wit}.",
            "U krijgt hulp van {mevrouw A. Smit|dhr. P.J. de Wit}.",
        ),
        ("Geachte {mevrouw Smit|heer Özdemir},", "Beste {mevrouw Smit|meneer Özdemir},"),
        ("Uw consulent is mevrouw {Smit|Kok}.", "Mevrouw {Smit|Kok} helpt u. Zij kent uw dossier."),
        ("{Pieter Bos|Fatima Amrani} zal contact opnemen.", "{Pieter Bos|Fatima Amrani} belt u."),
        (
            "Het betreft het pand {Kerkstraat 12|Van Goghlaan 3a} te {Zwolle|Den Haag}.",
            "Het gaat om {Kerkstraat 12|Van Goghlaan 3a} in {Zwolle|Den Haag}.",
        ),
        (
            "Het werk wordt verricht door {Bouw B.V.|Dakwerk Smit} in opdracht van ons.",
            "Het werk doet {Bouw B.V.|Dakwerk Smit.}",
        ),
        ("Gemeente {Weesp|'s-Hertogenbosch} draagt zorg hiervoor.", "De gemeente {Weesp|'s-Hertogenbosch} regelt dit."),
        (
            "Gelieve te mailen naar {a.bos@example.nl|loket@example.org}.",
            "Mail naar {a.bos@example.nl|loket@example.org}.",
        ),
        ("Gelieve te bellen met {[NAME]|Karin de Boer}.", "Bel {[NAME]|Karin de Boer}."),
        ("Het werk duurt {4 tot 6 weken|2 tot 3 dagen} in totaal.", "We werken {4 tot 6 weken|2 tot 3 dagen}."),
    ],
)
def test_this_letters_values_are_filled_in_as_the_editor_wrote_the_old_ones(source, simple):
    text, pair, expected = case(source, simple)
    assert recall(text, pair) == [expected]


@pytest.mark.parametrize(
    ("source", "simple"),
    [
        ("U ontvangt een vergoeding.", "U krijgt € 250."),
        ("Uw consulent neemt contact op.", "Mevrouw Smit belt u."),
        ("Uw consulent neemt contact op.", "Karin belt u."),
        ("Uw consulent neemt contact op.", "Uw consulent belt u. Hij doet dat snel."),
        ("Uw consulent neemt contact op.", "Humanitas belt u."),
        ("De voorziening wordt bezorgd.", "Wij brengen de rolstoel."),
        ("Wij komen op {3|5} maart langs.", "Wij komen op maandag 3 maart."),
        ("U dient {€ 100|€ 300} in twee termijnen te voldoen.", "U betaalt € 100. Dat is twee keer € 50."),
        ("U dient {€ 100|€ 300} te voldoen.", "U moet het hele bedrag betalen."),
        ("De huur is {€ 50|€ 70} en de borg bedraagt € 50.", "U betaalt € 50 huur en € 50 borg."),
        ("Uw consulent is {de heer Bos|mevrouw Kok}.", "Meneer Bos helpt u. Hij kent uw dossier."),
        ("Uw consulent is {Anna Bos|Peter Kok}.", "Anna Bos helpt u. Zij kent uw dossier."),
        ("Uw consulent is {Anna Bos|Peter Kok}.", "Anna Bos helpt u. Anna kent uw dossier."),
        ("Uw consulent is {Anna Bos|Peter Kok}.", "Mevrouw Anna Bos helpt u."),
        ("U bent woonachtig in {Zwolle|Breda}.", "U woont in Zwolle. Zwollenaren krijgen korting."),
        ("De termijn bedraagt {zes weken|één week}.", "U hebt zes weken. Die weken tellen meteen."),
        ("De termijn bedraagt {zes weken|één week}.", "Zes weken zijn genoeg."),
        ("Wij vergoeden {50|30}% van de kosten.", "Wij betalen de helft van de kosten."),
        ("Wij informeren het {UWV|CAK} hierover.", "Wij melden dit bij het UWV (dat uw uitkering betaalt)."),
        ("Dit volgt uit de {Participatiewet|Jeugdwet}.", "Dit staat in de regels voor bijstand in de Participatiewet."),
        ("Uw aanvraag is {|niet }toegewezen.", "U krijgt de vergunning."),
        ("U dient {voor|na} 1 mei te betalen.", "Betaal voor 1 mei."),
        ("{Morgen|Vandaag} ontvangt u bericht.", "Morgen hoort u meer."),
        ("U ontvangt {€ 20|20%} korting.", "U krijgt € 20 korting."),
    ],
)
def test_nothing_comes_back_that_may_belong_to_the_old_letter(source, simple):
    text, pair, _expected = case(source, simple)
    assert recall(text, pair) == []


def test_an_older_approval_is_used_if_the_latest_cannot_be():
    source = "U dient € 10 te voldoen."
    pairs = (source, "Betaal € 10."), (source, "Betaal € 10 aan mevrouw Smit.")
    assert recall("U dient € 75 te voldoen.", *pairs) == ["Betaal € 75."]


def test_english_is_remembered_too():
    source = "{Mr Brown|Ms Patel} is required to remit {£40|£1,200} within {six weeks|ten days} of {3 May|9 June} 2024."
    text, pair, expected = case(
        source, "{Mr Brown|Ms Patel} must pay {£40|£1,200} within {6 weeks|10 days} of {3 May|9 June} 2024."
    )
    assert recall(text, pair, lang="en") == [expected]


OLD = {
    "name": ["Jansen", "K. van Dijk", "Yilmaz-Bos"],
    "date": ["3 maart 2021", "07-04-2021"],
    "amount": ["€ 417,00", "€ 86,40", "417 euro"],
    "place": ["Molenweg 77", "Zwolle"],
}
NEW = {
    "name": ["Peeters", "R. el Amrani", "Ten Hove"],
    "date": ["29 oktober 2025", "19-12-2025"],
    "amount": ["€ 1.952,15", "€ 9,95"],
    "place": ["Dorpsstraat 5", "Breda"],
}
TRACES = [
    "jansen",
    "dijk",
    "yilmaz",
    "maart",
    "april",
    "2021",
    "417",
    "86",
    "molenweg",
    "77",
    "zwol",
    "bakker",
    "dochter",
]
SOURCE = "Mevrouw {name} uit {place} dient voor {date} een bedrag van {amount} te voldoen."
SIMPLE = "Mevrouw {name} uit {place} moet {amount} betalen. Dat moet voor {date}."
EXTRAS = [
    "",
    " Zeg dat tegen {name}.",
    " Dus voor {date}!",
    " Dat is in maart.",
    " Dat is dit jaar, 2021.",
    " Bel meneer Bakker.",
    " Het is 417.",
    " Haar dochter mag ook betalen.",
    " Dat kan aan de Molenweg.",
    " Zwolse regels gelden.",
    " Jansens pas stopt.",
]


def values(choices):
    return st.fixed_dictionaries({slot: st.sampled_from(texts) for slot, texts in choices.items()})


@given(values(OLD), values(NEW), st.lists(st.sampled_from(EXTRAS), max_size=2))
def test_no_value_of_the_old_letter_ever_leaks(old, new, extras):
    simple = SIMPLE + "".join(extras)
    for draft in recall(SOURCE.format(**new), (SOURCE.format(**old), simple.format(**old))):
        assert not [trace for trace in TRACES if trace in draft.lower()]
        assert draft == simple.format(**new)


@given(values(OLD), values(NEW))
def test_any_values_of_the_same_kind_are_filled_in(old, new):
    new["place"] = NEW["place"][OLD["place"].index(old["place"])]
    assert recall(SOURCE.format(**new), (SOURCE.format(**old), SIMPLE.format(**old))) == [SIMPLE.format(**new)]


def test_only_a_few_pairs_are_parsed_however_many_there_are(monkeypatch):
    parsed, parse = [], memory.parse
    monkeypatch.setattr(memory, "parse", lambda text, lang: parsed.append(text) or parse(text, lang))
    pairs = [(f"U dient € {amount} te voldoen.", f"Betaal € {amount} aan Karin.") for amount in range(2000)]
    assert recall("Wij zijn gesloten.", *pairs) == parsed == []
    assert recall("U dient € 9,50 te voldoen.", *pairs) == []
    assert len(parsed) == 1 + 2 * LATEST


def test_a_withdrawn_pair_is_gone_from_the_next_knowledge():
    pairs = [VerifiedPair("Gelieve te bellen.", "Bel ons."), VerifiedPair("Gelieve te komen.", "Kom langs.")]
    before, after = Knowledge(pairs), Knowledge(pairs[1:])
    assert index_of(before, Approvals).same(pairs[0].source) == pairs[:1]
    assert index_of(after, Approvals).same(pairs[0].source) == []


awkward = st.lists(
    st.sampled_from(["", " ", "\n", ".", "'", "İ", "de heer", "Bos", "€", "1", "een", "week", "[X]", "\0"])
)


@given(*[awkward.map(" ".join)] * 2)
def test_an_awkward_text_comes_back_as_approved_or_not_at_all(source, simple):
    assert recall(source, (source, simple)) in ([], [simple], [source])
