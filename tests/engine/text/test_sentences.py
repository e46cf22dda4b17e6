import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.tables import read_table
from simplify_engine.text.sentences import split_sentences


def split(text, lang="nl"):
    return [span.of(text) for span in split_sentences(text, lang)]


@pytest.mark.parametrize(
    "marked",
    [
        "Uw e-mail d.d. 9 juni ging m.b.t. Dorpsstraat 4 niet over de heg.|Die blijft staan.",
        "Bel dhr. Van Loon of mw. mr. B.C. de Haan.|Zij weten meer.",
        "Zie art. 4:5 Awb en art. IV van de regeling.|Daar staat het.",
        "U betaalt € 2.400,-.|€ 100 daarvan krijgt u terug.",
        "Wij beginnen om 9.00 uur.|'s Middags zijn wij dicht.",
        "De zitting is niet hier.|'s-Gravenhage is de plaats.",
        "Uw buurman J. De Groot belde.|Hij koos label C.|Isolatie is dus nodig.",
        "Wij vroegen het aan Bouw B.V. Zeeland.|De firma heet nu Steen N.V.|Wij bellen u.",
        "Neem pen, papier enz. mee.|Denk aan lijm, verf enz.|Kwasten liggen klaar.",
        "1. U meldt de verbouwing.|2. Wij komen kijken.",
        "Artikel 2. Kosten",
        "De termijn liep af op 1 mei 2027.|U was te laat.",
        "Uw pas (let op! Niet de oude) werkt weer.|(Dat is gratis.)|Tot ziens.",
        "U schreef: “De stoep is stuk.|Kom snel.”|Wij komen.",
        "Kies ‘Hulp nodig? Bel mij’ in het menu.",
        "Wij hebben de auto's en foto's gezien.|Uw collega's niet.",
        "Het pakket komt uit de VS.|Invoerrechten betaalt u zelf.",
        "Dat staat in de wet.¹|Wij volgen die.",
    ],
)
def test_official_dutch_splits_back_into_its_sentences(marked):
    assert split(marked.replace("|", " ")) == marked.split("|")


def test_english_has_its_own_abbreviations():
    sentences = ["Dr. Hill moved to the U.S. in May.", "She works for Acme Inc.", "The pay is approx. 40 pounds."]
    assert split(" ".join(sentences), "en") == sentences


def test_a_line_break_does_not_end_a_sentence_but_a_blank_line_does():
    assert split("U betaalt aan\nGemeente Veenhoven.\nKosten\n\nDie zijn laag.") == [
        "U betaalt aan\nGemeente Veenhoven.",
        "Kosten",
        "Die zijn laag.",
    ]


def test_a_forgotten_space_does_not_join_two_sentences():
    assert split("Wij hebben het ontvangen.Daarna belden wij.") == ["Wij hebben het ontvangen.", "Daarna belden wij."]


@pytest.mark.parametrize("lang", ["nl", "en"])
def test_each_example_in_the_table_stays_in_one_sentence(lang):
    examples = [f"Xx {row['example']} yy." for row in read_table(f"{lang}/full_stops.tsv")]
    assert [example for example in examples if split(example, lang) != [example]] == []


@given(st.lists(st.sampled_from([*"aZ1.?!…\"'()“” \n\t\u00a0", "dhr.", "De ", "enz.", "\n\n", "abc"])).map("".join))
def test_sentences_are_trimmed_and_cover_all_of_the_text(text):
    sentences = split(text)
    assert all(sentence and sentence == sentence.strip() for sentence in sentences)
    assert "".join("".join(sentences).split()) == "".join(text.split())


def test_the_shared_cases_split_back(shared):
    cases = [json.loads(line)["sentences"] for line in (shared / "cases/sentences.jsonl").read_text().splitlines()]
    assert [split(" ".join(sentences)) for sentences in cases] == cases


def test_the_alpino_treebank_is_split_at_least_99_percent_right(shared):
    lines = (shared / "data/dutch/alpino-dev.conllu").read_text().splitlines()
    sentences = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
    assert sum(split(sentence) == [sentence] for sentence in sentences) >= 0.99 * len(sentences)
    # A headline has no stop, so nothing in running text shows where it ends.
    ended = [sentence for sentence in sentences if sentence.rstrip("\"')").endswith((".", "?", "!"))]
    found = set(split(" ".join(ended)))
    assert sum(sentence in found for sentence in ended) >= 0.99 * len(ended)
