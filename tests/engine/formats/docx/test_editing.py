from dataclasses import replace

import pytest

from simplify_engine.formats import docx
from simplify_engine.formats.blocks import Block, Kind
from tests.engine.formats.docx import wordfiles as word
from tests.engine.formats.docx.wordfiles import find, p, run

BOUND = '<w:dataBinding w:xpath="/zaak/status" w:storeItemID="{1}"/>'


def edit(original, *texts, tracked=False):
    blocks = docx.read(original).blocks
    return docx.write(
        original, [replace(each, text=text) for each, text in zip(blocks, texts, strict=True)], tracked=tracked
    )


def lines(data):
    return ["".join(paragraph.itertext("{*}t")) for paragraph in find(data, "//w:p")]


def test_a_complex_field_moves_whole_with_its_code():
    original = word.word_file(p("U dient vóór de vervaldatum ", word.field("MERGEFIELD Som", "«Som»"), " te voldoen."))

    result = edit(original, "«Som» betaalt u vóór de vervaldatum.")

    assert find(result, "//w:fldChar/@w:fldCharType | //w:instrText/text() | //w:t/text()") == [
        *("begin", "MERGEFIELD Som", "separate", "«Som»", "end"),
        " betaalt u vóór de vervaldatum.",
    ]


def test_a_field_in_a_single_run_survives():
    one_run = word.field("MERGEFIELD Naam", "Smit").replace("</w:r><w:r>", "").replace("<w:rPr></w:rPr>", "")

    result = edit(word.word_file(p("Wij schrijven de familie ", one_run, " aan.")), "Smit krijgt een brief van ons.")

    assert find(result, "//w:instrText/text()") == ["MERGEFIELD Naam"]


def test_a_merge_field_can_be_used_in_another_paragraph():
    original = word.word_file(p("U ontvangt ", word.simple_field("Som"), ".") + p("Wij maken het over."))

    result = edit(original, "U krijgt geld.", "Wij maken «Som» over.")

    assert find(result, "//w:p[2]/w:fldSimple/@w:instr") == [" MERGEFIELD Som "]


def test_a_value_that_the_editor_changed_is_no_field_any_more():
    original = word.word_file(p("Reageer vóór ", word.field("DATE", "1 maart 2026"), "."))

    result = edit(original, "Reageer vóór 1 april 2026.")

    assert lines(result) == ["Reageer vóór 1 april 2026."]
    assert not find(result, "//w:fldChar")


def test_new_wording_in_a_condition_is_in_its_code_too():
    code = word.code('IF 1 = 1 "U dient te ') + word.code('betalen." "U krijgt geld."')
    field = (
        word.field_char("begin")
        + code
        + word.field_char("separate")
        + run("U dient te betalen.")
        + word.field_char("end")
    )

    result = edit(word.word_file(p(field)), "U moet betalen.")

    assert "".join(find(result, "//w:instrText/text()")) == 'IF 1 = 1 "U moet betalen." "U krijgt geld."'


@pytest.mark.parametrize("tracked", [False, True])
def test_a_field_over_several_paragraphs_stays_whole(tracked):
    opening = word.field_char("begin") + word.code("INCLUDETEXT blok") + word.field_char("separate")
    original = word.word_file(p("Vooraf.") + p(opening, "Eerste regel.") + p("Tweede regel.", word.field_char("end")))

    result = edit(original, "Vooraf.", "", "Regel twee.", tracked=tracked)

    assert find(result, "//w:p/w:r/w:fldChar/@w:fldCharType") == ["begin", "separate", "end"]


def test_a_control_keeps_its_binding_until_its_words_change():
    original = word.word_file(p("Uw zaak is ", word.control("in behandeling", BOUND), " bij ons."))

    moved, changed = (
        edit(original, "Bij ons is in behandeling uw zaak."),
        edit(original, "Uw zaak is onderweg bij ons."),
    )

    assert find(moved, "//w:sdt[.//w:dataBinding]//w:t/text()") == ["in behandeling"]
    assert find(changed, "//w:sdt[not(.//w:dataBinding)]//w:t/text()") == ["onderweg"]


def test_a_control_around_a_paragraph_is_released_or_goes_with_it():
    original = word.word_file(word.control(p("Oud."), BOUND) + word.control(p("Weg.")) + p("Slot."))

    result = edit(original, "Nieuw.", "", "Slot.")

    assert lines(result) == ["Nieuw.", "Slot."]
    assert len(find(result, "//w:sdt")) == 1
    assert not find(result, "//w:dataBinding")


def test_both_copies_of_a_text_box_get_the_edit():
    result = edit(word.word_file(p("Zie ", word.text_box(p("Oud.")), "kader.")), "Kijk in het kader.", "Nieuw.")

    assert find(result, "//w:txbxContent//w:t/text()") == ["Nieuw.", "Nieuw."]


