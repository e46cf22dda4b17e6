from io import BytesIO
from zipfile import ZipFile

import docx
import pytest

from tests.site import downloaded, row_with, rows
from webapp.letters.models import Letter


@pytest.fixture
def word_letter(make_letter):
    document, data = docx.Document(), BytesIO()
    document.sections[0].header.paragraphs[0].text = "Gemeente Zuiderwaard"
    paragraph = document.add_paragraph("U dient ")
    paragraph.add_run("€ 125,50").bold = True
    paragraph.add_run(" te betalen. Tevens dient u te verhuizen.")
    document.save(data)
    return make_letter(data.getvalue(), "aanslag.docx")


def test_only_approved_sentences_change_and_the_layout_stays(word_letter, editor):
    editor.act(row_with(word_letter, "125,50"), "approve")
    assert "1 zin is niet goedgekeurd" in editor.get(f"/letters/{word_letter.pk}/download/").text
    document = docx.Document(BytesIO(downloaded(editor.get(f"/letters/{word_letter.pk}/download/letter.docx"))))
    assert document.paragraphs[0].text == "U moet € 125,50 betalen. Tevens dient u te verhuizen."
    assert [run.text for run in document.paragraphs[0].runs if run.bold] == ["€ 125,50"]
    assert document.sections[0].header.paragraphs[0].text == "Gemeente Zuiderwaard"


def test_the_owners_copy_has_tracked_changes(word_letter, editor):
    editor.act(row_with(word_letter, "125,50"), "approve")
    data = downloaded(editor.get(f"/letters/{word_letter.pk}/download/changes.docx"))
    xml = ZipFile(BytesIO(data)).read("word/document.xml").decode()
    assert "<w:ins " in xml and "<w:del " in xml


def test_the_report_gives_each_overridden_finding_with_its_reason(letter, editor):
    editor.approve_anyway(row_with(letter, "125,50"), "U moet € 120 binnen 6 weken betalen.", "Korting van de raad.")
    report = downloaded(editor.get(f"/letters/{letter.pk}/download/report.html")).decode()
    assert "Fout:" in report and "Korting van de raad." in report
    assert "€ 120" in downloaded(editor.get(f"/letters/{letter.pk}/download/letter.txt")).decode()


def test_a_fact_that_ends_up_far_from_its_sentence_blocks_the_ready_copy(make_letter, editor):
    paragraphs = ["U moet binnen zes weken betalen.", "De balie is open.", "Dit is een.", "Hier is nog wat.", "Dag."]
    letter = make_letter("\n\n".join(paragraphs))
    editor.act(rows(letter)[0], "save", "U moet betalen.")
    editor.approve_anyway(rows(letter)[1], "Doe dat binnen 6 weken. De balie is open.")
    assert editor.get(f"/letters/{letter.pk}/download/letter.txt").status_code == 200

    editor.act(rows(letter)[1], "move", target=rows(letter)[4].alignment.block_id, choice="after")
    refused = editor.get(f"/letters/{letter.pk}/download/letter.txt", follow=True)
    assert "zes weken" in refused.context["outgoing"].unexplained[0][1].message
    assert editor.get(f"/letters/{letter.pk}/download/changes.docx").status_code == 200


def test_an_unread_page_must_be_seen_before_the_letter_is_sent(letter, editor):
    Letter.objects.update(unread_pages=[2])
    assert editor.get(f"/letters/{letter.pk}/download/letter.docx").status_code == 302
    editor.post(f"/letters/{letter.pk}/original/accept/")
    assert editor.get(f"/letters/{letter.pk}/download/letter.docx").status_code == 200


def test_a_file_name_cannot_break_the_header(letter, editor):
    Letter.objects.update(file_name='a"\r\nX-Erbij: ja.txt')
    response = editor.get(f"/letters/{letter.pk}/download/letter.txt")
    assert response["Content-Disposition"] == 'attachment; filename="a\\"X-Erbij ja (klare taal).txt"'


def test_a_reference_to_a_list_that_was_renumbered_blocks_the_ready_copy(make_letter, editor):
    letter = make_letter("1. een foto\n2. uw paspoort\n3. een nota\n\nZonder punt 2 krijgt u geen pas.", "brief.md")
    url = f"/letters/{letter.pk}/download/letter.txt"
    editor.approve_anyway(rows(letter)[0], "", reason="Niet meer nodig.")
    assert editor.get(url).status_code == 302
    editor.approve_anyway(rows(letter)[3], "Zonder punt 1 krijgt u geen pas.", reason="Omgenummerd.")
    assert "1. uw paspoort" in downloaded(editor.get(url)).decode()
