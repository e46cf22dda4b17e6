"""Every site in sites/ must open whole. If a migration changes values on purpose, say so in CHANGED_ON_PURPOSE."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from django.conf import global_settings
from django.core.management import call_command
from django.test import Client

from tests.site import row_with, work
from tests.webapp.backups.a_day_of_work import PASSWORD, digests_of_downloads
from webapp.accounts.models import Team, User
from webapp.backups import archive
from webapp.backups.restoring import restore
from webapp.backups.saving import back_up
from webapp.backups.tables import kept, tables_after
from webapp.datasets.models import Document, PastLetter, Release, Table
from webapp.letters.models import Letter

SITES = Path(__file__).with_name("sites")
DATABASES, BACKUPS = sorted(SITES.glob("*.sqlite3.gz")), sorted(SITES.glob("*.zip"))

CHANGED_ON_PURPOSE = {
    "dashboard_tally.state",
    "jobs_worker",
    "django_migrations",
    "sqlite_sequence",
    "backups_backup.started_at",
}
"""Tables, or columns as table.column."""


def in_database(path):
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        tables = [name for [name] in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: [dict(row) for row in database.execute(f"SELECT * FROM {table}")] for table in tables}


def in_backup(path):
    """JSON and times are parsed, since PostgreSQL spells them in its own way."""

    def parsed(column, value):
        parse = {"JSONField": lambda text: [json.loads(text)], "DateTimeField": datetime.fromisoformat}.get(column.kind)
        return parse(value) if parse and value is not None else value

    with archive.reading(path) as backup:
        return {
            table.name: [
                {column.name: parsed(column, value) for column, value in zip(table.columns, row, strict=True)}
                for batch in backup.rows(table)
                for row in batch
            ]
            for table in kept(tables_after(backup.manifest.migrations))
        }


def assert_nothing_lost(before, after):
    assert sum(map(len, before.values())) > 250
    for table in before.keys() - CHANGED_ON_PURPOSE:
        for row in before[table]:
            values = {name: value for name, value in row.items() if f"{table}.{name}" not in CHANGED_ON_PURPOSE}
            assert any(values.items() <= found.items() for found in after[table]), (table, values)


def assert_it_works(fixture):
    admin = Client()
    admin.force_login(User.objects.get(username="anouk"), "django.contrib.auth.backends.ModelBackend")
    then = SITES / f"{fixture.name.removesuffix('.zip').removesuffix('.sqlite3.gz')}.json"
    assert digests_of_downloads(admin) == json.loads(then.read_text())

    work_that_was_left()
    team, word = Team.objects.get(), Letter.objects.get(file_name="brug.docx")
    pages = ["/", "/dashboard/", "/pairs/", "/pairs/export.csv", "/users/", f"/glossary/{team.pk}/"]
    pages += [
        each.get_absolute_url()
        for model in (Letter, PastLetter, Table, Document, Release)
        for each in model.objects.all()
    ]
    pages += [
        f"/letters/{word.pk}/{page}"
        for page in ("sent/", "original/", "download/letter.docx", "download/changes.docx", "download/report.html")
    ]
    assert [page for page in pages if admin.get(page).status_code != 200] == []

    mooring = Letter.objects.get(title="Ligplaats ⚓")
    history = [revision.text for revision in row_with(mooring, "verkoopt").history()]
    assert "U moet het melden als u de boot verkoopt." in history
    # The last letter had been deleted.
    newest = Letter.objects.first().pk
    admin.post("/letters/new/", {"team": team.pk, "text": "Dit is een nieuwe brief."})
    assert Letter.objects.first().pk == newest + 2
    assert_memory_follows_a_deletion(admin, team)


def assert_memory_follows_a_deletion(admin, team):
    """That takes the database's triggers, which are in no backup."""

    def draft():
        admin.post("/letters/new/", {"team": team.pk, "text": "Honden zijn niet toegestaan."})
        work()
        return row_with(Letter.objects.first(), "Honden").candidates[0]

    assert draft().text == "Honden mogen niet mee."
    admin.post(f"/past/{PastLetter.objects.get(title='markt').pk}/delete/", {"erase": "on"})
    assert draft().engine != "memory"


def work_that_was_left():
    """A worker of the old site held this letter's job."""
    Letter.objects.get(file_name="afval.txt").jobs.update(leased_until="2020-01-01T00:00Z")
    work()
    assert row_with(Letter.objects.get(file_name="afval.txt"), "container").text


@pytest.mark.parametrize("fixture", DATABASES, ids=lambda path: path.name)
def test_a_database_is_migrated_whole(new_site, fixture, settings):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    with new_site(copy_of=fixture) as site:
        before = in_database(site.file)
        call_command("migrate", verbosity=0)
        assert_nothing_lost(before, in_database(site.file))
        assert User.objects.get(username="bram").check_password(PASSWORD)
        assert_it_works(fixture)


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
@pytest.mark.parametrize("fixture", [*DATABASES, *BACKUPS], ids=lambda path: path.name)
def test_a_backup_is_restored_whole_also_one_made_before_migrating(new_site, fixture, kind, tmp_path):
    backup = fixture if fixture in BACKUPS else tmp_path / "before.zip"
    if fixture in DATABASES:
        with new_site(copy_of=fixture):
            back_up(backup)
    with new_site(kind):
        restore(backup)
        back_up(tmp_path / "after.zip")
        assert_nothing_lost(in_backup(backup), in_backup(tmp_path / "after.zip"))
        assert_it_works(fixture)