def test_new_words_take_the_font_of_the_letter():
    font = '<w:rFonts w:ascii="Verdana"/>'
    original = word.word_file(p(run("Let op: ", font + "<w:b/>"), run("betaal.", font)))

    result = edit(original, "Let op: u moet nu betalen. Echt.")

    assert not find(result, "//w:r[not(w:rPr/w:rFonts)]")
    assert "".join(find(result, "//w:r[w:rPr/w:b]/w:t/text()")).strip() == "Let op:"


def test_special_characters_in_words_that_stay_are_kept():
    content = "<w:r><w:t>e</w:t><w:noBreakHyphen/><w:t>mail</w:t><w:softHyphen/><w:t>adres oud</w:t></w:r>"

    result = edit(word.word_file(p(content)), "uw e-mailadres")

    assert len(find(result, "//w:noBreakHyphen | //w:softHyphen")) == 2


def test_a_dropped_paragraph_leaves_its_image_section_break_and_cell():
    body = p("A", word.image()) + p("B", layout="<w:sectPr/>") + word.table([p("C")]) + p("D") + p("E")

    result = edit(word.word_file(body), "", "", "", "", "E")

    assert lines(result) == ["", "", "", "E"]
    assert find(result, "//w:drawing")
    assert find(result, "//w:p//w:sectPr")


def test_a_note_goes_only_when_it_is_dropped_itself():
    original = word.word_file(p("Een.") + p("Twee.", word.note_mark(1)), footnotes=word.note(1, "Noot."))

    kept, dropped = edit(original, "Een.", "", "Noot."), edit(original, "Een.", "Twee.", "")

    assert [block.text for block in docx.read(kept).blocks] == ["Een.", "Noot."]
    assert lines(kept) == ["Een."]
    assert not find(dropped, "//w:footnoteReference")
    assert not find(dropped, "//w:footnote", "footnotes")


def test_added_blocks_look_like_their_kind_in_this_letter():
    styles = word.style("Tussenkop", "heading 2") + word.style("Brood", "Brood")
    body = p("Kop", layout=word.styled("Tussenkop")) + p("De lopende tekst.", layout=word.styled("Brood"))
    original = word.word_file(body + word.table([p("Cel")]) + p(), styles=styles)
    added = [Block(Kind.HEADING, "Vragen?"), Block(Kind.PARAGRAPH, "Bel ons.")]

    result = docx.write(original, [*docx.read(original).blocks, *added])

    assert find(result, "//w:tbl/following-sibling::w:p//w:pStyle/@w:val") == ["Tussenkop", "Brood"]


def test_a_letter_without_headings_gets_a_real_heading_style():
    original = word.word_file(p("Tekst."), styles=word.style("Standaard", "Normal"))

    result = docx.write(original, [Block(Kind.HEADING, "Besluit", level=2), *docx.read(original).blocks])

    assert docx.read(result).blocks[0].level == 2
    assert find(result, "//w:style[w:name/@w:val='heading 2']/w:basedOn/@w:val", "styles") == ["Standaard"]


def test_empty_lines_between_paragraphs_stay_regular():
    original = word.word_file(p().join(map(p, "ABCD")))
    a, b, c, d = docx.read(original).blocks
    blocks = [a, replace(b, text=""), Block(Kind.HEADING, "Kop"), c, Block(Kind.PARAGRAPH, "Nieuw"), d]

    assert lines(docx.write(original, blocks)) == ["A", "", "Kop", "C", "", "Nieuw", "", "D"]


def test_a_paragraph_moves_around_a_table():
    original = word.word_file(p("A") + p("B") + word.table([p("Cel")]) + p("C"))
    a, b, cell, c = docx.read(original).blocks

    result = docx.write(original, [cell, a, b, c])

    assert lines(result) == ["Cel", "A", "B", "C"]
    assert find(result, "//w:tc//w:t/text()") == ["Cel"]


def test_tracked_changes_are_whole_words_signed_by_klaartaal():
    original = word.word_file(p("U ", run("die"), run("nt reeds"), " heden te betalen."))

    result = edit(original, "U moet al vandaag betalen.", tracked=True)

    assert find(result, "//w:del//w:delText/text()") == ["dient reeds heden te"]
    assert find(result, "//w:ins//w:t/text()") == ["moet al vandaag"]
    assert set(find(result, "//@w:author")) == {"Klaartaal"}


def test_blocks_from_another_file_are_refused():
    with pytest.raises(ValueError, match="anchor"):
        docx.write(word.word_file(p("A")), [Block(Kind.PARAGRAPH, "B", "document:7")])
