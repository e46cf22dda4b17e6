import pytest

from simplify_engine.checks.style.nominalisations import nominalisations
from simplify_engine.tables import read_table
from simplify_engine.text.parsing import parse

FIFTEEN = "U krijgt van ons in de loop van de week een brief over de € 25."


def test_only_the_sentence_of_more_than_15_words_is_too_long(advice):
    sixteen = FIFTEEN.replace("een brief", "een lange brief")
    found = advice("long_sentence", f"{FIFTEEN} {sixteen}")
    assert list(found) == [sixteen]
    assert "16 woorden" in found[sixteen]


def test_english_sentences_can_be_too_long_as_well(advice):
    assert len(advice("long_sentence", "we ask you to call " * 4, lang="en")) == 1


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("De pas wordt morgen opgestuurd.", ["wordt opgestuurd"]),
        ("Wij hopen dat de weg snel gemaakt wordt.", ["gemaakt wordt"]),
        ("Uw zoon wordt in mei 18.", []),
        ("U bent in mei verhuisd.", []),
    ],
)
def test_a_passive_is_marked_by_its_two_verbs(advice, text, marked):
    assert list(advice("passive", text)) == marked


@pytest.mark.parametrize(
    ("text", "marked", "verb"),
    [
        ("Het snoeien van de bomen duurt een dag.", "Het snoeien", "snoeien"),
        ("De vervanging van de lampen duurt een dag.", "vervanging", "vervangen"),
        ("Na betaling krijgt u de pas.", "betaling", "betalen"),
        ("De keuring vindt in mei plaats.", "keuring", "keuren"),
        ("De renovatie van de school begint in mei.", "renovatie", "renoveren"),
    ],
)
def test_a_nominalisation_comes_with_its_verb(text, marked, verb):
    [finding] = nominalisations(parse(text))
    assert [span.of(text) for span in finding.draft_spans] == [marked]
    assert f"‘{verb}’" in finding.message


@pytest.mark.parametrize(
    "text",
    [
        "Uw betaling van € 40 is binnen.",
        "De koning van het land komt langs.",
        "U krijgt een rekening van ons.",
        *(row["example"] for row in read_table("nl/nominalisations.tsv") if not row["verb"]),
    ],
)
def test_a_noun_that_names_a_thing_is_no_nominalisation(text):
    assert not list(nominalisations(parse(text)))


@pytest.mark.parametrize("row", [row for row in read_table("nl/nominalisations.tsv") if row["verb"]])
def test_a_listed_noun_gets_its_listed_verb(row):
    [finding] = nominalisations(parse(row["example"]))
    assert f"‘{row['verb']}’" in finding.message


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Het is niet onmogelijk dat u moet betalen.", "niet onmogelijk"),
        ("Dat is niet geheel onbelangrijk.", "niet onbelangrijk"),
        ("Wij hebben nooit geen brief gehad.", "nooit geen"),
        ("Zonder pas kunt u niet naar binnen.", "Zonder niet"),
        ("Wij kunnen een boete niet helemaal uitsluiten.", "niet uitsluiten"),
    ],
)
def test_a_double_negation_is_marked_by_both_words(advice, text, marked):
    assert list(advice("double_negation", text)) == [marked]


@pytest.mark.parametrize("row", read_table("nl/double_negations.tsv"), ids=lambda row: row["role"])
def test_the_example_of_each_role_behaves_as_described(advice, row):
    assert bool(advice("double_negation", row["example"])) == (row["role"] != "false")


@pytest.mark.parametrize(
    "text",
    [
        "U krijgt geen brief en u hoeft niet te bellen.",
        "Als u niet komt krijgt u geen pas.",
        "Dit is niet alleen onveilig, maar ook duur.",
        "U mag dat niet zonder meer doen.",
        "Mensen zonder auto hoeven niet te betalen.",
        "De brief is niet ondertekend.",
        "Wij hebben het geld niet ontvangen.",
    ],
)
def test_negations_that_do_not_cancel_out_are_left_alone(advice, text):
    assert not advice("double_negation", text)
