import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simplify_engine.errors import BadInput
from simplify_engine.evaluation.sample_pdf import Text, write_pdf
from simplify_engine.formats import limits, pdf
from simplify_engine.formats.blocks import Kind

FIRST = (
    "Op 12 april hebben wij uw aanvraag voor een standplaats op de weekmarkt ontvangen. Wij hebben de aanvraag "
    "getoetst aan de regels van de gemeente Veenhoven en daarna advies gevraagd aan de brandweer en de politie."
)
SECOND = (
    "U krijgt de vergunning voor drie jaar, als u zich houdt aan de voorschriften die bij deze brief horen. Daarvoor "
    "betaalt u elk kwartaal vooraf een bedrag dat afhangt van de lengte van uw kraam en van het gebruik van stroom."
)


def set_text(text, y, x=70, width=75, size=10, step=13):
    return [Text(line, x, y + step * index, size) for index, line in enumerate(textwrap.wrap(text, width))]


def read(*pages):
    return pdf.read(write_pdf(pages)).blocks


def body(*pages):
    return [block.text for block in read(*pages) if block.kind != Kind.FURNITURE]


@pytest.mark.parametrize("step", [11, 13, 20])
def test_paragraphs_come_from_top_to_bottom_whatever_the_drawing_order_and_spacing(step):
    lines = set_text(FIRST, 200, step=step) + set_text(SECOND, 200 + 4 * step, step=step)
    assert body(lines[::-1]) == [FIRST, SECOND]


def test_a_letterhead_beside_the_body_is_furniture():
    side = [Text(text, 470, 200 + 13 * i, 7) for i, text in enumerate(["Bezoekadres", "Markt 1", "www.example.nl"])]
    level = [line for pair in zip(set_text(FIRST, 200), side, strict=True) for line in pair]
    assert body(level) == [FIRST]
    assert "Markt 1" in " ".join(block.text for block in read(level))


def test_a_sentence_crosses_a_footer_and_a_header_that_each_occur_once():
    *start, end = set_text(FIRST, 730)
    one = [*set_text(SECOND, 200), *start, Text("U vindt ons op www.example.nl.", 70, 810, 8)]
    two = [Text("Gemeente Veenhoven", 70, 40), Text("Pagina 2 van 2", 450, 40), end._replace(y=100)]
    assert body(one, two) == [SECOND, FIRST]
    assert [block.page for block in read(one, two) if block.kind != Kind.FURNITURE] == [1, 1]


def test_a_running_header_and_page_numbers_in_the_body_size_are_furniture():
    pages = [
        [Text("Wij werken voor u", 70, 60), *set_text(text, 200), Text(f"- {number} -", 290, 790)]
        for number, text in enumerate([FIRST, SECOND], 1)
    ]
    assert body(*pages) == [FIRST, SECOND]


def test_small_print_about_rights_is_body_even_at_the_foot():
    clause = "U kunt binnen zes weken bezwaar maken."
    assert body([*set_text(FIRST, 200), Text(clause, 70, 805, 7)]) == [FIRST, clause]


def test_a_mailing_of_like_letters_loses_no_sentence_to_repetition():
    page = [Text("Wij hebben goed nieuws.", 70, 80), *set_text(FIRST, 200), Text("Wij bellen u nog.", 70, 760)]
    assert body(page, page) == ["Wij hebben goed nieuws.", FIRST, "Wij bellen u nog."] * 2


def test_a_footnote_leaves_the_sentence_and_a_square_metre_stays():
    marked = [
        Text("De kraam is 12 m", 70, 260),
        Text("2", 147.5, 256, 6),
        Text("groot.", 154, 260),
        Text("1", 180, 256, 6),
    ]
    blocks = read([*set_text(FIRST, 200), *marked, Text("1 Gemeten op 3 mei.", 70, 760, 8)])
    assert [(block.kind, block.marker, block.text) for block in blocks[1:]] == [
        (Kind.PARAGRAPH, "", "De kraam is 12 m² groot."),
        (Kind.FOOTNOTE, "1", "Gemeten op 3 mei."),
    ]


def test_a_line_that_starts_with_a_number_is_no_footnote_to_a_square_metre():
    page = [Text("De kraam is 12 m", 70, 260), Text("2", 147.5, 256, 6), Text("2 Kramen mag niet.", 70, 600)]
    assert body(page) == ["De kraam is 12 m²", "2 Kramen mag niet."]


def test_a_cell_that_a_page_cuts_in_two_is_whole():
    *start, end = set_text(FIRST, 700, x=200, width=50)
    rows = [Text("Post", 70, 670), Text("Uitleg", 200, 670), Text("Aanvraag", 70, 700), *start]
    assert body(rows, [end._replace(y=100)]) == ["Post", "Uitleg", "Aanvraag", FIRST]


