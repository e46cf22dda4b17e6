import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection, connections
from django.utils import timezone

from tests.webapp.datasets.conftest import (  # noqa: F401
    _no_hurry,
    approved,
    document,
    exported,
    import_table,
    make_pair,
    review_tags,
)
from webapp.datasets.models import Release
from webapp.settings.services import database_at


@pytest.fixture
def real_database(transactional_db, tmp_path, monkeypatch):
    """One that commits, and that threads share. On SQLite it is a file in the folder that this returns."""
    folder = tmp_path / "data"
    folder.mkdir()
    if connection.vendor != "sqlite":
        yield folder
        return
    in_memory, settings = connections["default"], connection.settings_dict | database_at("", folder)
    settings["NAME"].write_bytes(in_memory.connection.serialize())
    monkeypatch.setitem(connections.settings, "default", settings)
    connections["default"] = connections.create_connection("default")
    yield folder
    connection.close()
    connections["default"] = in_memory


@pytest.fixture
def at_once(real_database):
    def run(*calls):
        start = threading.Barrier(len(calls))

        def on_its_own_connection(call):
            start.wait()
            try:
                return call()
            finally:
                connection.close()

        with ThreadPoolExecutor(len(calls)) as pool:
            return list(pool.map(on_its_own_connection, calls))

    return run


@pytest.fixture
def release(document, review_tags, admin):  # noqa: F811
    admin.post(document.get_absolute_url(), {"words": "Boef", "label": "[NAME]"})
    review_tags(document)
    admin.post("/pairs/releases/new/?name=Versie+1&format=csv")
    return Release.objects.get()


@pytest.fixture
def age():
    def make_older(source, days):
        dates = [field.name for field in source._meta.fields if field.name in ("created_at", "changed_at")]
        type(source).objects.filter(pk=source.pk).update(**dict.fromkeys(dates, timezone.now() - timedelta(days)))
        return source

    return make_older
