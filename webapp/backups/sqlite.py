from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import OperationalError, connection, transaction
from filelock import FileLock

from webapp.backups.database import Database, Snapshot
from webapp.backups.sqlite_snapshot import Copy
from webapp.backups.tables import Row, Table, listed


class SQLite(Database):
    takes_any_text = True

    @contextmanager
    def snapshot(self, tables: Sequence[Table], scratch: Path) -> Iterator[Snapshot]:
        address = connection.get_connection_params()
        with connection.wrap_database_errors, closing(connection.get_new_connection(address)) as site:
            site.isolation_level = None
            copy = Copy(site, tables)
            # A second backup waits, since it would remove the triggers of the first.
            with FileLock(f"{address['database']}.backup.lock"):
                copy.take(scratch)
            yield copy

    @contextmanager
    def rebuilding(self) -> Iterator[None]:
        Path(connection.settings_dict["NAME"]).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            # Migrations need the checks off, and SQLite cannot switch them within a transaction.
            with connection.constraint_checks_disabled(), transaction.atomic(), connection.wrap_database_errors:
                yield
        except OperationalError:
            connection.introspection.table_names()  # After a full disk, SQLite gives the room back at the next read.
            raise

    def lock(self, table: str) -> None:
        """The transaction holds them all."""

    def drop(self, table: str) -> None:
        connection.connection.execute(f'DROP TABLE IF EXISTS "{table}"')

    @contextmanager
    def loading(self, tables: Sequence[Table]) -> Iterator[None]:
        site = connection.connection
        query = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = ? AND sql IS NOT NULL"
        indexes = [index for table in tables for index in site.execute(query, [table.name])]
        for name, _definition in indexes:
            site.execute(f'DROP INDEX "{name}"')
        yield
        for _name, definition in indexes:
            site.execute(definition)
        connection.check_constraints()

    def insert(self, table: Table, batches: Iterable[list[Row]]) -> None:
        statement = f"INSERT INTO {table.sql} ({listed(table.columns)}) VALUES ({', '.join('?' * len(table.columns))})"
        for batch in batches:
            connection.connection.executemany(statement, batch)

    def skip_ids(self, table: str, last_id: int) -> None:
        site = connection.connection
        if not site.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", [last_id, table]).rowcount:
            site.execute("INSERT INTO sqlite_sequence (seq, name) VALUES (?, ?)", [last_id, table])
