from django.apps import AppConfig
from django.db.models.signals import post_migrate


class MemoryConfig(AppConfig):
    name = "webapp.memory"

    def ready(self) -> None:
        from webapp.memory.triggers import install

        # Not in a migration: SQLite drops a table's triggers whenever a later one alters that table.
        post_migrate.connect(install, sender=self)
