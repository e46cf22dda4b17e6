import re

import pytest

from simplify_engine.engines.learning import learn
from simplify_engine.knowledge import NO_KNOWLEDGE, Knowledge, VerifiedPair
from simplify_engine.substitution.changes import Change, rewritten
from simplify_engine.text.parsing import parse


def pairs(*sentences):
    """`[old>new]` marks an edit."""
    edit = re.compile(r"\[([^\]>]*)>([^\]]*)]")
    return [VerifiedPair(edit.sub(r"\1", sentence), edit.sub(r"\2", sentence)) for sentence in sentences]


def drafted(text, sentences, lang="nl"):
    doc = parse(text, lang)
    found = learn(Knowledge(pairs(*sentences))).substitutions(doc)
    return rewritten(doc, [Change.replacing(list(doc.char_span(*each.span)), each.replacement) for each in found])


NOW = ["De balie is [momenteel>nu] dicht.", "Wij zoeken [momenteel>nu] een oplossing."]
DECISION = ["U krijgt [de beschikking>het besluit] per post.", "Bewaar [deze beschikking>dit besluit] goed."]
GIVE = ["Wij [verstrekken>geven] u een pas.", "De balie [verstrekt>geeft] informatie."]
ESTABLISH = ["Wij moeten de schade [constateren>vaststellen].", "De arts heeft een fout [geconstateerd>vastgesteld]."]
DURING = ["De weg is dicht [ten tijde van>tijdens] het werk.", "[Ten tijde van>Tijdens] de markt rijdt er geen bus."]
IF = ["[Indien>Als] u ziek bent, belt u ons.", "U krijgt korting [indien>als] u snel betaalt."]
NEW = ["U krijgt een [hernieuwde>nieuwe] pas.", "De [hernieuwde>nieuwe] regels gelden overal."]
HOWEVER = ["Dat lukt [echter >]niet altijd.", "De weg blijft [echter >]open."]
ANSWER = ["[Antwoord: >]Dat klopt.", "[Antwoord: er>Er] komt een brug."]
PASS = ["Uw [parkeervergunning>parkeerpas] is verlopen.", "Wij sturen de [parkeervergunning>parkeerpas] op."]
USE = ["Wij [maken gebruik van>gebruiken] camera's.", "Veel mensen [maken gebruik van>gebruiken] de bus."]
PAPERS = ["Stuur ons de [bescheiden>papieren].", "Wij hebben uw [bescheiden>papieren] gekregen."]


@pytest.mark.parametrize(
    ("examples", "sentence"),
    [
        (NOW, "[Momenteel>Nu] is er geen plek."),
        (DECISION, "In [de beschikking>het besluit] staat de reden."),
        (DECISION, "[Deze nieuwe beschikking>Dit nieuwe besluit] geldt een jaar."),
        (DECISION, "U krijgt later een [beschikking>besluit]."),
        (GIVE, "De gemeente [verstrekte>gaf] een lening."),
        (GIVE, "Wij hebben een lening [verstrekt>gegeven]."),
        (GIVE, "Wij hopen u een lening te [verstrekken>geven]."),
        (ESTABLISH, "Wij proberen de oorzaak [te constateren>vast te stellen]."),
        (DURING, "U mag [ten tijde van>tijdens] het feest hier parkeren."),
        (IF, "[Indien>Als] de brug open is, moet u wachten."),
        (NEW, "Wij sturen een [hernieuwde>nieuwe] uitnodiging."),
        (HOWEVER, "Wij betalen [echter >]de kosten."),
        (ANSWER, "[Antwoord: de>De] school blijft open."),
        (PASS, "De [parkeervergunning>parkeerpas] kost € 30."),
        (PAPERS, "Wij bewaren de [bescheiden>papieren] een jaar."),
        (USE, "Wij [maken gebruik van>gebruiken] cookies."),
        (NOW + IF + GIVE, "[Indien>Als] u belt, [verstrekken>geven] wij [momenteel>nu] een code."),
    ],
)
def test_a_swap_made_in_two_sentences_is_repeated_with_the_grammar_right(examples, sentence):
    [pair] = pairs(sentence)
    assert drafted(pair.source, examples) == pair.simple


@pytest.mark.parametrize(
    ("examples", "text"),
    [
        (DECISION, "De beschikking die u kreeg, is fout."),
        (DECISION, "U krijgt een nieuwe beschikking."),
        (DECISION, "De auto staat tot uw beschikking."),
        (DECISION, "Wij stellen een zaal ter beschikking."),
        (DECISION, "Kies in het menu ‘mijn beschikking’ en klik."),
        (DECISION, "Vul {beschikking} in."),
        (DECISION, "Dit staat in de Beschikking Openbare Ruimte."),
        (ESTABLISH, "De arts constateert een fout."),
        (["Er is niemand [aanwezig>er].", "U moet [aanwezig>er] zijn."], "Uw advocaat mag daarbij aanwezig zijn."),
        (HOWEVER, "Echter is de weg dicht."),
        (PAPERS, "Het is een bescheiden bedrag."),
        (
            ["Wij [realiseren>bouwen] een school.", "De stad gaat woningen [realiseren>bouwen]."],
            "Wij realiseren ons dat het lang duurt.",
        ),
    ],
)
def test_a_swap_is_not_repeated_where_it_would_not_fit(examples, text):
    assert drafted(text, examples) == text


