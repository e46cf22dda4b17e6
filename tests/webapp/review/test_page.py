from django.db import connection
from django.test.utils import CaptureQueriesContext

from simplify_engine.formats.blocks import File
from tests.site import rows
from webapp.letters.intake import take_in
from worker.loop import work_once
from worker.tasks import FIRST_BATCH


def numbered(count):
    return "\n\n".join(f"U dient € {number} te betalen." for number in range(1, count + 1))


def test_sentences_appear_as_they_are_ready(team, admin):
    [letter] = take_in([File("lang.txt", numbered(20).encode())], team, admin.user).letters
    work_once("test")
    waiting = {"runs": [f"{row.alignment.pk}:0" for row in rows(letter)]}
    assert admin.get(letter.get_absolute_url()).text.count('data-state="pending"') == 20
    work_once("test")
    answer = admin.get(f"/letters/{letter.pk}/progress/", waiting)
    assert len(answer.context["touched"]) == FIRST_BATCH
    assert f"{FIRST_BATCH} van 20 zinnen" in answer.text


def test_the_number_of_queries_does_not_grow_with_the_letter(make_letter, editor):
    def queries(letter, text):
        row = rows(letter)[2]
        with CaptureQueriesContext(connection) as captured:
            for page in ("", "?show=open", "download/", "download/report.html"):
                assert editor.get(f"/letters/{letter.pk}/{page}").status_code == 200
            assert editor.act(row, "approve", text).status_code == 200
        return len(captured)

    assert queries(make_letter(numbered(6)), "Betaal € 3.") == queries(make_letter(numbered(60)), "Betaal € 3!")


def test_a_link_to_a_sentence_opens_its_page(make_letter, editor, monkeypatch):
    monkeypatch.setattr("webapp.review.views.page.ROWS_PER_PAGE", 4)
    letter = make_letter(numbered(10))
    assert editor.get(rows(letter)[9].alignment.get_absolute_url()).context["page"].number == 3


def test_the_letters_scores_follow_the_edits(make_letter, editor):
    letter = make_letter("De gemeentelijke belastingverordening is onverminderd van toepassing.")
    editor.act(rows(letter)[0], "save", "De wet geldt nog.")
    summary = editor.get(f"/letters/{letter.pk}/summary/").context["summary"]
    assert (summary.before.readability.words, summary.after.readability.words) == (7, 4)
    assert summary.after.lint.score < summary.before.lint.score


def test_a_letter_of_more_than_a_thousand_paragraphs_works_on_every_page(team, admin):
    [letter] = take_in([File("lang.txt", numbered(1100).encode())], team, admin.user).letters
    work_once("test")
    for page in ("?show=open", "download/", "download/letter.docx", "download/report.html", "original/"):
        assert admin.get(f"/letters/{letter.pk}/{page}").status_code == 200
    assert admin.post(f"/letters/{letter.pk}/delete/").status_code == 302
