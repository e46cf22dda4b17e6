import pytest

from simplify_engine.errors import BadInput
from simplify_engine.formats import docx
from simplify_engine.formats.blocks import Kind
from simplify_engine.formats.office.paragraphs import Cell
from tests.engine.formats.docx import wordfiles as word
from tests.engine.formats.docx.wordfiles import BY, p, run, styled

HIDDEN = "<w:vanish/>"


def blocks(body, **parts):
    return docx.read(word.word_file(body, **parts)).blocks


def texts(body, **parts):
    return [block.text for block in blocks(body, **parts)]


def test_headings_are_known_by_name_outline_level_or_inheritance():
    styles = (
        word.style("Kop2", "heading 2")
        + word.style("Tussenkop", "Tussenkop", '<w:basedOn w:val="Kop2"/>')
        + word.style("Eigen", "Eigen", '<w:pPr><w:outlineLvl w:val="2"/></w:pPr>')
        + word.style("Gewoon", "Gewoon", '<w:basedOn w:val="Kop2"/><w:pPr><w:outlineLvl w:val="9"/></w:pPr>')
        + word.style("Rond", "Rond", '<w:basedOn w:val="Rond"/>')
    )
    layouts = [*map(styled, ["Kop2", "Tussenkop", "Eigen", "Kop4", "Gewoon", "Rond"]), '<w:outlineLvl w:val="0"/>']

    found = blocks("".join(p("Tekst", layout=layout) for layout in layouts), styles=styles)

    assert [block.level for block in found] == [2, 2, 3, 4, 0, 0, 1]
    assert [block.kind is Kind.HEADING for block in found] == [True] * 4 + [False, False, True]


def test_list_items_get_the_numbers_that_word_shows():
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
    numbering = (
        word.list_definition(1, ("decimal", "%1."), ("lowerLetter", "%1%2)"), ("upperRoman", "(%3)"))
        + word.list_instance(2, 1)
        + word.list_instance(3, 1, restart)
        + word.list_definition(4, ("bullet", "\uf0b7"))
    )
    places = [(1, 0), (1, 1), (1, 1), (1, 2), (2, 0), (1, 1), (3, 0), (3, 0), (4, 0), (0, 0)]

    found = blocks("".join(p("Punt", layout=word.listed(*place)) for place in places), numbering=numbering)

    assert [block.marker for block in found] == ["1.", "1a)", "1b)", "(I)", "2.", "2a)", "7.", "8.", "•", ""]
    assert [block.level for block in found] == [1, 2, 2, 3, 1, 2, 1, 1, 1, 0]


def test_a_style_can_number_its_paragraphs_and_an_empty_item_counts():
    styles = word.style("Kop1", "heading 1", f"<w:pPr>{word.listed(1)}</w:pPr>")
    body = p("Een", layout=styled("Kop1")) + p(layout=styled("Kop1")) + p("Drie", layout=styled("Kop1"))

    found = blocks(body, styles=styles, numbering=word.list_definition(1, ("decimal", "Artikel %1")))

    assert [(block.kind, block.marker) for block in found] == [(Kind.HEADING, "Artikel 1"), (Kind.HEADING, "Artikel 3")]


def test_each_cell_is_read_once_and_knows_its_place():
    wide, covered = (
        '<w:tcPr><w:gridSpan w:val="2"/><w:vMerge w:val="restart"/></w:tcPr>',
        "<w:tcPr><w:vMerge/></w:tcPr>",
    )
    body = word.table([wide + p("A"), p("B")], [covered + p("A"), word.table([p("C")]) + p(), word.control(p("D"))])

    found = blocks(body)

    assert [(block.text, *Cell.of(block)[1:]) for block in found] == [
        ("A", 0, 0),
        ("B", 0, 2),
        ("C", 1, 1),
        ("D", 1, 2),
    ]
    assert {block.kind for block in found} == {Kind.TABLE_CELL}


def test_notes_follow_the_body_with_the_marks_that_they_show():
    typed = '<w:r><w:footnoteReference w:customMarkFollows="1" w:id="4"/><w:t>*</w:t></w:r>'
    body = p("Zie", word.note_mark(9), " dit", typed, " en dat.", word.note_mark(3), word.note_mark(1, "endnote"))
    notes = word.note(3, "Derde.") + word.note(4, "Ster.") + word.note(9, "Eerste.") + word.note(5, "Nergens genoemd.")

    found = blocks(body, footnotes=notes, endnotes=word.note(1, "Slot.", "endnote"))

    assert [(block.marker, block.text) for block in found] == [
        ("", "Zie dit en dat."),
        ("1", "Eerste."),
        ("*", "Ster."),
        ("2", "Derde."),
        ("i", "Slot."),
    ]


