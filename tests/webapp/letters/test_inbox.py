from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.site import downloaded
from webapp.letters.models import Letter


@pytest.fixture
def letters(make_letter, editor):
    made = [make_letter(text, name) for name, text in {"inrit.txt": "De stoep is smal.", "hond.txt": "Blaf."}.items()]
    Letter.objects.filter(title="hond").update(assignee=editor.user, due=date(2020, 1, 1), status="review")
    return made


@pytest.mark.parametrize(
    ("query", "titles"),
    [
        ("", ["hond", "inrit"]),
        ("q=STOEP", ["inrit"]),
        ("q=inrit+smal", ["inrit"]),
        ("q=%25", []),
        ("status=review", ["hond"]),
        ("assignee=none", ["inrit"]),
        ("due=late", ["hond"]),
        ("team=onzin", ["hond", "inrit"]),
    ],
)
def test_the_inbox_is_searched_and_filtered(letters, editor, query, titles):
    assert [letter.title for letter in editor.get(f"/?{query}").context["page"]] == titles


def test_letters_are_assigned_only_to_someone_who_may_see_them(letters, admin, outsider):
    for person in (admin, outsider):
        admin.post("/letters/bulk/", {"action": "assign", "assignee": person.user.pk, "letter": [letters[0].pk]})
        assert Letter.objects.get(title="inrit").assignee == admin.user


def test_a_bulk_download_leaves_out_what_is_not_ready_and_says_so(letters, editor):
    Letter.objects.filter(title="hond").update(unread_pages=[1])
    response = editor.post("/letters/bulk/", {"action": "download", "letter": [letter.pk for letter in letters]})
    archive = ZipFile(BytesIO(downloaded(response)))
    assert archive.namelist() == [f"inrit ({letters[0].pk}).docx", "inhoud.txt"]
    assert "weggelaten" in archive.read("inhoud.txt").decode()


def test_an_outsider_gets_nothing_through_a_bulk_action(letters, outsider):
    assert outsider.post("/letters/bulk/", {"action": "download", "letter": [letters[0].pk]}).status_code == 302


def test_the_site_is_dutch_until_she_asks_for_english(editor):
    assert "Nieuwe brief" in editor.get("/", headers={"Accept-Language": "en"}).text
    assert "New letter" in editor.post("/language/", {"language": "en", "next": "/"}, follow=True).text
