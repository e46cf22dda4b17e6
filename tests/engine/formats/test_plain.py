import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.formats import plain
from simplify_engine.formats.blocks import Kind

PARAGRAPHS = [
    "Op 12 april hebben wij uw aanvraag voor één parkeervergunning bij het café ontvangen. U betaalt € 1.250,- per "
    "jaar aan de Dienst Parkeren Veenhoven. Dat staat in artikel 3. De regels - ook de nieuwe - gelden voor iedereen.",
    "Heeft u vragen over de in- en uitrit? Bel dan met dhr. Van Loon van Team Verkeer of stuur een e-mail.",
]


def texts(text):
    return [block.text for block in plain.read_text(text)]


@pytest.mark.parametrize("width", range(40, 121, 4))
def test_wrapping_at_any_width_changes_nothing(width):
    assert texts("\n\n".join(textwrap.fill(paragraph, width) for paragraph in PARAGRAPHS)) == PARAGRAPHS


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\n", " \n \n", "\u2029"])
def test_one_paragraph_a_line_reads_alike_with_any_line_end(line_end):
    assert texts(line_end.join(PARAGRAPHS)) == PARAGRAPHS


def test_characters_that_look_the_same_read_the_same():
    assert texts(unicodedata.normalize("NFD", "Uw\u00a0ca\u00adfé is ofﬁcieel\u200b open.")) == [
        "Uw café is officieel open."
    ]


def test_a_heading_directly_above_its_text_stays_apart():
    assert texts("Wat moet u doen\nOndernemers melden zich bij ons.") == [
        "Wat moet u doen",
        "Ondernemers melden zich bij ons.",
    ]


def test_an_underlined_line_is_a_heading():
    assert [(b.kind, b.level) for b in plain.read_text("Kosten\n======\nDie zijn laag.")] == [
        (Kind.HEADING, 1),
        (Kind.PARAGRAPH, 0),
    ]


def test_list_items_keep_their_marker_depth_and_wrapped_lines():
    blocks = plain.read_text(
        "Stuur ons:\n1. uw pas;\n   a) de voorkant van\n      Uw Stadspas\n2. een foto.\nWij bellen u."
    )
    assert [(block.marker, block.level, block.text) for block in blocks] == [
        ("", 0, "Stuur ons:"),
        ("1.", 1, "uw pas;"),
        ("a)", 2, "de voorkant van Uw Stadspas"),
        ("2.", 1, "een foto."),
        ("", 0, "Wij bellen u."),
    ]


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("vergun-\nning", "vergunning"),
        ("vergun\u00ad\nning", "vergunning"),
        ("e-\nmail", "e-mail"),
        ("Wob-\nverzoek", "Wob-verzoek"),
        ("Noord-\nHolland", "Noord-Holland"),
        ("zonne-\nenergie", "zonne-energie"),
        ("in-\nen uitrit", "in- en uitrit"),
        ("01-01-\n2027", "01-01-2027"),
        ("€ 25,-\nper dag", "€ 25,- per dag"),
        ("www.example.nl/mijn-\nloket", "www.example.nl/mijn-loket"),
        ("pop-up of pop-\nup", "pop-up of pop-up"),
    ],
)
def test_only_a_hyphen_that_broke_a_word_goes(broken, whole):
    assert texts(f"Wij schrijven u over de {broken} van vorig jaar.") == [
        f"Wij schrijven u over de {whole} van vorig jaar."
    ]


@given(st.lists(st.sampled_from([*"\n\n\n  -.:,/\t•\u00ad", "1.", "u", "De", "woord", "Geachte", "---"])).map("".join))
def test_no_letter_or_digit_vanishes_and_anchors_are_unique(text):
    blocks = plain.read_text(text)
    kept = "".join(block.marker + block.text for block in blocks)
    assert list(filter(str.isalnum, kept)) == list(filter(str.isalnum, text))
    assert all(block.text.strip() for block in blocks)
    assert len({block.anchor for block in blocks}) == len(blocks)
