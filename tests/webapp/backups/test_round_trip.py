import json
from zipfile import ZipFile

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection, models

from tests.webapp.backups.every_field import DELETED, FULL, additions, all_models, everything, kept_models, value_for
from webapp.backups.restoring import restore
from webapp.backups.saving import back_up
from webapp.backups.tables import LEFT_OUT
from webapp.letters.models import Letter


def test_a_backup_has_every_column_of_every_table_but_those_about_logins_and_processes(site, filled):
    held = json.loads(ZipFile(filled / "backup.zip").read("manifest.json"))["tables"]
    tables = set(connection.introspection.table_names())
    assert tables - set(held) == {
        *("axes_accessattempt", "axes_accessattemptexpiration"),
        *("django_migrations", "django_session", "jobs_worker", "memory_change"),
    }
    with connection.cursor() as cursor:
        for table, contents in held.items():
            columns = connection.introspection.get_table_description(cursor, table)
            assert sorted(contents["columns"]) == sorted(column.name for column in columns), table


def test_the_round_trip_has_a_value_other_than_the_default_for_every_field(site):
    stored = everything()
    for model in kept_models():
        row = stored[model._meta.db_table][value_for(model._meta.pk, FULL)]
        for field in model._meta.local_concrete_fields:
            assert row[field.attname] not in (None, "", field.get_default()), field


def test_nothing_in_a_backup_refers_to_what_is_left_out():
    links = [field for model in kept_models() for field in model._meta.local_concrete_fields if field.is_relation]
    assert not [field for field in links if field.related_model._meta.db_table in LEFT_OUT]


def test_no_model_keeps_a_file_outside_the_database():
    assert not [field for model in all_models() for field in model._meta.fields if isinstance(field, models.FileField)]


def schema():
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names()
        triggers = {
            "sqlite": "SELECT name FROM sqlite_master WHERE type = 'trigger'",
            "postgresql": "SELECT tgname FROM pg_trigger WHERE NOT tgisinternal",
        }[connection.vendor]
        constraints = {table: connection.introspection.get_constraints(cursor, table) for table in tables}
        return constraints, set(cursor.execute(triggers).fetchall())


def next_ids():
    counted = [model._meta.db_table for model in kept_models() if isinstance(model._meta.pk, models.AutoField)]
    query = {
        "sqlite": "SELECT seq + 1 FROM sqlite_sequence WHERE name = %s",
        "postgresql": "SELECT nextval(pg_get_serial_sequence(%s, 'id'))",
    }[connection.vendor]
    with connection.cursor() as cursor:
        return [cursor.execute(query, [table]).fetchone()[0] for table in counted]


def times_as_stored():
    return connection.cursor().execute("SELECT created_at || '' FROM letters_letter ORDER BY id").fetchall()


def test_a_restored_site_has_every_value_index_and_used_id(site, filled, new_site):
    before, indexes = everything(), schema()
    with new_site():
        restore(filled / "backup.zip")
        after = everything()
        assert schema() == indexes
        assert min(next_ids()) > DELETED
        assert not Session.objects.exists()
    # The backup's own line in the audit trail came after its snapshot. The restore's takes its place.
    assert after.pop("audit_event").popitem()[1]["action"] == "restore"
    assert before.pop("audit_event").popitem()[1]["action"] == "back_up"
    assert after == before


def test_a_site_moves_to_postgresql_and_back_unchanged(site, new_site, tmp_path):
    before, stored = everything(), times_as_stored()
    back_up(tmp_path / "there.zip")
    with new_site("postgresql"):
        restore(tmp_path / "there.zip")
        assert additions(before, everything()) == {"audit_event": 1, "backups_backup": 1}
        back_up(tmp_path / "back.zip")
        assert min(next_ids()) > DELETED
    with new_site():
        restore(tmp_path / "back.zip")
        assert additions(before, everything()) == {"audit_event": 2, "backups_backup": 2}
        assert min(next_ids()) > DELETED
        # SQLite compares times as text.
        assert times_as_stored() == stored


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_site_that_was_started_but_never_used_is_filled_and_keeps_its_indexes(new_site, filled, kind):
    with new_site(kind, copy_of=filled / "unused.sqlite3"):
        call_command("migrate", verbosity=0)
        connection.cursor().execute("CREATE TABLE not_ours (id integer)")
        before = schema()
        restore(filled / "backup.zip")
        assert schema() == before and Letter.objects.count() == 2
