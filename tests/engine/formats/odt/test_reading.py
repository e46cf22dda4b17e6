from simplify_engine.formats import odt
from simplify_engine.formats.blocks import Kind
from tests.engine.formats.odt import writerfiles as writer
from tests.engine.formats.odt.writerfiles import items, p

NUMBERS = (
    '<text:list-style style:name="L">'
    '<text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/>'
    '<text:list-level-style-number text:level="2" style:num-format="a" text:display-levels="2"/></text:list-style>'
)


def blocks(body, **parts):
    return odt.read(writer.writer_file(body, **parts)).blocks


def texts(body, **parts):
    return [block.text for block in blocks(body, **parts)]


def test_white_space_collapses_unless_it_is_spelled_out():
    body = p("\n  Een ", writer.bold(" twee"), '<text:s text:c="2"/>drie<text:tab/>vi\u00ader<text:line-break/>vijf')

    assert texts(body) == ["Een twee  drie\tvier\nvijf"]


def test_headings_are_known_by_element_or_style_and_may_be_numbered():
    outline = '<text:outline-style><text:outline-level-style text:level="2" style:num-format="I"/></text:outline-style>'
    common = outline + writer.style("Heading_20_3", "paragraph")
    automatic = writer.style("P1", "paragraph", attributes='style:parent-style-name="Heading_20_3"')

    found = blocks(
        '<text:h text:outline-level="2">A</text:h>' * 2 + p("B", style="P1"), common=common, automatic=automatic
    )

    assert [(block.level, block.marker) for block in found] == [(2, "I"), (2, "II"), (3, "")]
    assert {block.kind for block in found} == {Kind.HEADING}


def test_lists_count_nest_continue_and_restart():
    body = (
        items(p("x") + items(p("x"), p("x")), p("x") + p("vervolg"), attributes='xml:id="een" text:style-name="L"')
        + items(p("x"), attributes='text:style-name="L"')
        + items(p("x"), attributes='text:style-name="L" text:continue-numbering="true"')
        + items(p("x"), attributes='text:style-name="L" text:continue-list="een"')
    )

    assert [block.marker for block in blocks(body, automatic=NUMBERS)] == [
        "1.",
        "1.a",
        "1.b",
        "2.",
        "",
        "1.",
        "2.",
        "3.",
    ]


def test_boxes_follow_their_paragraph_notes_the_body_and_margins_are_furniture():
    body = p("Voor", writer.note("*", "Noot"), writer.text_box(p("Kader")), " na") + writer.table(
        [writer.table([p("Cel")])]
    )
    margins = f"<style:header>{p('Kop')}</style:header><style:footer>{p('Voet')}</style:footer>"

    assert [(block.kind, block.marker, block.text) for block in blocks(body, margins=margins)] == [
        (Kind.FURNITURE, "", "Kop"),
        (Kind.PARAGRAPH, "", "Voor na"),
        (Kind.PARAGRAPH, "", "Kader"),
        (Kind.TABLE_CELL, "", "Cel"),
        (Kind.FOOTNOTE, "*", "Noot"),
        (Kind.FURNITURE, "", "Voet"),
    ]


def test_a_deletion_that_was_left_in_place_is_read_as_accepted():
    region = '<text:changed-region text:id="a"><text:deletion/></text:changed-region>'
    changes = f"<text:tracked-changes>{region}</text:tracked-changes>"
    start, end = '<text:change-start text:change-id="a"/>', '<text:change-end text:change-id="a"/>'

    assert texts(changes + p("Een ", writer.bold(f"{start}x"), "x") + p("x") + p(writer.bold(f"x{end}zin"), ".")) == [
        "Een zin."
    ]


def test_the_manifest_of_an_old_file_is_no_obstacle():
    manifest = '<!DOCTYPE manifest:manifest PUBLIC "-" "Manifest.dtd"><manifest:manifest></manifest:manifest>'

    assert texts(p("Oud."), extra={"META-INF/manifest.xml": manifest}) == ["Oud."]
