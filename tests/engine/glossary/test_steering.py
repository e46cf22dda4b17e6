"""The glossary in the engines. An entry is written as word>preferred>explanation."""

import pytest

from simplify_engine.engines.base import Candidate, Engine, Sentence
from simplify_engine.engines.lexical import LexicalEngine
from simplify_engine.glossary import glossary_of
from simplify_engine.knowledge import Knowledge, Term, VerifiedPair
from simplify_engine.pipeline import Simplifier


def house(*entries, **more):
    return Knowledge(glossary=[Term(*entry.split(">")) for entry in entries], **more)


def first_draft(knowledge, text, engines=("memory", "rewrite", "lexical")):
    return Simplifier(engines, knowledge=knowledge).simplify([text])[0]


@pytest.mark.parametrize(
    ("entry", "source", "expected"),
    [
        ("beschikking>beslissing", "U krijgt de beschikkingen.", "U krijgt de beslissingen."),
        ("woning>huis", "De nieuwe woning die u huurt, is klaar.", "Het nieuwe huis dat u huurt, is klaar."),
        ("woning>huis", "U krijgt een grote woning.", "U krijgt een groot huis."),
        ("woning>huis", "Wij bouwen hier woningen.", "Wij bouwen hier huizen."),
        ("voertuig>auto", "Elk voertuig krijgt een sticker.", "Elke auto krijgt een sticker."),
        ("perceel>stuk grond", "De percelen zijn groot.", "De stukken grond zijn groot."),
        ("aanslag>belastingbiljet (het)", "Deze aanslag is nieuw.", "Dit belastingbiljet is nieuw."),
        ("deelnemer>lid", "Alle deelnemers krijgen een pas.", "Alle leden krijgen een pas."),
        ("kind>de jongere (jongeren)", "De kinderen krijgen een pas.", "De jongeren krijgen een pas."),
        ("aanvangen>starten", "Het werk is gisteren aangevangen.", "Het werk is gisteren gestart."),
        ("identiteitsbewijs>ID-kaart", "Neem het identiteitsbewijs mee.", "Neem de ID-kaart mee."),
        ("leges>kosten", "U betaalt de leges.", "U betaalt de kosten."),
        ("Trottoir>Stoep", "Het trottoir is dicht.", "De stoep is dicht."),
        ("burger>inwoner, bewoner", "Elke burger stemt.", "Elke inwoner stemt."),
        ("controleren>nakijken", "Wij controleren uw adres.", "Wij kijken uw adres na."),
        ("retourneren>terugbrengen", "Vergeet niet de pas te retourneren.", "Vergeet niet de pas terug te brengen."),
        ("inleveren>brengen", "Lever de sleutel vandaag in.", "Breng de sleutel vandaag."),
        ("spoedig>snel", "Wij hopen op een spoedige reactie.", "Wij hopen op een snelle reactie."),
        ("thans>op dit moment", "Thans is de balie dicht.", "Op dit moment is de balie dicht."),
        ("plek>plaats", "Wij zoeken een andere locatie.", "Wij zoeken een andere plaats."),
        ("gronden>redenen", "Wij gronden dit op de wet.", "Wij gronden dit op de wet."),
    ],
)
def test_a_preferred_word_is_applied_in_correct_dutch(entry, source, expected):
    assert first_draft(house(entry), source, ["lexical"]) == expected


@pytest.mark.parametrize(
    ("entry", "source"),
    [
        ("tijdig>op tijd", "Dank voor de tijdige betaling."),
        ("eventueel>misschien", "Eventuele kosten betaalt u zelf."),
        ("aangezien>want", "U krijgt niets, aangezien u te laat bent."),
        ("het college>wij", "Het college heeft uw brief."),
        ("dienen>moeten", "U dient de rekening te betalen."),
        ("beschikking>brief", "De auto staat ter beschikking van de wethouder."),
        ("woning>huis", 'Op het bord staat "uw woning is klaar".'),
        ("pas>kaart", "U betaalt pas morgen."),
        ("huisvesting>woning", "Wij zoeken huisvesting voor u."),
        ("eenmalig>één keer", "U betaalt een eenmalig bedrag."),
        ("mw.>mevrouw", "Bel mw. Smit."),
        ("plek>locatie", "Wij zoeken een andere locatie."),
    ],
)
def test_a_preferred_word_that_would_break_the_sentence_is_not_applied(entry, source):
    assert first_draft(house(entry), source, ["lexical"]) == source


