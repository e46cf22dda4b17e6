import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.engines.base import Sentence
from simplify_engine.engines.rewrite import RewriteEngine
from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.knowledge import NO_KNOWLEDGE, Knowledge, VerifiedPair
from simplify_engine.tables import read_table

STIFF = "Indien u reeds verhuisd bent, dient u dit binnen vijf dagen door te geven."


def draft(text, knowledge=NO_KNOWLEDGE, **context):
    [found] = RewriteEngine("nl", knowledge).draft([Sentence(text, **context)])
    return found[0] if found else None


def test_words_and_sentence_rules_make_one_draft():
    assert draft(STIFF).text == "Bent u al verhuisd? Dan moet u dit binnen 5 dagen doorgeven."


def test_every_step_points_at_its_words_in_the_source():
    about = {step.key.split(":")[0]: (step.span.of(STIFF), step.replacement) for step in draft(STIFF).steps}
    assert about["digits"] == ("vijf", "5")
    assert about["must"] == ("dient u dit binnen vijf dagen door te geven", "moet u dit binnen 5 dagen doorgeven")
    assert about["question"] == ("Indien u reeds verhuisd bent,", "Bent u al verhuisd? Dan")


def test_undoing_any_step_leaves_the_others_with_their_keys():
    whole = draft(STIFF)
    keys = {step.key for step in whole.steps}
    assert len(keys) == len(whole.steps)
    for key in keys:
        assert {step.key for step in draft(STIFF, undone=frozenset({key})).steps} == keys - {key}
    assert draft(STIFF, undone=frozenset(keys)) is None


@pytest.mark.parametrize("kind", [Kind.HEADING, Kind.LIST_ITEM, Kind.TABLE_CELL, Kind.SALUTATION])
def test_only_running_text_is_split_or_made_a_question(kind):
    assert draft(STIFF, kind=kind).text == "Als u al verhuisd bent, moet u dit binnen 5 dagen doorgeven."


def test_a_list_item_keeps_its_small_letter_and_a_name_its_capital(by_rules):
    assert by_rules("de boom wordt door de aannemer gekapt;", kind=Kind.LIST_ITEM).text == "de aannemer kapt de boom;"
    assert by_rules("Amsterdam wordt door de minister bezocht.").text == "De minister bezoekt Amsterdam."


def test_the_paragraph_decides_between_we_wij_and_someone_else(by_rules):
    passive = "Uw aanvraag wordt deze week bekeken."
    assert by_rules(passive, before="Wij danken u.").text == "Wij bekijken uw aanvraag deze week."
    assert by_rules(passive, before="Uw brief ligt nu bij de provincie.") is None


def test_the_house_or_else_the_letter_says_what_the_sender_calls_itself():
    passive = Sentence("Uw klacht wordt deze week bekeken.")
    letter = [Block(Kind.PARAGRAPH, "Wij danken u voor uw brief.")]
    for knowledge, expected in [(NO_KNOWLEDGE, "Wij"), (Knowledge(sender="we"), "We")]:
        [[found]] = RewriteEngine("nl", knowledge).for_letter(letter).draft([passive])
        assert found.text == f"{expected} bekijken uw klacht deze week."


def test_a_letter_does_not_mix_u_heeft_and_u_hebt():
    short, long = "U heeft een afspraak.", "U heeft op vrijdag ook een gesprek bij de balie in de hal."
    blocks = [Block(Kind.SALUTATION, "Beste lezer,"), Block(Kind.PARAGRAPH, short), Block(Kind.PARAGRAPH, long)]
    engine = RewriteEngine("nl", NO_KNOWLEDGE)
    assert engine.for_letter(blocks).draft([Sentence(short)])[0][0].text == "U hebt een afspraak."
    assert engine.for_letter(blocks[:2]).draft([Sentence(short)]) == [[]]
    assert engine.for_letter(blocks[1:]).draft([Sentence(short)]) == [[]]


@pytest.mark.parametrize(
    ("opening", "is_sender"),
    [("Gemeente Zeist", True), ("Gemeente Houten", False), ("Het kabinet vraagt gemeenten om hulp.", False)],
)
def test_only_the_municipality_that_writes_becomes_we(opening, is_sender):
    source = "De gemeente Zeist wil de straat volgend jaar een stuk groener maken."
    blocks = [Block(Kind.PARAGRAPH, text) for text in (opening, "Wij danken u.", source)]
    [found] = RewriteEngine("nl", NO_KNOWLEDGE).for_letter(blocks).draft([Sentence(source)])
    assert [each.text for each in found] == ["Wij willen de straat volgend jaar een stuk groener maken."] * is_sender


def test_a_change_in_two_places_shows_both():
    source = "Daarvoor bent u € 20 verschuldigd."
    [step] = draft(source).steps
    assert (step.span.of(source), step.replacement) == ("bent u € 20 verschuldigd", "moet u € 20 betalen")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Middels deze brief krijgt u ons besluit.", "Met deze brief krijgt u ons besluit."),
        ("Bij niet tijdige betaling brengen wij rente in rekening.", "Betaalt u niet op tijd? Dan rekenen wij rente."),
        ("U kunt tegen dit besluit een bezwaarschrift indienen.", "U kunt tegen dit besluit bezwaar maken."),
        ("Wij lezen de door u verstrekte gegevens.", "Wij lezen de gegevens die u hebt doorgegeven."),
    ],
)
def test_the_stiff_phrases_of_a_letter_go(source, expected):
    assert draft(source).text == expected


@pytest.mark.parametrize(
    "source",
    [
        "Wij kunnen uw verzoek niet beoordelen.",
        "Wij willen het groen behouden en versterken.",
        "Uw voertuig krijgt een nieuw kenteken.",
        "Wij brengen de kosten bij u in rekening.",
    ],
)
def test_a_word_stays_where_its_substitute_would_mean_something_else(source):
    assert draft(source) is None


def test_a_sentence_inside_a_longer_quotation_is_left_alone(by_rules):
    assert by_rules("De boom dient te worden gekapt.", before="U schreef: “Het is genoeg.") is None


def test_a_change_that_editors_keep_refusing_is_no_longer_made():
    kept = [f"Neem o.a. uw {thing} mee." for thing in ("hond", "fiets", "pen", "jas", "tas", "sleutel")]
    assert draft("Wij tellen o.a. de bomen.") is not None
    assert draft("Wij tellen o.a. de bomen.", Knowledge([VerifiedPair(text, text) for text in kept])) is None


WORDS = [row["example"].replace(",", " ,").replace(".", " .").split() for row in read_table("nl/rewrite/rules.tsv")]


@given(st.sampled_from(WORDS), st.sampled_from(WORDS), st.integers(0, 12), st.integers(0, 12))
def test_a_garbled_sentence_keeps_its_digits_and_gets_steps_within_it(first, second, cut, resume):
    text = " ".join(first[:cut] + second[resume:]).replace(" ,", ",").replace(" .", ".")
    found = draft(text)
    if found:
        assert {int(run) for run in re.findall(r"\d+", text)} - {5} <= {
            int(run) for run in re.findall(r"\d+", found.text)
        }
        assert all(0 <= step.span.start < step.span.end <= len(text) for step in found.steps)
