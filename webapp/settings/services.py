"""SQLite and a polling worker on one machine; PostgreSQL and Celery on many."""

import sqlite3
from pathlib import Path
from typing import Any

from webapp.settings import reading
from webapp.settings.environment import DATA_DIR, env

# Before 3.51.3, SQLite can corrupt a database in WAL mode.
_JOURNAL = "WAL" if sqlite3.sqlite_version_info >= (3, 51, 3) else "TRUNCATE"
_SQLITE = {
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    "init_command": f"PRAGMA journal_mode={_JOURNAL}; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
}
# A server that vanishes without a word is noticed within a minute.
_POSTGRESQL = {"connect_timeout": 10, "keepalives_idle": 20, "keepalives_interval": 5, "tcp_user_timeout": 45_000}


def database_at(url: str, folder: Path) -> dict[str, Any]:
    """PostgreSQL at the URL, or without one SQLite in the folder."""
    if not url:
        file = folder / "klaartaal.sqlite3"
        return {"ENGINE": "django.db.backends.sqlite3", "NAME": file, "CONN_MAX_AGE": None, "OPTIONS": _SQLITE}
    given: dict[str, Any] = {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True} | env.db_url_config(url)
    return given | {"OPTIONS": _POSTGRESQL | given.get("OPTIONS", {})}


DATABASES = {"default": database_at(reading.service_url("DATABASE_URL", "postgres", "postgresql"), DATA_DIR)}
REDIS_URL = reading.service_url("REDIS_URL", "redis", "rediss", "redis+socket")
METRICS_TOKEN = reading.given("KLAARTAAL_METRICS_TOKEN")