def test_a_noun_of_unsure_gender_is_offered_where_its_gender_shows():
    knowledge = house("pas>klabberoes")
    assert first_draft(knowledge, "Neem de pas mee.") == "Neem de pas mee."
    assert [option.word for option in LexicalEngine("nl", knowledge).alternatives("Neem de pas mee.")[0].options]
    assert first_draft(house("pas>het klabberoes"), "Neem de pas mee.") == "Neem het klabberoes mee."


@pytest.mark.parametrize(
    ("entry", "source", "kept"),
    [
        ("locatie", "Wij zoeken indien nodig andere locaties.", "locaties"),
        ("retourneren>>terugsturen", "U dient het formulier te retourneren.", "retourneren"),
        ("o.a.", "Wij bellen thans o.a. de huurders.", "o.a."),
        ("dienen", "U dient thans te betalen.", "dient"),
    ],
)
def test_a_word_to_leave_alone_stays_while_the_rest_is_simplified(entry, source, kept):
    assert kept not in first_draft(house(), source)
    draft = first_draft(house(entry), source)
    assert kept in draft and draft != source


def test_a_phrase_may_still_change_around_a_word_that_must_stay():
    assert first_draft(house("bezwaar"), "U kunt bezwaar aantekenen.") == "U kunt bezwaar maken."


def test_no_engines_draft_comes_first_if_it_loses_a_term():
    class Model(Engine):
        name = "gpt"

        def draft(self, sentences):
            return [[Candidate("U krijgt een boete.", self.name)] for _sentence in sentences]

    source, pairs = "U krijgt een dwangsom.", [VerifiedPair("U krijgt een dwangsom.", "U krijgt een boete.")]
    for engine in (Model("nl", house()), "memory"):
        assert first_draft(house(pairs=pairs), source, [engine]) == "U krijgt een boete."
        assert first_draft(house("dwangsom", pairs=pairs), source, [engine]) == source


def test_the_glossary_goes_before_what_editors_did_earlier():
    sources = [
        "Wij zoeken een locatie.",
        "De locatie is dicht.",
        "Uw locatie klopt.",
        "Kies een locatie.",
        "Zoek de locatie.",
    ]
    kept = [VerifiedPair(source, source) for source in sources]
    changed = [VerifiedPair(source, source.replace("locatie", "plek")) for source in sources]
    source = "De locatie ligt ver weg."
    assert first_draft(house("locatie>plaats", pairs=kept), source) == "De plaats ligt ver weg."
    assert first_draft(house("locatie>plaats", pairs=changed), source) == "De plaats ligt ver weg."
    assert first_draft(house("locatie", pairs=changed), source) == source


def test_the_houses_word_is_the_first_alternative_and_a_legal_term_has_only_its_explanation():
    engine = LexicalEngine("nl", house("locatie>het adres", "zienswijze>>Uw mening."))
    place, term = engine.alternatives("Stuur uw locatie en uw zienswijze.")
    assert [option.word for option in place.options][:2] == ["adres", "plek"]
    assert (term.options, term.explanation) == ((), "Uw mening.")


def test_a_swap_is_a_step_that_can_be_undone():
    engine = LexicalEngine("nl", house("woning>huis"))
    [[candidate]] = engine.draft([Sentence("De woning is klaar.")])
    assert "woordenlijst" in candidate.steps[0].why
    assert engine.draft([Sentence("De woning is klaar.", undone=frozenset([candidate.steps[0].key]))]) == [[]]


@pytest.mark.parametrize(
    ("sender", "source", "expected"),
    [
        ("we", "Wij bellen u, als wij tijd hebben.", "We bellen u, als we tijd hebben."),
        ("wij", "Morgen bellen we u.", "Morgen bellen wij u."),
        ("we", "Ook wij vinden dat.", "Ook wij vinden dat."),
        ("we", "Wij als gemeente vinden dat.", "Wij als gemeente vinden dat."),
        ("", "Wij bellen u.", "Wij bellen u."),
    ],
)
def test_drafts_have_the_houses_wij_or_we_unless_the_word_is_stressed(sender, source, expected):
    assert first_draft(house(sender=sender), source, ["lexical"]) == expected


def test_of_two_entries_the_first_counts_and_new_pairs_do_not_index_the_glossary_again():
    knowledge = house("de Woning>huis", "woning>flat")
    assert glossary_of(knowledge).term_for("woning").preferred == "huis"
    assert glossary_of(knowledge) is glossary_of(Knowledge([VerifiedPair("a", "b")], knowledge.glossary))
