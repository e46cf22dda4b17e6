"""Making a backup."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp
from typing import IO

from django.db import DatabaseError, connection
from django.utils import timezone
from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput, Unavailable
from webapp.audit.models import Action, Via
from webapp.audit.trail import record
from webapp.backups import archive
from webapp.backups.database import site_database
from webapp.backups.models import Backup
from webapp.backups.tables import MigrationName, applied_migrations, is_current, kept, tables_after
from webapp.outages import DISK_FULL, outage_of


def back_up(path: Path) -> archive.Manifest:
    """Also of a database that an older version left, so that one can be made just before it is migrated."""
    path = path.parent.resolve() / path.name
    with _explained(path):
        migrations = _migrations_of_the_site()
        tables = kept(tables_after(migrations))
        backup = Backup(path=os.fsencode(path).decode(errors="replace"))
        with _noted(backup, is_current(migrations)), _new_file(path) as file:
            with site_database().snapshot(tables, path.parent) as snapshot:
                backup.started_at = timezone.now()  # On SQLite the snapshot is of the end of a long copy.
                manifest = archive.write(file, snapshot, tables, migrations, backup)
            if applied_migrations() != migrations:
                raise Unavailable(_("The database was rebuilt during the backup. Try again."))
    return manifest


def _migrations_of_the_site() -> list[MigrationName]:
    name = connection.settings_dict["NAME"]
    # SQLite would make the file that it does not find.
    if (connection.vendor != "sqlite" or Path(name).exists()) and (migrations := applied_migrations()):
        return migrations
    raise BadInput(_("There is no site in {name}. Check KLAARTAAL_DATA_DIR and DATABASE_URL.").format(name=name))


@contextmanager
def _noted(backup: Backup, possible: bool) -> Iterator[None]:
    """Beforehand, so that the backup knows of itself, and a file that a killed backup left is known too."""
    if not possible:
        yield
        return
    backup.save()
    try:
        yield
    except BaseException:
        with suppress(DatabaseError):
            backup.delete()
        raise
    backup.save()
    record(None, Action.BACK_UP, backup, via=Via.COMMAND)


@contextmanager
def _new_file(path: Path) -> Iterator[IO[bytes]]:
    """It gets its name only once it is whole and on disk. Only its owner can read it."""
    if os.path.lexists(path):
        raise FileExistsError
    descriptor, part = mkstemp(dir=path.parent, prefix=f"{path.name}.", suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        path.touch(mode=0o600, exist_ok=False)  # Renaming would replace a file that has appeared meanwhile.
        Path(part).replace(path)
    finally:
        Path(part).unlink(missing_ok=True)
    _flush_folder(path.parent)


def _flush_folder(folder: Path) -> None:
    """So that the name outlasts a power cut. Some network disks do not support it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except FileExistsError as error:
        raise BadInput(_("{path} already exists. Choose another name.").format(path=path)) from error
    except (OSError, DatabaseError) as error:
        if outage_of(error) is DISK_FULL:
            message = _(
                "The disk is full, so no backup was made. It needs room in {folder}, and a little beside the database."
            )
            raise Unavailable(message.format(folder=path.parent)) from error
        if isinstance(error, OSError):
            culprit = Path(error.filename or path)  # The name of a temporary file would only puzzle.
            named = culprit.parent if culprit.parent == path.parent else culprit
            raise OSError(error.errno, error.strerror, named) from error
        message = _("No backup was made. The database says: {cause}")
        raise Unavailable(message.format(cause=str(error).splitlines()[0])) from error
