import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.engines.gpt.replies import objection, unwrapped
from simplify_engine.engines.gpt.shapes import texts_in

SOURCE = "U dient het formulier uiterlijk 3 mei aan [NAAM_1] te retourneren."
DRAFT = "Stuur het formulier uiterlijk 3 mei terug naar [NAAM_1]."


@pytest.mark.parametrize(
    "wrapping",
    [
        "Hier is de vereenvoudigde zin: {}",
        'Natuurlijk! Hier is een eenvoudigere versie:\n\n"{}"',
        "Sure, here is the simplified sentence: {}",
        "**Vereenvoudigd:** {}",
        "In eenvoudige taal: “{}”",
        "'{}'",
        "1. {}",
        "Can you simplify the following sentence in Dutch: {}",
        "**{}**",
        "```text\n{}\n```",
        "<think>Eerst de datum.</think>\n{}",
        'Graag!\n```json\n{{"zinnen": [{{"id": "1", "tekst": "{}"}}]}}\n```',
    ],
)
def test_what_is_put_around_a_draft_is_taken_off(wrapping):
    [text] = texts_in(wrapping.format(DRAFT), 1)
    assert unwrapped(text, SOURCE) == DRAFT


@pytest.mark.parametrize(
    "reply",
    [
        "Sorry, daar kan ik niet mee helpen, [NAAM_1].",
        "Als AI-model geef ik geen advies aan [NAAM_1].",
        "Please return the form to [NAAM_1] by 3 May.",
        "Bitte senden Sie das Formular bis zum 3. Mai an [NAAM_1] zurück.",
        f"# Formulier\n{DRAFT}",
        f"- {DRAFT}",
        f"{DRAFT} Ik hoop dat dit helpt!",
        f"{DRAFT}\n\nIk koos een gewoner woord.",
        f"{DRAFT} (Toelichting: korter gemaakt.)",
        f"{DRAFT} 😊.",
        f"Dit zou beter kunnen werken voor uw lezers: {DRAFT}",
        "Stuur het formulier uiterlijk 3 mei naar [NAAM_1] en",
        "Stuur het formulier uiterlijk 3 mei naar [NAAM_1]...",
        "Ik stuur het formulier uiterlijk 3 mei naar [NAAM_1].",
        "U het formulier uiterlijk 3 mei aan [NAAM_1] te retourneren.",
        "Stuur het formulier uiterlijk 3 mei terug.",
        "Stuur het formulier uiterlijk 3 mei naar [NAAM_2].",
        "Stuur het formulier uiterlijk 3 mei naar [NAAM_1] en naam_2.",
        "Stuur het formulier uiterlijk 3 mei naar [NAAM_1] op [ADDRESS].",
        "Stuur het formulier naar [NAAM_1]. " * 4 + "Doe het.",
    ],
)
def test_what_is_no_draft_meets_an_objection(reply):
    assert objection(unwrapped(reply, SOURCE), SOURCE, "nl")


@pytest.mark.parametrize(
    ("source", "draft"),
    [
        (SOURCE, DRAFT),
        ("Indien u het oneens bent, kunt u bezwaar maken.", "Bent u het er niet mee eens? Dan kunt u bezwaar maken."),
        ("De navolgende tekst dient u te vermelden: spoed.", "De volgende tekst moet u noemen: spoed."),
        ("Uw verzoek kan ik niet in behandeling nemen.", "Ik kan uw verzoek niet verwerken."),
        ("Onze verontschuldigingen voor het ongemak.", "Sorry voor de overlast."),
        ("Wij hebben de procedure eenvoudiger ingericht.", "Wij hebben de aanvraag vereenvoudigd."),
        ("Gelieve mij te informeren over uw keuze.", "Laat mij weten wat u kiest."),
        ("Nadere informatie", "Meer informatie"),
        ("Het digitale portaal raadplegen", "Online uw account checken"),
        ("Velden met een * zijn verplicht.", "Velden met een * moet u invullen."),
        ("Beste {{naam}}, u dient te betalen.", "Beste {{naam}}, u moet betalen."),
        ("Hij verklaarde: “Ik was afwezig.”", "Hij zei: “Ik was er niet.”"),
        ("Attentie, de termijn verstrijkt spoedig.", "Let op: de termijn is bijna voorbij."),
        ("De oppervlakte bedraagt 12 vierkante meter.", "De oppervlakte is 12 m²."),
    ],
)
def test_a_good_draft_passes_as_it_is(source, draft):
    assert unwrapped(draft, source) == draft
    assert objection(draft, source, "nl") is None


@pytest.mark.parametrize(
    ("ids", "texts"), [([2, 1], ["b", "a"]), ([2], [None, "a"]), ([0, 1], [None, None]), ([1, 1], [None, None])]
)
def test_a_text_goes_only_to_the_sentence_it_is_surely_for(ids, texts):
    items = [{"id": number, "tekst": text} for number, text in zip(ids, "ab", strict=False)]
    assert texts_in(json.dumps({"zinnen": items}), 2) == texts


@given(
    st.lists(st.sampled_from(['{"zinnen":', "[", "]", "{", "}", '"id":1', '"tekst":', '"\\ud800"', ",", "null", "**"]))
)
def test_no_scraps_of_json_make_a_draft(scraps):
    [text] = texts_in("".join(scraps), 1)
    assert text is None or objection(unwrapped(text, SOURCE), SOURCE, "nl")


@pytest.mark.parametrize(
    "typed",
    ["[naam_1]", "[Naam 1]", "[ NAAM_1 ]", "[NAAM1]", r"\[NAAM\_1\]", "NAAM_1", "naam_1", "{{NAAM_1}}", "<NAAM-1>"],
)
def test_a_retyped_placeholder_is_mended(typed):
    assert unwrapped(DRAFT.replace("[NAAM_1]", typed), SOURCE) == DRAFT


def test_plain_words_are_not_taken_for_a_placeholder():
    assert unwrapped("Kies nummer 1.", "Toets [NUMMER_1] in.") == "Kies nummer 1."


@pytest.mark.parametrize(
    "reply",
    [
        '["a", "b"]',
        '{"zinnen": ["a", "b"]}',
        '{"2": "b", "1": "a"}',
        '{"sentences": [{"id": "s1", "text": "a"}, {"id": "s2", "text": "b"}]}',
        '{"result": {"zinnen": [{"tekst": "a"}, {"tekst": "b"}]}}',
        '[{"id": 1, "tekst": "x", "vereenvoudigd": "a"}, {"id": 2, "zin": "y", "tekst": "b"}]',
        '{"id": 1, "tekst": "a"}\n{"id": 2, "tekst": "b"}',
        'U vroeg: {"zinnen": [{"id": 1, "zin": "x"}, {"id": 2, "zin": "y"}]} Antwoord: ["a", "b"]',
        "Hier zijn ze:\n1. a\n\n2. b",
    ],
)
def test_a_batch_is_read_in_other_shapes(reply):
    assert texts_in(reply, 2) == ["a", "b"]


@pytest.mark.parametrize(
    "reply", ["a\nb", "1. a\nmeer\n2. b", '["a", "b", "c"]', '["a"]', '{"error": ["a", "b"]}', "{}"]
)
def test_a_batch_whose_texts_cannot_be_placed_gives_none(reply):
    assert texts_in(reply, 2) == [None, None]


def test_the_letters_own_brackets_around_a_placeholder_stay():
    text = "Mail naar <[EMAIL_1]> of [[NAAM_1]]."
    assert unwrapped(text, text) == text
