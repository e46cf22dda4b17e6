"""What a backup needs from a database. Each kind has a module that gives it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from django.db import connection

from webapp.backups.tables import Row, Table


class Snapshot(ABC):
    """The site as it was at one moment."""

    @abstractmethod
    def rows(self, table: Table) -> Iterator[list[Row]]:
        """In batches. A file is given as its length."""

    @abstractmethod
    def files(self, table: Table) -> Iterator[Row]:
        """The files of one row at a time, in the order of `rows`."""

    @abstractmethod
    def last_id(self, table: Table) -> int:
        """The highest id that was ever given out, to a deleted row too."""


class Database(ABC):
    takes_any_text: bool

    @abstractmethod
    def snapshot(self, tables: Sequence[Table], scratch: Path) -> AbstractContextManager[Snapshot]:
        """Taken while the site runs. `scratch` is a folder with room."""

    @abstractmethod
    def rebuilding(self) -> AbstractContextManager[None]:
        """One transaction, in which tables may be dropped, made and filled."""

    @abstractmethod
    def lock(self, table: str) -> None:
        """Keep others from writing to it until the transaction ends."""

    @abstractmethod
    def drop(self, table: str) -> None: ...

    @abstractmethod
    def loading(self, tables: Sequence[Table]) -> AbstractContextManager[None]:
        """Indexes are built and references are checked at the end, which is far quicker than row by row."""

    @abstractmethod
    def insert(self, table: Table, batches: Iterable[list[Row]]) -> None: ...

    @abstractmethod
    def skip_ids(self, table: str, last_id: int) -> None:
        """Give out only higher ids."""


def site_database() -> Database:
    from webapp.backups.postgresql import PostgreSQL
    from webapp.backups.sqlite import SQLite

    return SQLite() if connection.vendor == "sqlite" else PostgreSQL()
