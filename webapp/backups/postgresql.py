from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.db import connection, transaction

from webapp.backups.database import Database, Snapshot
from webapp.backups.tables import Row, Table, listed

BATCH_ROWS = 2000

AS_IN_SQLITE = {
    "BinaryField": "length({})",
    "BooleanField": "{}::integer",
    "DateField": "to_char({}, 'YYYY-MM-DD')",
    # SQLite compares times as text, so they must be spelled exactly as Django spells them.
    "DateTimeField": "replace(to_char({} AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI:SS.US'), '.000000', '')",
    "GenericIPAddressField": "host({})",
    "JSONField": "{}::text",
    "UUIDField": "replace({}::text, '-', '')",
}
"""Text and numbers need no entry. PostgreSQL reads all of these back as they are."""

_REFERENCES = """
    SELECT format('ALTER TABLE %%s DROP CONSTRAINT %%I', conrelid::regclass, conname),
           format('ALTER TABLE %%s ADD CONSTRAINT %%I %%s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY(%s::regclass[])
"""
_INDEXES = """
    SELECT format('DROP INDEX %%s', indexrelid::regclass), pg_get_indexdef(indexrelid)
    FROM pg_index WHERE NOT indisunique AND indrelid = ANY(%s::regclass[])
"""


def _ask(query: str, *values: object) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, values or None)  # type: ignore[arg-type]
        return cursor.fetchall() if cursor.description else []


def _sequence(table: str) -> str | None:
    query = "SELECT pg_get_serial_sequence(%s, attname) FROM pg_attribute WHERE attrelid = %s::regclass"
    return next((name for [name] in _ask(f"{query} AND attidentity <> ''", table, table)), None)


def _last_id(sequence: str | None) -> int:
    return int(_ask(f"SELECT last_value - (NOT is_called)::integer FROM {sequence}")[0][0])


class RepeatableRead(Snapshot):
    def rows(self, table: Table) -> Iterator[list[Row]]:
        values = ", ".join(AS_IN_SQLITE.get(column.kind, "{}").format(column.sql) for column in table.columns)
        return self._batches(table, values, BATCH_ROWS)

    def files(self, table: Table) -> Iterator[Row]:
        return (row for [row] in self._batches(table, listed(table.files), 1))

    def last_id(self, table: Table) -> int:
        return _last_id(_sequence(table.name))

    def _batches(self, table: Table, values: str, size: int) -> Iterator[list[Row]]:
        from psycopg import ServerCursor

        with ServerCursor(connection.connection, "backup") as cursor:
            cursor.execute(f"SELECT {values} FROM {table.sql} ORDER BY {table.sql}.{table.key.sql}", binary=True)
            while batch := cursor.fetchmany(size):
                yield batch


class PostgreSQL(Database):
    takes_any_text = False

    @contextmanager
    def snapshot(self, tables: Sequence[Table], scratch: Path) -> Iterator[Snapshot]:
        with self._long_transaction():
            _ask("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            # This holds up only migrations. A table that one rewrites would look empty to this transaction.
            _ask(f"LOCK {', '.join(table.sql for table in tables)} IN ACCESS SHARE MODE")
            yield RepeatableRead()

    @contextmanager
    def rebuilding(self) -> Iterator[None]:
        with self._long_transaction():
            # A table with checks still pending cannot be altered, and no migration commits to settle them.
            _ask("SET CONSTRAINTS ALL IMMEDIATE")
            yield

    @contextmanager
    def _long_transaction(self) -> Iterator[None]:
        with transaction.atomic(), connection.wrap_database_errors:
            _ask("SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
            yield

    def lock(self, table: str) -> None:
        _ask(f'LOCK "{table}"')

    def drop(self, table: str) -> None:
        _ask(f'DROP TABLE IF EXISTS "{table}" CASCADE')

    @contextmanager
    def loading(self, tables: Sequence[Table]) -> Iterator[None]:
        names = [table.sql for table in tables]
        postponed = _ask(_INDEXES, names) + _ask(_REFERENCES, names)
        for drop, _make in postponed:
            _ask(drop)
        yield
        _ask(f"ANALYZE {', '.join(names)}")
        for _drop, make in postponed:
            _ask(make)

    def insert(self, table: Table, batches: Iterable[list[Row]]) -> None:
        with (
            connection.connection.cursor() as cursor,
            cursor.copy(f"COPY {table.sql} ({listed(table.columns)}) FROM STDIN") as copy,
        ):
            for batch in batches:
                for row in batch:
                    copy.write_row(row)

    def skip_ids(self, table: str, last_id: int) -> None:
        sequence = _sequence(table)
        if last_id > _last_id(sequence):
            _ask("SELECT setval(%s, %s)", sequence, last_id)
