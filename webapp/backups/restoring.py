"""Restoring a backup: make the tables as they were then, fill them, and migrate on. It is all one transaction."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from django.core.management import call_command
from django.db import DatabaseError, OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput, Unavailable
from webapp.accounts.models import Team, User
from webapp.audit.models import Action, Via
from webapp.audit.trail import record
from webapp.backups import archive
from webapp.backups.database import Database, site_database
from webapp.backups.misfits import Misfits
from webapp.backups.models import Backup
from webapp.backups.tables import MigrationName, Table, applied_migrations, kept, tables_after
from webapp.outages import DISK_FULL, outage_of


@dataclass(frozen=True)
class Restored:
    manifest: archive.Manifest
    mended: list[str]


def restore(path: Path, *, mend: bool = False) -> Restored:
    """Text that the database cannot hold stops it, unless it may `mend` that."""
    database, misfits = site_database(), Misfits()
    with archive.reading(path) as backup, _explained():
        tables = kept(tables_after(backup.manifest.migrations))
        backup.check_holds(tables)
        with database.rebuilding():
            _clear(database)
            _migrate_to(backup.manifest.migrations)
            _load(database, backup, tables, misfits)
            if (found := misfits.report(most_ids=5)) and not mend:
                message = _("PostgreSQL cannot store some text as it is: {list}. With --mend it is changed to fit.")
                raise BadInput(message.format(list="; ".join(found)))
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
            # Its own row was saved before the moment of the snapshot was known.
            Backup.objects.filter(pk=backup.manifest.number or 0).update(started_at=backup.manifest.started_at)
            record(None, Action.RESTORE, via=Via.COMMAND)
    return Restored(backup.manifest, misfits.report())


def _clear(database: Database) -> None:
    """A site that was started but never used has tables, of this version. Tables that are not ours stay."""
    present = connection.introspection.table_names()
    # Everything that people store belongs to a user or a team, and users are never deleted.
    for model in (User, Team):
        if model._meta.db_table in present:
            database.lock(model._meta.db_table)
            if model.objects.exists():
                message = _("This site is in use. Restore into a new data folder or an empty database.")
                raise BadInput(message)
    for table in tables_after(applied_migrations()):
        database.drop(table.name)
    database.drop(MigrationRecorder.Migration._meta.db_table)


def _migrate_to(migrations: Collection[MigrationName]) -> None:
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    needed = {each for name in migrations for each in graph.forwards_plan(name)}
    executor.migrate([], [(graph.nodes[name], False) for name in needed])  # Django puts them in order.


def _load(database: Database, backup: archive.Reader, tables: Sequence[Table], misfits: Misfits) -> None:
    with _refused(_("the links between the tables")), database.loading(tables):
        for table in tables:
            batches = backup.rows(table)
            with _refused(table.name), connection.wrap_database_errors, connection.cursor() as cursor:
                cursor.execute(f"DELETE FROM {table.sql}")  # The backup also has the rows that migrations add.
                database.insert(table, batches if database.takes_any_text else misfits.mended(table, batches))
            if table.counts_ids:
                database.skip_ids(table.name, backup.manifest.tables[table.name].last_id)


@contextmanager
def _refused(part: str) -> Iterator[None]:
    """The database's own message would quote the row."""
    try:
        yield
    except OperationalError:
        raise
    except (DatabaseError, OverflowError, UnicodeError) as error:
        message = _("The database refuses a value in this backup ({part}). Nothing was restored.")
        raise BadInput(message.format(part=part)) from error


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        if outage_of(error) is DISK_FULL:
            raise Unavailable(_("The disk is full. Nothing was restored.")) from error
        message = _("Nothing was restored. The database says: {cause}")
        raise Unavailable(message.format(cause=str(error).splitlines()[0])) from error
