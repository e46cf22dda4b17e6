"""The database notes each change itself, since cascades and bulk updates pass by any hook in Python."""

from collections.abc import Iterator
from typing import Any

from django.db import connections

from webapp.memory.models import Change

PAIR = "pk"

_WATCHED = [
    ("datasets_verifiedpair", "INSERT", PAIR),
    ("datasets_verifiedpair", "DELETE", PAIR),
    ("datasets_verifiedpair", "UPDATE OF source, simple, reusable, withdrawn, team_id, letter_id, document_id", PAIR),
    # These decide which pairs may go to a language model.
    ("letters_letter", "UPDATE OF sends_to, private", "letter"),
    ("datasets_pastletter", "UPDATE OF sends_to, private", "document__past_letter"),
    ("datasets_table", "UPDATE OF sends_to", "document__table"),
]

_NOTE = """
CREATE OR REPLACE FUNCTION memory_note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO memory_change (subject, subject_id, transaction_id)
    VALUES (TG_ARGV[0], coalesce(NEW.id, OLD.id), pg_current_xact_id()::text::bigint);
    RETURN NULL;
END $$
"""


def install(using: str, **_signal: Any) -> None:
    connection = connections[using]
    if Change._meta.db_table not in connection.introspection.table_names():
        return  # Migrated to a version from before this table, as when an old backup is restored.
    with connection.cursor() as cursor:
        for statement in _for_postgresql() if connection.vendor == "postgresql" else _for_sqlite():
            cursor.execute(statement)
    # Until there is a change to go on from, a process has to read all pairs each time.
    if not Change.objects.using(using).exists():
        Change.objects.using(using).create(subject=PAIR, subject_id=0)


def _for_postgresql() -> Iterator[str]:
    yield _NOTE
    for table, event, subject in _WATCHED:
        action = f"EXECUTE FUNCTION memory_note('{subject}')"
        yield f"CREATE OR REPLACE TRIGGER {_name(table, event)} AFTER {event} ON {table} FOR EACH ROW {action}"


def _for_sqlite() -> Iterator[str]:
    for table, event, subject in _WATCHED:
        row = "OLD" if event == "DELETE" else "NEW"
        action = f"BEGIN INSERT INTO memory_change (subject, subject_id) VALUES ('{subject}', {row}.id); END"
        yield f"CREATE TRIGGER IF NOT EXISTS {_name(table, event)} AFTER {event} ON {table} {action}"


def _name(table: str, event: str) -> str:
    return f"memory_{table}_{event.split()[0].lower()}"
