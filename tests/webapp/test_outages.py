import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection

from tests.site import row_with
from webapp.letters.models import Letter
from webapp.review.models import Revision

FULL_POSTGRESQL = """
CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
CREATE TRIGGER no_room BEFORE INSERT ON letters_original FOR EACH ROW WHEN (length(NEW.data) > 500000)
EXECUTE FUNCTION no_room()
"""


@pytest.fixture
def nearly_full(transactional_db):
    """`klaartaal benchmark disk` fills a real disk."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(f"PRAGMA max_page_count = {cursor.execute('PRAGMA page_count').fetchone()[0] + 50}")
        else:
            cursor.execute(FULL_POSTGRESQL)
        yield
        cursor.execute(
            "PRAGMA max_page_count = 1000000000" if connection.vendor == "sqlite" else "DROP FUNCTION no_room CASCADE"
        )


def upload(person, team, *sizes):
    person.raise_request_exception = False
    files = [SimpleUploadedFile(f"{size}.txt", b"Een zin.\n" * (size // 9)) for size in sizes]
    return person.post("/letters/new/", {"team": team.pk, "uploads": files}, follow=True)


def test_a_full_disk_is_named_and_leaves_no_half_letter(nearly_full, editor, team):
    response = upload(editor, team, 900_000)
    assert response.status_code == 507 and "schijf van de server is vol" in response.text
    assert not Letter.objects.exists()


def test_a_bulk_upload_says_where_the_disk_was_full(nearly_full, editor, team):
    response = upload(editor, team, 10, 20, 900_000, 30)
    assert "900000.txt: Dit bestand en de bestanden daarna" in response.text
    assert sorted(Letter.objects.values_list("title", flat=True)) == ["10", "20"]


def test_a_database_that_is_away_is_named_even_if_nothing_can_be_read(editor):
    def away(*_):
        raise OperationalError

    editor.raise_request_exception = False
    with connection.execute_wrapper(away):
        response = editor.get("/")
    assert response.status_code == 503 and "database geeft geen antwoord" in response.text


def test_a_letter_that_is_deleted_during_a_save_is_gone_rather_than_an_error(letter, editor, monkeypatch):
    row = row_with(letter, "125,50")
    monkeypatch.setattr("webapp.review.editing.check", lambda *_, **__: letter.delete() and [])
    assert editor.act(row, "save", "U moet betalen.").status_code == 404
    assert not Revision.objects.exists()