def test_a_text_box_is_read_once_after_its_paragraph_and_margins_are_furniture():
    found = blocks(p("Voor ", word.text_box(p("Kader")), "na."), header=p(word.text_box(p("Kop"))), footer=p("Voet"))

    assert [block.text for block in found] == ["Kop", "Voor na.", "Kader", "Voet"]
    assert [block.kind for block in found] == [Kind.FURNITURE, Kind.PARAGRAPH, Kind.PARAGRAPH, Kind.FURNITURE]


def test_pending_changes_are_read_as_accepted():
    unended = f"<w:rPr><w:del {BY}/></w:rPr>"
    body = (
        p("Binnen ", f"<w:del {BY}><w:r><w:delText>vier</w:delText></w:r></w:del>", f"<w:ins {BY}>{run('zes')}</w:ins>")
        + p(f"<w:moveFrom {BY}>{run('Verplaatst.')}</w:moveFrom>", layout=f"<w:rPr><w:moveFrom {BY}/></w:rPr>")
        + p("Een ", layout=unended)
        + p("zin ", layout=unended)
        + p("blijft.", f"<w:moveTo {BY}>{run(' Verplaatst.')}</w:moveTo>")
        + word.table([p("Rij")], [p("Weg")]).replace("</w:tr><w:tr>", f"</w:tr><w:tr><w:trPr><w:del {BY}/></w:trPr>")
    )

    assert texts(body) == ["Binnen zes", "Een zin blijft. Verplaatst.", "Rij"]


def test_text_is_hidden_directly_or_by_a_style_unless_switched_back_on():
    styles = (
        word.style("Uitleg", "Uitleg", f"<w:rPr>{HIDDEN}</w:rPr>")
        + word.style("Hulp", "Hulp", '<w:basedOn w:val="Uitleg"/>')
        + word.style("Stil", "Stil", f"<w:rPr>{HIDDEN}</w:rPr>", "character")
    )
    body = p("A", run("x", HIDDEN), run("x", '<w:rStyle w:val="Stil"/>'))
    body += p("x", run("B", '<w:vanish w:val="0"/>'), layout=styled("Hulp"))

    assert texts(body, styles=styles) == ["A", "B"]


def test_of_a_field_only_the_result_is_read():
    nested = word.code("IF ") + word.field("MERGEFIELD Geslacht", "M") + word.code(' = "M" "heer" "mevrouw"')
    condition = word.field_char("begin") + nested + word.field_char("separate") + run("heer") + word.field_char("end")

    assert texts(p("Geachte ", condition, " ", word.simple_field("Naam"))) == ["Geachte heer «Naam»"]


def test_hyphens_symbols_and_breaks_are_read_as_they_show():
    content = (
        "<w:r><w:t>aan\u00adslag</w:t><w:softHyphen/><w:t>biljet</w:t><w:tab/><w:t>e</w:t><w:noBreakHyphen/>"
        '<w:t>mail</w:t><w:br/><w:sym w:font="Wingdings" w:char="F0FE"/><w:sym w:font="Symbol" w:char="F0B3"/></w:r>'
    )

    assert texts(p(content, layout='<w:tabs><w:tab w:val="left" w:pos="9"/></w:tabs>')) == ["aanslagbiljet\te-mail\n☑≥"]


def test_anchors_are_positions_in_the_saved_file():
    found = blocks(p() + p(run("x", HIDDEN), layout=f"<w:rPr>{HIDDEN}</w:rPr>") + p("A") + word.table([p("B")]))

    assert [block.anchor for block in found] == ["document:2", "document:3@0.0.0"]


def test_strict_files_and_unusual_part_names_are_read_and_stay_so():
    strict = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
    parts = word.unzipped(word.word_file(p("Streng.")))
    original = word.zipped(
        {
            name.replace("document", "document2"): data.replace(word.W.encode(), strict).replace(
                b"document.xml", b"document2.xml"
            )
            for name, data in parts.items()
        }
    )

    [block] = docx.read(original).blocks

    assert block.text == "Streng."
    assert strict in word.unzipped(docx.write(original, [block]))["word/document2.xml"]


def test_a_letter_with_text_that_only_word_can_unpack_is_refused_rather_than_half_read():
    with pytest.raises(BadInput, match="bestand in het bestand"):
        blocks(p("Begin.") + '<w:altChunk r:id="a"/>')
