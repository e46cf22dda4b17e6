"""The site's tables, as its migrations describe them. So a new model is in every backup without being listed."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import connection, models
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput

LEFT_OUT = {
    "django_session",  # Whoever got hold of a backup could take over a login.
    "axes_accessattempt",  # The names of failed logins, which are often a password in the wrong box.
    "axes_accessattemptexpiration",
    "jobs_worker",  # The processes of the old site.
    "memory_change",  # What those processes had yet to read.
}

MigrationName = tuple[str, str]
Row = Sequence[Any]
"""Values as Django stores them in SQLite, whatever the database: times, UUIDs and JSON are text."""


@dataclass(frozen=True)
class Column:
    name: str
    kind: str
    """The class of its field in Django."""
    max_length: int | None

    @property
    def sql(self) -> str:
        return f'"{self.name}"'


@dataclass(frozen=True)
class Table:
    name: str
    columns: list[Column]
    """The primary key comes first."""

    @property
    def sql(self) -> str:
        return f'"{self.name}"'

    @property
    def key(self) -> Column:
        return self.columns[0]

    @property
    def counts_ids(self) -> bool:
        return self.key.kind.endswith("AutoField")

    @property
    def files(self) -> list[Column]:
        return [column for column in self.columns if column.kind == "BinaryField"]


def listed(columns: Iterable[Column]) -> str:
    return ", ".join(column.sql for column in columns)


def applied_migrations() -> list[MigrationName]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def is_current(migrations: Collection[MigrationName]) -> bool:
    return set(MigrationLoader(None).graph.nodes) <= set(migrations)


def tables_after(migrations: Collection[MigrationName]) -> list[Table]:
    """The tables of the version that had these migrations, which may be older than this one."""
    loader = MigrationLoader(None)
    if unknown := sorted(set(migrations) - set(loader.disk_migrations)):
        message = _("This data is from a newer version of Klaartaal (migration {name}). Install that version first.")
        raise BadInput(message.format(name=".".join(unknown[0])))
    state = loader.project_state(list(migrations))
    stored = (model for model in state.apps.get_models(include_auto_created=True) if not model._meta.proxy)
    return sorted(map(_table_of, stored), key=lambda table: table.name)


def kept(tables: Iterable[Table]) -> list[Table]:
    return [table for table in tables if table.name not in LEFT_OUT]


def _table_of(model: type[models.Model]) -> Table:
    fields = sorted(model._meta.local_concrete_fields, key=lambda field: (not field.primary_key, field.column))
    return Table(model._meta.db_table, [_column_of(field) for field in fields])


def _column_of(field: "models.Field[Any, Any]") -> Column:
    typed = field
    while isinstance(typed, models.ForeignKey):
        typed = typed.target_field
    kind = typed.get_internal_type()
    if field.is_relation:
        kind = kind.replace("AutoField", "IntegerField")
    return Column(str(field.column), kind, typed.max_length if kind in ("CharField", "SlugField") else None)
