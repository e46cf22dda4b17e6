import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from webapp.jobs.broker import celery_app
from webapp.settings.services import database_at

ROOT = Path(__file__).parents[2]


def klaartaal(*arguments, **settings):
    command = [sys.executable, ROOT / "manage.py", *arguments]
    return subprocess.run(command, env=os.environ | settings, input="Een zin.", capture_output=True, text=True)


def test_every_setting_is_in_the_docs():
    source = " ".join(
        path.read_text() for top in ("webapp", "worker", "simplify_engine") for path in (ROOT / top).rglob("*.py")
    )
    names = set(re.findall(r'"(KLAARTAAL_[A-Z_]*[A-Z]|(?!BASE)[A-Z]+_URL)"', source))
    docs = (ROOT / "docs" / "settings.md").read_text()
    assert len(names) > 12 and [name for name in names if f"`{name}`" not in docs] == []


@pytest.mark.parametrize(
    ("url", "cause"),
    [("mysql://ik:geheim@localhost/site", "postgres://"), ("postgres://ik:geheim@/FOLDER/site", "database is niet")],
)
def test_a_database_that_cannot_be_used_gives_one_line_without_its_password(url, cause, tmp_path):
    done = klaartaal("enforce_retention", DATABASE_URL=url.replace("FOLDER", str(tmp_path)))
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and cause in line and "geheim" not in line


def test_a_command_on_text_minds_no_other_programs_database():
    assert klaartaal("readability", "-", DATABASE_URL="mysql://localhost/site").returncode == 0


def test_a_database_url_keeps_its_password_and_options(tmp_path):
    found = database_at("postgresql://ik:a%40b%2Fc@db.example.nl:6432/site?sslmode=verify-full", tmp_path)
    assert (found["PASSWORD"], found["PORT"], found["OPTIONS"]["sslmode"]) == ("a@b/c", 6432, "verify-full")


def test_the_certificate_of_redis_is_checked():
    assert celery_app("rediss://redis.example.nl").connection().ssl["ssl_cert_reqs"].name == "CERT_REQUIRED"
