"""A snapshot of SQLite that holds nobody up.

With a rollback journal nobody can save while anybody reads, and SQLite's own backup starts over after every save.
So triggers note which rows change while the tables are copied, a few rows at a time. Then the noted rows are copied
again. The last of them are copied in one transaction, and that is the moment of the snapshot.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from tempfile import NamedTemporaryFile

from django.utils.translation import gettext as _

from simplify_engine.errors import Unavailable
from simplify_engine.formats.limits import MEGABYTE
from webapp.backups.database import Snapshot
from webapp.backups.tables import Row, Table, listed

STEP_ROWS = 1000
STEP_BYTES = 4 * MEGABYTE
CHANGES = "backup_changes"
"""It holds only numbers, so no text stays behind if a backup is killed. The next backup removes it."""


class Copy(Snapshot):
    def __init__(self, site: sqlite3.Connection, tables: Sequence[Table]) -> None:
        self._site = site
        self._tables = tables
        self._last_ids: dict[str, int] = {}

    def rows(self, table: Table) -> Iterator[list[Row]]:
        values = ", ".join(f"length({each.sql})" if each in table.files else each.sql for each in table.columns)
        cursor = self._site.execute(f"SELECT {values} FROM copy.{table.sql} ORDER BY _row")
        return iter(lambda: cursor.fetchmany(STEP_ROWS), [])

    def files(self, table: Table) -> Iterator[Row]:
        return self._site.execute(f"SELECT {listed(table.files)} FROM copy.{table.sql} ORDER BY _row")

    def last_id(self, table: Table) -> int:
        return self._last_ids.get(table.name, 0)

    def take(self, scratch: Path) -> None:
        self._attach(scratch)
        with self._noting_changes():
            schema = self._schema_version()
            for table in self._tables:
                self._copy_table(table)
            self._catch_up()
            if self._schema_version() != schema:  # A migration drops triggers, and VACUUM renumbers rows.
                raise Unavailable(_("The database was rebuilt during the backup. Try again."))

    def _attach(self, scratch: Path) -> None:
        """The copy loses its name at once, so it goes with this process, however that ends."""
        with NamedTemporaryFile(dir=scratch) as file:
            self._site.execute("ATTACH ? AS copy", [f"{Path(file.name).as_uri()}?nolock=1"])
            self._site.executescript("PRAGMA copy.journal_mode=OFF; PRAGMA copy.synchronous=OFF")
        for table in self._tables:
            self._site.execute(f"CREATE TABLE copy.{table.sql} (_row INTEGER PRIMARY KEY, {listed(table.columns)})")

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[None]:
        with self._site:
            self._site.execute(f"BEGIN {kind}")
            yield

    @contextmanager
    def _noting_changes(self) -> Iterator[None]:
        with self._transaction("IMMEDIATE"):
            self._remove_triggers()
            self._site.execute(f"CREATE TABLE main.{CHANGES} (place INTEGER, row INTEGER)")
            for place, table in enumerate(self._tables):
                old, new = f"({place}, OLD.rowid)", f"({place}, NEW.rowid)"
                for event, rows in {"INSERT": new, "UPDATE": f"{old}, {new}", "DELETE": old}.items():
                    self._site.execute(
                        f"CREATE TRIGGER main.{CHANGES}_{place}_{event} AFTER {event} ON {table.sql} "
                        f"BEGIN INSERT INTO {CHANGES} VALUES {rows}; END"
                    )
        try:
            yield
        finally:
            with self._transaction("IMMEDIATE"):
                self._remove_triggers()

    def _remove_triggers(self) -> None:
        query = f"SELECT type, name FROM main.sqlite_master WHERE name GLOB '{CHANGES}*' ORDER BY type DESC"
        for kind, name in self._site.execute(query).fetchall():
            self._site.execute(f"DROP {kind} main.{name}")

    def _schema_version(self) -> int:
        return int(self._site.execute("PRAGMA main.schema_version").fetchone()[0])

    def _copy_table(self, table: Table) -> None:
        size = " + ".join(["0", *(f"ifnull(length({column.sql}), 0)" for column in table.files)])
        query = f"SELECT rowid, {size} FROM main.{table.sql} WHERE rowid >= ? ORDER BY rowid LIMIT {STEP_ROWS}"
        first = -(1 << 63)
        while ahead := self._site.execute(query, [first]).fetchall():
            rows, sizes = zip(*ahead, strict=True)
            last = rows[sum(total <= STEP_BYTES for total in accumulate(sizes[1:]))]
            self._copy_rows(table, "BETWEEN ? AND ?", first, last)
            first = last + 1

    def _copy_rows(self, table: Table, which: str, *values: object) -> None:
        source = f"SELECT rowid, {listed(table.columns)} FROM main.{table.sql} WHERE rowid {which}"
        self._site.execute(f"INSERT INTO copy.{table.sql} {source}", values)

    def _catch_up(self) -> None:
        query = f"SELECT place, row FROM main.{CHANGES} WHERE rowid > ? ORDER BY rowid LIMIT {STEP_ROWS}"
        done = 0
        while True:
            with self._transaction("DEFERRED"):
                changes = self._site.execute(query, [done]).fetchall()
                self._copy_again(changes)
                if len(changes) < STEP_ROWS:
                    self._last_ids = dict(self._site.execute("SELECT name, seq FROM main.sqlite_sequence"))
                    return
            done += STEP_ROWS

    def _copy_again(self, changes: list[tuple[int, int]]) -> None:
        changed = defaultdict(list)
        for place, row in changes:
            changed[place].append(row)
        which = "IN (SELECT value FROM json_each(?))"
        for place, rows in changed.items():
            table = self._tables[place]
            self._site.execute(f"DELETE FROM copy.{table.sql} WHERE _row {which}", [json.dumps(rows)])
            self._copy_rows(table, which, json.dumps(rows))
