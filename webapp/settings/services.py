"""SQLite and a polling worker on one machine; PostgreSQL and Celery on many."""

import sqlite3
from typing import Any

from webapp.settings.environment import DATA_DIR, env

# Before 3.51.3, SQLite can corrupt a database in WAL mode.
_JOURNAL = "WAL" if sqlite3.sqlite_version_info >= (3, 51, 3) else "TRUNCATE"
_SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "klaartaal.sqlite3",
    "OPTIONS": {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": f"PRAGMA journal_mode={_JOURNAL}; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
    },
}


def _postgresql(url: str) -> dict[str, Any]:
    given: dict[str, Any] = env.db_url_config(url)
    return given | {"CONN_HEALTH_CHECKS": True, "OPTIONS": {"connect_timeout": 10} | given.get("OPTIONS", {})}


_DATABASE_URL = env.str("DATABASE_URL", "")
DATABASES = {"default": {"CONN_MAX_AGE": None} | (_postgresql(_DATABASE_URL) if _DATABASE_URL else _SQLITE)}
REDIS_URL = env.str("REDIS_URL", "")
METRICS_TOKEN = env.str("KLAARTAAL_METRICS_TOKEN", "")
