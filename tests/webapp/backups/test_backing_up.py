import errno
import json
import os
import sqlite3
import stat
import tracemalloc
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.db import connection

from simplify_engine.errors import BadInput, Unavailable
from tests.webapp.backups.every_field import BARE, FULL
from webapp.accounts.models import Team
from webapp.audit.models import Action, Event
from webapp.backups import archive, sqlite_snapshot
from webapp.backups.models import Backup
from webapp.backups.postgresql import RepeatableRead
from webapp.backups.restoring import restore
from webapp.backups.saving import back_up
from webapp.backups.sqlite_snapshot import Copy
from webapp.backups.tables import applied_migrations, tables_after
from webapp.datasets.models import PastFile
from webapp.letters.models import Letter


@pytest.fixture
def target(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "nacht #1?.zip"


def column_in(path, table, column):
    with ZipFile(path) as backup:
        place = json.loads(backup.read("manifest.json"))["tables"][table]["columns"].index(column)
        return [json.loads(line)[place] for line in backup.open(f"{table}.jsonl")]


def after_each(monkeypatch, owner, method, then):
    real = getattr(owner, method)

    def followed(*arguments):
        result = real(*arguments)
        then()
        return result

    monkeypatch.setattr(owner, method, followed)


def leftovers():
    return connection.cursor().execute("SELECT name FROM sqlite_master WHERE name GLOB 'backup_*'").fetchall()


def test_a_backup_is_for_its_owner_alone_and_the_site_remembers_it(site, target):
    manifest = back_up(target)
    assert list(target.parent.iterdir()) == [target] and stat.S_IMODE(target.stat().st_mode) == 0o600
    noted = Backup.objects.get(path=str(target))
    assert noted.started_at == manifest.started_at and str(target) in column_in(target, "backups_backup", "path")
    assert Event.objects.filter(action=Action.BACK_UP, number=noted.pk).exists()
    assert not leftovers()


def test_on_sqlite_people_save_between_its_steps_and_it_holds_one_moment(site, target, monkeypatch):
    monkeypatch.setattr(sqlite_snapshot, "STEP_ROWS", 3)
    Team.objects.bulk_create(Team(name=f"team {number}") for number in range(20))
    saves = []

    def save():
        """Without any patience, so a lock that is still held is an error."""
        saves.append(len(saves))
        with editor:
            editor.execute("INSERT INTO accounts_team (name, second_reader, sends_to) VALUES (?, 0, '')", [len(saves)])
            editor.execute("DELETE FROM accounts_team WHERE id = ?", [BARE + 2 * len(saves)])
            editor.execute("UPDATE accounts_team SET sends_to = ? WHERE id = ?", [len(saves), FULL])
            editor.execute("UPDATE review_comment SET text = ?", [len(saves)])

    after_each(monkeypatch, Copy, "_copy_table", save)
    with closing(sqlite3.connect(site.file, timeout=0)) as editor:
        manifest = back_up(target)
    teams = Team.objects.order_by("pk")
    assert column_in(target, "accounts_team", "name") == [team.name for team in teams]
    assert {column_in(target, "accounts_team", "sends_to")[0], *column_in(target, "review_comment", "text")} == {
        str(len(saves))
    }
    assert manifest.tables["accounts_team"].last_id == teams.last().pk


def test_a_letter_that_comes_in_during_the_copy_is_known_to_be_in_the_backup(site, target, monkeypatch):
    after_each(monkeypatch, Copy, "_copy_table", lambda: Letter.objects.create(team_id=FULL, created_by_id=FULL))
    back_up(target)
    latest = Letter.objects.first()
    assert latest.pk in column_in(target, "letters_letter", "id")
    assert Backup.objects.get(path=str(target)).started_at >= latest.created_at


def test_on_sqlite_a_step_copies_few_large_files(site, target, monkeypatch):
    monkeypatch.setattr(sqlite_snapshot, "STEP_BYTES", 10_000)
    PastFile.objects.bulk_create(PastFile(letter_id=FULL, data=bytes(6_000)) for _file in range(10))
    steps, real = [], Copy._copy_rows
    monkeypatch.setattr(Copy, "_copy_rows", lambda *given: (steps.append(given[1].name), real(*given)))
    back_up(target)
    assert steps.count("datasets_pastfile") >= 5
    assert column_in(target, "datasets_pastfile", "data").count(6_000) == 10


def test_on_postgresql_what_is_saved_meanwhile_is_in_no_table(new_site, filled, target, monkeypatch):
    with new_site("postgresql") as site, closing(site.connect()) as editor:
        restore(filled / "backup.zip")
        change = "SET lock_timeout = 1; UPDATE review_comment SET text = 'later'; UPDATE letters_original SET data = ''"
        after_each(monkeypatch, RepeatableRead, "last_id", lambda: editor.cursor().execute(change))
        back_up(target)
    assert "later" not in column_in(target, "review_comment", "text")
    assert ZipFile(target).read("letters_original.bin") == ZipFile(filled / "backup.zip").read("letters_original.bin")


def test_a_database_that_is_rebuilt_meanwhile_gives_no_backup(site, target, monkeypatch):
    after_each(monkeypatch, Copy, "_catch_up", lambda: connection.cursor().execute("VACUUM"))
    with pytest.raises(Unavailable, match="Probeer het opnieuw"):
        back_up(target)
    assert not list(target.parent.iterdir())


def test_what_a_killed_backup_left_in_the_database_is_removed_by_the_next(site, target, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr(Copy, "_remove_triggers", lambda copy: None)
        back_up(target.with_name("first.zip"))
    Team.objects.create(name="Werkt door")
    assert leftovers()
    back_up(target)
    assert not leftovers()


def test_an_existing_file_is_never_replaced_even_if_it_appears_meanwhile(site, target, monkeypatch):
    after_each(monkeypatch, archive, "write", lambda: target.write_text("van een ander"))
    for _attempt in ("meanwhile", "beforehand"):
        with pytest.raises(BadInput, match="bestaat al"):
            back_up(target)
        assert [path.read_text() for path in target.parent.iterdir()] == ["van een ander"]


@pytest.mark.parametrize("during", ["the copy", "the file"])
def test_a_full_disk_gives_a_clear_error_and_leaves_nothing(site, target, monkeypatch, during):
    def full(*arguments):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def attach_to_little_room(copy, scratch, real=Copy._attach):
        real(copy, scratch)
        copy._site.execute("PRAGMA copy.max_page_count = 1")

    PastFile.objects.create(letter_id=FULL, data=bytes(50_000))
    monkeypatch.setattr(*((os, "fsync", full) if during == "the file" else (Copy, "_attach", attach_to_little_room)))
    with pytest.raises(Unavailable, match="schijf is vol"):
        back_up(target)
    assert not list(target.parent.iterdir()) and not Backup.objects.filter(path=str(target)) and not leftovers()


def test_files_pass_through_memory_one_at_a_time(site, target):
    PastFile.objects.bulk_create(PastFile(letter_id=FULL, data=bytes(1 << 20)) for _file in range(30))
    back_up(target)
    table = next(table for table in tables_after(applied_migrations()) if table.name == "datasets_pastfile")
    tracemalloc.start()
    with archive.reading(target) as backup:
        assert sum(map(len, backup.rows(table))) == 32
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 << 20


def test_without_a_site_nothing_is_made(new_site, target):
    with new_site() as site, pytest.raises(BadInput, match="KLAARTAAL_DATA_DIR"):
        back_up(target)
    assert not site.file.parent.exists() and not target.exists()


def test_the_command_says_what_it_saved_or_in_one_line_why_not(site, target, capsys, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *arguments: None)
    call_command("backup", target)
    assert "brieven: 2" in capsys.readouterr().out
    with pytest.raises(SystemExit):
        call_command("backup", target.parent / "weg" / "site.zip")
    assert capsys.readouterr().err == f"klaartaal: {target.parent / 'weg'}: Dit bestand of deze map bestaat niet.\n"
