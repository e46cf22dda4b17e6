from io import BytesIO

import docx

from tests.site import downloaded, row_with, rows, work
from webapp.datasets.models import VerifiedPair
from webapp.letters.models import Correction


def text_of(letter, person):
    return downloaded(person.get(f"/letters/{letter.pk}/download/letter.txt")).decode("utf-8-sig")


def correct(person, row, text, kind="paragraph", reason=""):
    response = person.post(f"/blocks/{row.alignment.block_id}/correct/", {"text": text, "kind": kind, "reason": reason})
    work()
    return response


def test_merged_sentences_make_one_pair(letter, editor):
    editor.act(row_with(letter, "balie"), "merge")
    merged = "De balie is op maandag open en wij sturen u geen herinnering."
    assert editor.act(row_with(letter, "balie"), "approve", merged).status_code == 200
    assert VerifiedPair.objects.get().source == "De balie is op maandag open. Wij sturen u geen herinnering."
    assert f"te betalen. {merged}" in text_of(letter, editor)


def test_undoing_a_merge_gives_each_sentence_its_text_back_and_loses_none(letter, editor):
    editor.act(row_with(letter, "herinnering"), "save", "U krijgt geen herinnering.")
    before = [row.text for row in rows(letter)]
    editor.act(row_with(letter, "balie"), "merge")
    editor.act(row_with(letter, "balie"), "unmerge", "Na het samenvoegen getypt.")
    assert [row.text for row in rows(letter)] == before
    assert row_with(letter, "balie").history()[0].text == "Na het samenvoegen getypt."


def test_a_paragraphs_last_sentence_has_nothing_to_merge_with(letter, editor):
    assert editor.act(row_with(letter, "herinnering"), "merge").status_code == 422


def test_a_save_into_a_sentence_that_was_just_merged_is_kept(letter, admin, editor):
    row = row_with(letter, "herinnering")
    admin.act(row_with(letter, "balie"), "merge")
    assert editor.act(row, "save", "Te laat getypt.").status_code == 409
    assert row_with(letter, "balie").history()[0].text == "Te laat getypt."


def test_an_added_heading_is_in_the_letter_once_it_is_approved(letter, editor):
    editor.act(row_with(letter, "vragen"), "add", choice="heading")
    editor.act(rows(letter)[-2], "save", "Meer weten")
    editor.approve_clean(letter)
    assert "Meer weten" not in text_of(letter, editor)
    editor.act(rows(letter)[-2], "approve")
    text = text_of(letter, editor)
    assert text.index("herinnering") < text.index("Meer weten") < text.index("bellen")


def test_a_moved_paragraph_moves_in_the_download(letter, editor):
    editor.act(row_with(letter, "vragen"), "move", target=row_with(letter, "balie").alignment.block_id, choice="before")
    text = text_of(letter, editor)
    assert text.index("Smit") < text.index("vragen") < text.index("125,50")
    editor.act(row_with(letter, "vragen"), "move-back")
    assert "vragen" in rows(letter)[-1].text


def test_a_dropped_sentence_leaves_no_gap(letter, editor):
    editor.approve_anyway(row_with(letter, "balie"), "", reason="Niet van belang.")
    assert "te betalen. Wij sturen" in text_of(letter, editor)


def test_correcting_one_sentence_leaves_the_others_approved(letter, editor):
    editor.act(row_with(letter, "herinnering"), "approve", "U krijgt geen herinnering.")
    sentences = ["U dient € 125,50 binnen zes weken te betalen.", "De balie is op maandag reeds open."]
    correct(
        editor,
        row_with(letter, "balie"),
        "\r\n\r\n".join([*sentences, "Wij sturen u geen herinnering."]),
        reason="Weggevallen.",
    )
    assert row_with(letter, "balie").text == "De balie is op maandag al open."
    assert f"{' '.join(sentences)} U krijgt geen herinnering." in text_of(letter, editor)


def test_correcting_a_split_keeps_what_was_typed(letter, editor):
    editor.act(row_with(letter, "vragen"), "save", "Bel ons bij vragen.")
    correct(editor, row_with(letter, "vragen"), "Indien u vragen heeft,\n\nkunt u ons bellen.")
    assert [row.text for row in rows(letter)[-2:]] == ["Bel ons bij vragen.", "kunt u ons bellen."]
    assert not Correction.objects.exists()


def test_a_correction_is_no_quiet_way_round_the_facts_check(make_letter, editor):
    letter = make_letter("U betaalt € 125.")
    for other in ("U betaalt € 12.", "U betaalt geen € 125."):
        assert "reason" in correct(editor, rows(letter)[0], other).context["form"].errors
    correct(editor, rows(letter)[0], "U betaalt € 12.", reason="Een voetnoot is als cijfer gelezen.")
    report = downloaded(editor.get(f"/letters/{letter.pk}/download/report.html")).decode()
    assert "€ 125." in report and "Een voetnoot is als cijfer gelezen." in report


def test_text_that_was_set_aside_is_drafted_once_it_is_called_a_paragraph(letter, editor):
    row = row_with(letter, "vragen")
    assert "reason" in correct(editor, row, row.alignment.source, "furniture").context["form"].errors
    correct(editor, row, row.alignment.source, "furniture", "Dit is de voettekst.")
    assert "Dit is de voettekst." in editor.get(f"/letters/{letter.pk}/download/").text
    assert len(rows(letter)) == 4
    correct(editor, row, row.alignment.source, "paragraph")
    assert row_with(letter, "vragen").text == row.text


def test_a_colleague_sees_a_comment(letter, admin, editor):
    editor.act(row_with(letter, "balie"), "comment", remark="Klopt deze dag?")
    assert "Klopt deze dag?" in admin.get(letter.get_absolute_url()).text


def test_a_correction_keeps_the_line_breaks_between_sentences(make_letter, editor):
    document, data = docx.Document(), BytesIO()
    document.add_paragraph("De poort is open.\nHet hek is dicht.")
    document.save(data)
    letter = make_letter(data.getvalue(), "brief.docx")
    correct(editor, rows(letter)[0], "De poort is open.\n\nHet hek is zwart.", reason="Verkeerd gelezen.")
    assert letter.blocks.get().text == "De poort is open.\nHet hek is zwart."
