"""These tests make databases of their own, of both kinds, whichever one the other tests run on."""

import gzip
import shutil
from contextlib import closing
from itertools import count

import psycopg
import pytest
from django.core.management import call_command
from django.db import connections
from django.db.utils import ConnectionHandler

from simplify_engine.errors import Unavailable
from tests.webapp.backups.every_field import fill_every_field
from webapp.backups.saving import back_up
from webapp.settings.services import database_at
from webapp.stack.services import Postgres, temporary_folder

NUMBERS = count()


@pytest.fixture(scope="session")
def postgres():
    with temporary_folder() as folder:
        server = Postgres(folder / "postgresql")
        try:
            server.start()
        except Unavailable as error:
            pytest.skip(f"needs PostgreSQL: {error}")
        yield server
        server.stop("immediate")


class Site:
    """Within `with site:`, it is this thread's database."""

    def __init__(self, settings):
        self.settings, self._outer = settings, []

    @classmethod
    def on_sqlite(cls, folder):
        return cls(database_at("", folder))

    @classmethod
    def on_postgresql(cls, server):
        name = f"site{next(NUMBERS)}"
        with psycopg.connect(host=str(server.folder), user="klaartaal", dbname="postgres", autocommit=True) as admin:
            admin.execute(f"CREATE DATABASE {name}")
        return cls(database_at(server.url, server.folder) | {"NAME": name})

    @property
    def file(self):
        return self.settings["NAME"]

    def connect(self):
        return ConnectionHandler({"default": dict(self.settings)})["default"]

    def __enter__(self):
        self._outer.append(connections["default"])
        connections["default"] = self.connect()
        return self

    def __exit__(self, *error):
        with closing(connections["default"]):
            connections["default"] = self._outer.pop()


@pytest.fixture
def new_site(request, tmp_path, django_db_blocker):
    """An empty one, or one with a copy of an SQLite file."""

    def new(kind="sqlite", copy_of=None):
        if kind == "postgresql":
            return Site.on_postgresql(request.getfixturevalue("postgres"))
        site = Site.on_sqlite(tmp_path / f"data{next(NUMBERS)}")
        if copy_of:
            site.file.parent.mkdir()
            with (
                (gzip.open if copy_of.suffix == ".gz" else open)(copy_of, "rb") as source,
                site.file.open("wb") as copy,
            ):
                shutil.copyfileobj(source, copy)
        return site

    with django_db_blocker.unblock():
        yield new


@pytest.fixture(scope="session")
def filled(tmp_path_factory, django_db_blocker):
    """The folder of a site with every field filled: unused.sqlite3 before that, and backup.zip after."""
    folder = tmp_path_factory.mktemp("filled")
    with django_db_blocker.unblock(), Site.on_sqlite(folder) as site:
        call_command("migrate", verbosity=0)
        shutil.copy(site.file, folder / "unused.sqlite3")
        fill_every_field()
        back_up(folder / "backup.zip")
    return folder


@pytest.fixture
def site(new_site, filled):
    with new_site(copy_of=filled / "klaartaal.sqlite3") as site:
        yield site
