from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate

from webapp.backups import used_ids


class BackupsConfig(AppConfig):
    name = "webapp.backups"

    def ready(self) -> None:
        pre_migrate.connect(used_ids.note, sender=self)
        post_migrate.connect(used_ids.put_back, sender=self)
