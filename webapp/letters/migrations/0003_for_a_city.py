import logging
from typing import Any

from django.db import DatabaseError, migrations, models, transaction

SEARCHED = {"letters_block": "text", "letters_letter": "title"}
BARE = (
    "lower(CASE WHEN octet_length({0}) = length({0}) THEN {0} "
    r"ELSE regexp_replace(normalize({0}, NFD), '[\u0300-\u036f]', '', 'g') END)"
)


def index_for_searching(apps: Any, schema_editor: Any) -> None:
    """The owner of a database may add pg_trgm. Without it searching works too, but reads every letter."""
    if schema_editor.connection.vendor != "postgresql":
        return
    try:
        with transaction.atomic():
            schema_editor.execute("CREATE EXTENSION IF NOT EXISTS pg_trgm")
    except DatabaseError:
        logging.getLogger(__name__).warning("PostgreSQL refuses the extension pg_trgm, so searching has no index.")
        return
    for table, column in SEARCHED.items():
        schema_editor.execute(f"CREATE INDEX {table}_search ON {table} USING gin ({BARE.format(column)} gin_trgm_ops)")
        schema_editor.execute(f"ANALYZE {table}")


def drop_indexes(apps: Any, schema_editor: Any) -> None:
    for table in SEARCHED:
        schema_editor.execute(f"DROP INDEX IF EXISTS {table}_search")


class Migration(migrations.Migration):
    dependencies = [("letters", "0002_changed_at")]

    operations = [
        migrations.AddField("letter", "changes", models.IntegerField(default=1)),
        migrations.AddField("letter", "changes_counted", models.IntegerField(default=0)),
        migrations.AddIndex("letter", models.Index(fields=["team", "id"], name="letters_of_a_team")),
        migrations.AddIndex("letter", models.Index(fields=["team", "created_at"], name="letters_of_a_day")),
        migrations.AddIndex("letter", models.Index(fields=["due", "id"], name="letters_by_due_date")),
        migrations.AddIndex("letter", models.Index(fields=["status", "id"], name="letters_by_status")),
        migrations.AddIndex(
            "letter",
            models.Index(
                fields=["id"], condition=models.Q(changes__gt=models.F("changes_counted")), name="letters_to_count"
            ),
        ),
        migrations.RunPython(index_for_searching, drop_indexes),
    ]