@pytest.mark.parametrize(
    ("examples", "text"),
    [
        (NOW[:1], "Er is momenteel geen plek."),
        ([*NOW, "Het regent [momenteel>even]."], "Er is momenteel geen plek."),
        (NOW[:1] * 5, "Er is momenteel geen plek."),
        (
            [f"Mevrouw {name} krijgt [momenteel>nu] € {n}." for n, name in enumerate(["Bos", "De Wit"])],
            "Er is momenteel geen plek.",
        ),
        ([*NOW, "Het regent momenteel.", "U huurt momenteel.", "Wij bouwen momenteel."], "Er is momenteel geen plek."),
        (
            ["Wij [verzenden>sturen] de brief[> op].", "Wij [verzenden>sturen] uw pas[> op]."],
            "Wij verzenden een folder.",
        ),
        (["U [dient>moet] [te >]komen.", "U [dient>moet] nu [te >]betalen."], "U dient morgen te bellen."),
        (
            ["Wij [informeren>vertellen] u [over >]de plannen.", "Zij [informeren>vertellen] ons [over >]het werk."],
            "Wij informeren u over de weg.",
        ),
        (
            ["[De gemeente beslist>Wij beslissen] snel.", "[De gemeente betaalt>Wij betalen] alles."],
            "De gemeente bouwt een school.",
        ),
        (
            [
                "De regel [treedt>wordt] [in werking>van kracht].",
                "Het plan [treedt>wordt] snel [in werking>van kracht].",
            ],
            "De werking van de pil is goed.",
        ),
        (["U [kunt>moet] bellen.", "U [kunt>moet] langskomen."], "U kunt mailen."),
        (["Dat is [niet >]nodig.", "U bent [niet >]welkom."], "Het is niet waar."),
        (["Betaal [uiterlijk >]vandaag.", "Kom [uiterlijk >]straks."], "Bel uiterlijk vanavond."),
        (["U hebt [zes>acht] weken.", "Het duurt [zes>acht] weken."], "Wacht zes weken."),
        (["Bel [uw consulent>Karin].", "Vraag het aan [uw consulent>Karin]."], "Mail uw consulent."),
        (["Wij slepen [het voertuig>de auto] weg.", "[Het voertuig>De auto] staat fout."], "Haal het voertuig op."),
        (["Wij betalen de [aanpassing>traplift].", "De [aanpassing>traplift] is klaar."], "De aanpassing is duur."),
        (["Kom [op>naar] het kantoor.", "Ga [op>naar] het plein."], "Het ligt op het bureau."),
    ],
)
def test_what_is_rare_half_a_change_or_about_one_case_is_not_learned(examples, text):
    assert drafted(text, examples) == text


def test_a_swap_is_not_made_beside_a_word_with_which_editors_keep_the_phrase():
    examples = [*NOW, "U huurt [momenteel>nu] een huis.", "Het is momenteel niet druk.", "Wij bouwen momenteel niet."]
    assert drafted("Wij werken momenteel thuis.", examples) == "Wij werken nu thuis."
    assert drafted("Wij werken momenteel niet.", examples) == "Wij werken momenteel niet."


def test_a_verb_that_only_changed_with_one_object_keeps_that_object():
    examples = ["Wij [plegen>doen] onderhoud.", "De aannemer gaat snel onderhoud [plegen>doen]."]
    assert drafted("Zij plegen vaak onderhoud.", examples) == "Zij doen vaak onderhoud."
    assert drafted("Zij plegen vaak fraude.", examples) == "Zij plegen vaak fraude."


def test_the_reason_says_how_often_editors_made_the_change():
    [found] = learn(Knowledge(pairs(*NOW, "Het regent momenteel."))).substitutions(parse("Er is momenteel geen plek."))
    assert found.why == "Redacteuren veranderden dit zo in 2 van de 3 zinnen."


def test_english_swaps_are_learned_too():
    examples = ["We [purchased>bought] a house.", "They [purchased>bought] new chairs."]
    assert drafted("The council purchased a van.", examples, "en") == "The council bought a van."


def test_words_that_editors_nearly_always_keep_are_rejected():
    kept = [f"Uw bezwaar {end}." for end in ("is binnen", "is te laat", "ligt klaar", "klopt")]
    assert learn(Knowledge(pairs(*kept))).rejects("Uw bezwaar")
    assert not learn(Knowledge(pairs(*kept[:2] * 3))).rejects("bezwaar")
    assert not learn(Knowledge(pairs(*kept, "Wij lezen uw [bezwaar>brief]."))).rejects("bezwaar")
    assert not learn(NO_KNOWLEDGE).rejects("bezwaar")


def test_habits_are_built_once_for_each_knowledge_and_forget_withdrawn_pairs():
    both, one = Knowledge(pairs(*NOW)), Knowledge(pairs(*NOW[:1]))
    doc = parse("Er is momenteel geen plek.")
    assert learn(both).revisions is learn(both).revisions
    assert learn(both).substitutions(doc)
    assert not learn(one).substitutions(doc)
