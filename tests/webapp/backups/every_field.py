"""Two rows for each model that is installed, with values that are easily damaged. No model is named here."""

from datetime import UTC, date, datetime
from uuid import UUID

from django.apps import apps
from django.db import connection, models, transaction

from webapp.backups.tables import LEFT_OUT

FULL, BARE, DELETED = 7001, 7002, 7003
TEXT = "é\t\\N\"'\r\n\u2028😀 "

VALUES = {
    "BigIntegerField": (-(1 << 62) - 1, 0),
    "BinaryField": (bytes(range(256)) * 3, b""),
    "BooleanField": (True, False),
    "DateField": (date(987, 6, 5), date(2031, 1, 1)),
    # The first is in the hour that Dutch clocks repeat.
    "DateTimeField": (datetime(2030, 10, 27, 0, 30, 59, 120, UTC), datetime(2031, 1, 1, tzinfo=UTC)),
    "FloatField": (0.1 + 0.2, 1e-300),
    "GenericIPAddressField": ("2001:db8::1", "192.0.2.1"),
    "IntegerField": (-(1 << 31), 0),
    "JSONField": ({"a": [None, 0.1 + 0.2, 1 << 60, True], TEXT: "\\u0000"}, models.Value(None, models.JSONField())),
    "PositiveBigIntegerField": ((1 << 62) + 1, 0),
    "PositiveIntegerField": ((1 << 31) - 1, 0),
    "PositiveSmallIntegerField": ((1 << 15) - 1, 0),
    "SmallIntegerField": (-(1 << 15), 0),
    "UUIDField": (UUID(int=0x0123456789ABCDEF << 60), UUID(int=1)),
}
"""For the full row and the bare one. A new kind of field needs an entry, and perhaps one in AS_IN_SQLITE."""


def all_models():
    return [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]


def kept_models():
    return [model for model in all_models() if model._meta.db_table not in LEFT_OUT]


def value_for(field, row):
    """Columns of one kind differ where they can, so that two that change places are noticed."""
    if row == BARE and field.null:
        return None
    if field.is_relation:
        return value_for(field.target_field, row)
    if isinstance(field, models.AutoField):
        return row
    if isinstance(field, models.CharField | models.TextField):
        return f"{row % 10}{field.name}{TEXT * 200}"[: field.max_length or 100]
    if isinstance(field, models.BooleanField):
        return (row == FULL) != (field.default is True)
    return VALUES[field.get_internal_type()][row == BARE]


@transaction.atomic
def fill_every_field():
    for model in all_models():
        for row in (FULL, BARE):
            values = {field.attname: value_for(field, row) for field in model._meta.local_concrete_fields}
            [made] = model._base_manager.bulk_create([model(**values)])
            model._base_manager.filter(pk=made.pk).update(**values)  # Saving has set the auto_now fields.
    with connection.cursor() as cursor:
        cursor.execute("UPDATE sqlite_sequence SET seq = %s", [DELETED])


def everything():
    """What Django reads from each table. It reads JSON's null and SQL's NULL alike, so those are told apart here."""
    found = {}
    for model in kept_models():
        fields = model._meta.local_concrete_fields
        nulls = {f"{field.attname}_is_null": models.Q(**{f"{field.attname}__isnull": True}) for field in fields}
        rows = model._base_manager.annotate(**nulls).values("pk", *(field.attname for field in fields), *nulls)
        found[model._meta.db_table] = {row["pk"]: row for row in rows}
    return found


def additions(before, after):
    """The number of new rows in each table that has some. Fails if an old row has changed or gone."""
    for table, rows in before.items():
        assert {key: after[table].get(key) for key in rows} == rows, table
    return {table: extra for table in after if (extra := len(after[table]) - len(before[table]))}
