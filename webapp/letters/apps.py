from django.apps import AppConfig
from django.db.backends.signals import connection_created

from webapp.searching import teach_sqlite


class LettersConfig(AppConfig):
    name = "webapp.letters"

    def ready(self) -> None:
        connection_created.connect(teach_sqlite)
