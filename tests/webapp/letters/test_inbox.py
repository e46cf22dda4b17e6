from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db import connection

from tests.site import downloaded
from webapp.letters import searching
from webapp.letters.models import Block, Letter
from webapp.searching import has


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


@pytest.mark.parametrize("common", [1, 1000])
@pytest.mark.parametrize("word", ["cliënt", "CLIËNT", "client", "clie\u0308nt", "één", "EEN", "ée", "café", "CAFE"])
def test_a_search_minds_neither_capitals_nor_accents(letters, make_letter, editor, monkeypatch, word, common):
    monkeypatch.setattr(searching, "COMMON", common)
    letter = make_letter("Één zorgcliënt komt.", "Café.txt")
    assert list(editor.get("/", {"q": word}).context["page"]) == [letter]


def test_a_search_finds_nothing_of_another_team(letters, outsider, team):
    assert not outsider.get("/", {"q": "stoep", "team": team.pk}).context["page"]


def test_on_postgresql_a_search_can_use_an_index(db):
    if connection.vendor != "postgresql":
        pytest.skip("SQLite reads all text")
    connection.cursor().execute("SET LOCAL enable_seqscan = off")
    for model, field in ((Letter, "title"), (Block, "text")):
        assert "_search" in model.objects.filter(has(field, "stoep")).order_by().explain()


def test_a_long_list_is_not_counted_to_its_end(editor, team):
    Letter.objects.bulk_create(Letter(team=team, created_by=editor.user, title="inrit") for _ in range(1101))
    for query, shown in {"": "1", "q=inrit&page=22": "22", "page=9": "9 van 23", "page=999": "23 van 23"}.items():
        page = editor.get(f"/?{query}").text
        assert f"Pagina {shown}<" in page and ("next-page" in page) == (query != "page=999")


def test_letters_without_a_due_date_come_last(letters, editor):
    Letter.objects.filter(title="inrit").update(due=date(2021, 1, 1))
    Letter.objects.filter(title="hond").update(due=None)
    assert [letter.title for letter in editor.get("/?due=first").context["page"]] == ["inrit", "hond"]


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
