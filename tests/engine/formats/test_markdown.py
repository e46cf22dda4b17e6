from simplify_engine.formats import markdown
from simplify_engine.formats.blocks import Kind


def read(text):
    return [(block.kind, block.text) for block in markdown.read(text.encode()).blocks]


def test_markup_goes_and_structure_stays():
    text = "---\ntitel: Brief\n---\n# Kosten\n\nU betaalt **niets**[^1] via\n[ons loket](https://example.nl).\n\n"
    assert read(text + "- Bel ons.\n\n| Post |\n|---|\n| Leges |\n\n[^1]: Voorlopig.") == [
        (Kind.FURNITURE, "titel: Brief"),
        (Kind.HEADING, "Kosten"),
        (Kind.PARAGRAPH, "U betaalt niets via ons loket."),
        (Kind.LIST_ITEM, "Bel ons."),
        (Kind.TABLE_CELL, "Post"),
        (Kind.TABLE_CELL, "Leges"),
        (Kind.FOOTNOTE, "Voorlopig."),
    ]


def test_a_placeholder_in_angle_brackets_is_text():
    assert read("U betaalt <bedrag> aan <b>ons</b>.") == [(Kind.PARAGRAPH, "U betaalt <bedrag> aan ons.")]


def test_the_lines_of_an_address_stay_apart():
    assert len(read("A. Bos\nLindelaan 4\n1234 AB Veenhoven")) == 3
