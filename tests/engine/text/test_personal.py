import unicodedata
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.tables import read_table
from simplify_engine.text.personal import PersonalKind, find_personal, private_details
from simplify_engine.text.personal.cues import cue


def found(text, **options):
    return [each.span.of(text) for each in find_personal([text], **options)[0]]


@pytest.mark.parametrize("rule", read_table("nl/personal/rules.tsv"), ids=lambda rule: rule["example"])
def test_each_rule_finds_its_example(rule):
    assert find_personal([rule["example"]])[0]


def test_each_row_of_words_fits_its_example():
    rows = read_table("nl/personal/words.tsv")
    assert [row["example"] for row in rows if not cue(row["pattern"]).search(row["example"] + " ")] == []


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("Wij kregen een brief van Hoekstra over de heg.", ["Hoekstra"]),
        ("Bel mevrouw J. van der Wal van Burgerzaken.", ["J. van der Wal"]),
        ("Thijmen's fiets staat in het depot.", ["Thijmen"]),
        ("De aanvraag van Mihret Gebrehiwet valt onder de Jeugdwet.", ["Mihret Gebrehiwet"]),
        ("Uw dochter Juni begint in juni bij mevrouw Zondag.", ["Juni", "Zondag"]),
        ("Priya gaf de sleutel in Zwolle aan Medina.", ["Priya", "Medina"]),
        ("In groep 3 Jan Oomen plaatsen lukt niet.", ["Jan Oomen"]),
        ("Mail naar <j.oomen@post.example> of naar [Joke Oomen].", ["j.oomen@post.example", "Joke Oomen"]),
        ("Bel mevrouw\u00a0Oos\u00adterhuis.", ["Oos\u00adterhuis"]),
        (unicodedata.normalize("NFD", "Bel Zoë Güneş nu."), [unicodedata.normalize("NFD", "Zoë Güneş")]),
        ("Op 3 mei 2026 vroeg u dit aan voor uw kind, geboren op 4 juni 2020.", ["4 juni 2020"]),
        ("U verhuisde vorig jaar van Assen naar Breda.", ["Assen", "Breda"]),
        ("Uw dossier 31440987 € 12,00 staat open.", ["31440987"]),
        ("Uw premie bij CZ is betaald.", ["CZ"]),
    ],
)
def test_exactly_the_datum_is_found(text, data):
    assert found(text) == data


@pytest.mark.parametrize(
    "text",
    [
        "U moet € 12.500,00 betalen vóór 1 maart 2027, of 12 termijnen van 1.050 euro.",
        "Op grond van artikel 4:5 van de Algemene wet bestuursrecht en de Participatiewet beslist het College.",
        "Het UWV, de Belastingdienst en de gemeente Zwolle werken in 2026-2027 samen.",
        "De regeling geldt voor inwoners die zijn geboren vóór 1 januari 1960.",
        "Bijstandsgerechtigden melden zich bij de afdeling Werk en Inkomen.",
        "U woont in Nederland en kunt de pas ophalen bij het UWV.",
        "De markt in Zwolle gaat niet door.",
        "Wil mevrouw de aanvraag intrekken?",
        "Kijk op www.gemeente.example/parkeren en log in met DigiD.",
        "De heer [NAME] woont op [ADDRESS].",
        "U KUNT BINNEN ZES WEKEN BEZWAAR MAKEN",
    ],
)
def test_what_a_rewrite_needs_is_left_alone(text):
    assert found(text) == []


def test_a_name_is_found_again_in_any_spelling_but_not_as_an_ordinary_word():
    text = "YILMAZ en Bakker kochten brood bij de bakker, zegt yilmaz."
    assert found(text, private=["Geachte heer Yılmaz,", "P. Bakker"]) == ["YILMAZ", "Bakker", "yilmaz"]


def test_a_number_is_found_again_with_other_spacing_but_not_inside_an_amount():
    assert found("Noem 44-718 en betaal € 44.718.", private=["44718"]) == ["44-718"]


def test_a_date_in_a_table_is_a_birthday_under_such_a_heading():
    assert find_personal(["Geboortedatum", "3-4-2021"])[1][0].kind is PersonalKind.BIRTH_DATE
    assert find_personal(["Ingangsdatum", "3-4-2021"])[1] == []


def test_a_letters_details_come_from_all_its_blocks():
    blocks = [Block(Kind.ADDRESS, "Dhr. K. Oomen\nKievit 8\n1234 AB Ede"), Block(Kind.PARAGRAPH, "Bel 06-12345678.")]
    assert private_details(blocks) == ["K. Oomen", "Kievit 8", "1234 AB", "Ede", "06-12345678"]


def test_english_letters_have_names_too():
    assert found("Mrs Okafor must send the form to Priya by Monday.", lang="en") == ["Okafor", "Priya"]


PIECES = [
    "mevrouw",
    "J.",
    "van",
    "de",
    "Bos",
    "'s",
    "Kerkstraat",
    "12",
    "1234 AB",
    "geboren",
    "3-4-85",
    "İ",
    "\n",
    "[",
    "-",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join))
def test_data_lie_within_the_text_in_order_and_apart(text):
    spans = [each.span for each in find_personal([text])[0]]
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert all(first.end <= second.start for first, second in pairwise(spans))


def test_a_date_of_birth_is_found_again_in_another_spelling():
    assert found("Sinds 4 april 2021 krijgt u meer, tot 4 april 2039.", private=["04-04-2021"]) == ["4 april 2021"]


def cells(*rows):
    return [
        Block(Kind.TABLE_CELL, text, f"document:0@0.{row}.{column}")
        for row, texts in enumerate(rows)
        for column, text in enumerate(texts)
    ]


@pytest.mark.parametrize(
    ("blocks", "details"),
    [
        (cells(["Werkgever", "Helder"], ["Pasnummer", "8821"], ["Maand", "Eerste"]), {"Helder", "8821"}),
        (cells(["Kind", "Bedrag"], ["Dapper", "€ 20"], ["Ernstig", "€ 30"]), {"Dapper", "Ernstig"}),
        ([Block(Kind.SIGNATURE, "Met vriendelijke groet,\nErnstig")], {"Ernstig"}),
        ([Block(Kind.SIGNATURE, "Hoogachtend,\nNamens het college")], set()),
        ([Block(Kind.HEADING, "Kinderen"), Block(Kind.HEADING, "Voorwaarden")], set()),
        ([Block(Kind.PARAGRAPH, "Uw partner"), Block(Kind.PARAGRAPH, "Wat u moet doen")], set()),
    ],
)
def test_a_label_gives_away_its_value_and_nothing_else(blocks, details):
    assert set(private_details(blocks)) == details


def test_a_row_that_was_read_as_running_text_gives_away_its_child():
    blocks = [Block(Kind.TABLE_CELL, "Geboren"), Block(Kind.PARAGRAPH, "Dapper 04-04-2021 groep 2")]
    assert private_details(blocks) == ["Dapper", "04-04-2021"]
