"""Bringing the database up to this version."""

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

_MIGRATING = 0x4B4C_4141
"""Any number will do for an advisory lock."""


def is_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def migrate() -> None:
    """Of web servers that start together, one migrates and the others wait for it."""
    if connection.vendor == "postgresql":
        connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_MIGRATING])
    if not is_migrated():
        call_command("migrate", verbosity=0, interactive=False)
    connection.close()  # Which frees the lock.
