"""The audit trail and other systems name a deleted letter by its id, so no new letter may get that id.

SQLite forgets the highest id that a table gave out whenever a migration rebuilds that table.
"""

from typing import Any

from django.db import connections

_before_migrating: list[tuple[int, str]] = []


def note(using: str, **signal: Any) -> None:
    connection = connections[using]
    counted = connection.vendor == "sqlite" and "django_migrations" in connection.introspection.table_names()
    _before_migrating[:] = connection.cursor().execute("SELECT seq, name FROM sqlite_sequence") if counted else []


def put_back(using: str, **signal: Any) -> None:
    with connections[using].cursor() as cursor:
        while _before_migrating:
            cursor.execute("UPDATE sqlite_sequence SET seq = max(seq, %s) WHERE name = %s", _before_migrating.pop())