def test_headings_and_list_items_get_their_kind():
    items = [Text("1.", 70, 270), *set_text(SECOND, 270, x=90), Text("•", 90, 322), Text("ook in de winter", 105, 322)]
    blocks = read(
        [Text("Besluit", 70, 160, 14), Text("Uw aanvraag", 70, 187, bold=True), *set_text(FIRST, 200), *items]
    )
    assert [(block.kind, block.level, block.marker, block.text) for block in blocks] == [
        (Kind.HEADING, 1, "", "Besluit"),
        (Kind.HEADING, 2, "", "Uw aanvraag"),
        (Kind.PARAGRAPH, 0, "", FIRST),
        (Kind.LIST_ITEM, 1, "1.", SECOND),
        (Kind.LIST_ITEM, 2, "•", "ook in de winter"),
    ]


def test_a_broken_word_is_mended_and_a_wrapped_number_starts_no_list():
    lines = [
        "Wij hebben vandaag uw aanvraag voor een omgevingsvergun-",
        "ning ontvangen en getoetst aan de eisen van het oude artikel",
        "3. Wij keuren die goed.",
    ]
    assert body([Text(line, 70, 200 + 13 * index) for index, line in enumerate(lines)]) == [
        "Wij hebben vandaag uw aanvraag voor een omgevingsvergunning ontvangen en getoetst aan de eisen van het oude "
        "artikel 3. Wij keuren die goed."
    ]


def test_columns_are_read_one_after_the_other():
    lines = textwrap.wrap(f"{FIRST} {SECOND}", 42)
    assert body([Text(line, 70 + 230 * (i // 6), 200 + 13 * (i % 6)) for i, line in enumerate(lines)]) == [
        f"{FIRST} {SECOND}"
    ]


def test_a_table_is_read_row_by_row_with_whole_cells():
    rows = [("Aanvraag", FIRST, "€ 10"), ("Vergunning", SECOND, "€ 25")]
    page = [
        line
        for y, (name, text, amount) in zip((200, 290), rows, strict=True)
        for line in (Text(name, 70, y), *set_text(text, y, x=160, width=50), Text(amount, 480, y))
    ]
    assert [(block.kind, block.text) for block in read(page)] == [
        (Kind.TABLE_CELL, text) for row in rows for text in row
    ]


def test_a_blacked_out_name_leaves_the_sentence_whole():
    page = [*set_text(FIRST, 200), Text("U kunt bellen met", 70, 260), Text("van de afdeling Markten.", 230, 260)]
    assert body(page) == [FIRST, "U kunt bellen met van de afdeling Markten."]


@pytest.mark.parametrize("turn", [b"0 1 -1 0 842 0 cm", b"-1 0 0 -1 595 842 cm", b"0 -1 1 0 -247 700 cm"])
def test_a_turned_page_reads_like_an_upright_one(turn):
    assert body([turn, *set_text(FIRST, 400), *set_text(SECOND, 460)]) == [FIRST, SECOND]


def test_a_watermark_is_furniture():
    blocks = read([*set_text(FIRST, 200), b"0.7 0.7 -0.7 0.7 200 -100 cm", Text("CONCEPT", 300, 400, 60)])
    assert [(block.kind, block.text) for block in blocks] == [(Kind.PARAGRAPH, FIRST), (Kind.FURNITURE, "CONCEPT")]


def test_too_many_pages_are_refused():
    with pytest.raises(BadInput, match="te veel pagina's"):
        read(*[[]] * (limits.MAX_PAGES + 1))


def test_a_password_is_named():
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>/ID[(a)(a)]/Root" % (b"o" * 32, b"u" * 32)
    with pytest.raises(BadInput, match="wachtwoord"):
        pdf.read(write_pdf([set_text(FIRST, 200)]).replace(b"/Root", lock))


PIECES = ["u bent hier", "Datum", "Wij bellen u morgen over de kraam op de markt.", "1.", "•", "Pagina 2", "ver-", ","]
PLACES = st.tuples(st.sampled_from([70, 300, 520]), st.sampled_from([*range(30, 200, 13), *range(700, 830, 13)]))
LINES = st.dictionaries(PLACES, st.tuples(st.sampled_from(PIECES), st.sampled_from([7, 10])), min_size=1, max_size=25)


@given(st.lists(LINES, min_size=1, max_size=3))
def test_no_text_vanishes_from_any_layout(pages):
    pages = [[Text(text, x, y, size) for (x, y), (text, size) in page.items()] for page in pages]
    blocks = read(*pages)
    written, found = "".join(line.text for page in pages for line in page), "".join(b.marker + b.text for b in blocks)
    assert sorted(filter(str.isalnum, found)) == sorted(filter(str.isalnum, written))
    assert len({block.anchor for block in blocks}) == len(blocks)
