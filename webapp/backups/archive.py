"""The backup file. docs/backups.md describes what is in it."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import IO, Any, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from django.utils.translation import gettext as _
from pydantic import AwareDatetime, BaseModel, Field, NonNegativeInt
from pydantic_core import from_json, to_json

from simplify_engine.errors import BadInput
from simplify_engine.formats.limits import MEGABYTE
from webapp.backups.database import Snapshot
from webapp.backups.models import Backup
from webapp.backups.tables import LEFT_OUT, MigrationName, Row, Table

FORMAT = 1
MANIFEST = "manifest.json"

MAX_SHRINKAGE = 300
"""Our own compression does not reach this even on a run of one letter, so only a ZIP bomb is refused."""
MAX_MANIFEST_BYTES = MEGABYTE
MAX_ROW_BYTES = 128 * MEGABYTE
MAX_FILE_BYTES = 1024 * MEGABYTE
"""Neither database can hold a larger value."""
BATCH_BYTES = MEGABYTE


class Contents(BaseModel):
    columns: list[str]
    rows: NonNegativeInt
    last_id: int = Field(ge=0, lt=1 << 63)


class Heading(BaseModel):
    """What every format, also a later one, starts with."""

    product: Literal["klaartaal"]
    format: int


class Manifest(Heading):
    number: int | None
    """In the site's list of backups."""
    started_at: AwareDatetime
    migrations: list[MigrationName]
    tables: dict[str, Contents]

    def count(self, table: str) -> int:
        return self.tables[table].rows if table in self.tables else 0

    @property
    def summary(self) -> str:
        return _("letters: {letters}, verified pairs: {pairs}, users: {users}").format(
            letters=self.count("letters_letter"),
            pairs=self.count("datasets_verifiedpair"),
            users=self.count("accounts_user"),
        )


def write(
    file: IO[bytes], snapshot: Snapshot, tables: Sequence[Table], migrations: list[MigrationName], backup: Backup
) -> Manifest:
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        contents = {table.name: _write_table(archive, snapshot, table) for table in tables}
        manifest = Manifest(
            product="klaartaal",
            format=FORMAT,
            number=backup.pk,
            started_at=backup.started_at,
            migrations=migrations,
            tables=contents,
        )
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
    return manifest


def _write_table(archive: ZipFile, snapshot: Snapshot, table: Table) -> Contents:
    count = 0
    with archive.open(f"{table.name}.jsonl", "w", force_zip64=True) as member:
        for batch in snapshot.rows(table):
            member.write(b"\n".join([*map(to_json, batch), b""]))
            count += len(batch)
    if table.files:
        # One member, since a member for each file would fill the memory. Word and PDF files are compressed already.
        with archive.open(ZipInfo(f"{table.name}.bin"), "w", force_zip64=True) as member:
            for files in snapshot.files(table):
                member.writelines(filter(None, files))
    last_id = snapshot.last_id(table) if table.counts_ids else 0
    return Contents(columns=[column.name for column in table.columns], rows=count, last_id=last_id)


def damaged(part: str) -> BadInput:
    return BadInput(_("This backup is damaged ({part}). Use another one.").format(part=part))


@contextmanager
def _or_else(error: BadInput) -> Iterator[None]:
    """zipfile raises RuntimeError for a password, and NotImplementedError, which is one, for bits that flipped."""
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, TypeError, ValueError) as cause:
        raise error from cause


class Reader:
    def __init__(self, file: IO[bytes], size: int) -> None:
        with _or_else(BadInput(_("This is not a backup of Klaartaal, or a part of it is missing."))):
            self._archive = ZipFile(file)
            self._refuse_a_bomb(size)
            with self._archive.open(MANIFEST) as member:
                text = member.read(MAX_MANIFEST_BYTES)
            heading = Heading.model_validate_json(text)
        if heading.format > FORMAT:
            raise BadInput(_("This backup is from a newer version of Klaartaal. Install that version first."))
        with _or_else(damaged(MANIFEST)):
            self.manifest = Manifest.model_validate_json(text)

    def _refuse_a_bomb(self, size: int) -> None:
        """zipfile unpacks no more than a member declares, but only with these two methods."""
        members = self._archive.infolist()
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise BadZipFile
        if sum(member.file_size for member in members) > MAX_SHRINKAGE * size:
            raise BadInput(_("This file unpacks to far more than a backup of its size can hold."))

    def check_holds(self, tables: Sequence[Table]) -> None:
        expected = {table.name: [column.name for column in table.columns] for table in tables}
        found = {name: contents.columns for name, contents in self.manifest.tables.items()}
        for name in sorted((expected | found).keys() - LEFT_OUT):  # An earlier version may have kept more.
            if expected.get(name) != found.get(name):
                raise damaged(name)

    def rows(self, table: Table) -> Iterator[list[Row]]:
        """In batches. Damage may only show at the end, where the checksum is."""
        with _or_else(damaged(table.name)):
            count = 0
            for batch in self._with_files(table) if table.files else self._batches(table):
                count += len(batch)
                yield batch
            if count != self.manifest.count(table.name):
                raise BadZipFile

    def _batches(self, table: Table) -> Iterator[list[Any]]:
        with BufferedReader(self._archive.open(f"{table.name}.jsonl")) as member:  # type: ignore[type-var]
            while lines := member.read(BATCH_BYTES) + member.readline(MAX_ROW_BYTES):
                if not lines.endswith(b"\n"):
                    raise BadZipFile
                batch = from_json(b"[%b]" % lines[:-1].replace(b"\n", b","), cache_strings=False)
                if set(map(type, batch)) != {list} or set(map(len, batch)) != {len(table.columns)}:
                    raise BadZipFile
                yield batch

    def _with_files(self, table: Table) -> Iterator[list[Row]]:
        places = [table.columns.index(column) for column in table.files]
        with self._archive.open(f"{table.name}.bin") as member:
            for batch in self._batches(table):
                for row in map(list, batch):  # A copy, or the batch would hold on to all its files.
                    for place in places:
                        row[place] = None if row[place] is None else _read_file(member, row[place])
                    yield [row]
            if member.read(1):
                raise BadZipFile


def _read_file(member: IO[bytes], length: int) -> bytes:
    if not 0 <= length <= MAX_FILE_BYTES or len(data := member.read(length)) != length:
        raise BadZipFile
    return data


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    with path.open("rb") as file:
        yield Reader(file, path.stat().st_size)
