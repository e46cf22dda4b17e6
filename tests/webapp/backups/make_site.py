"""Makes a small site, through the pages, that every later version must open whole. For each release, run:

    python -m tests.webapp.backups.make_site tests/webapp/backups/sites/VERSION.zip

A name that ends in .sqlite3.gz gives the database itself. Beside it comes VERSION.json, with what the site gave as
downloads. It needs LibreOffice, and stops if a table has no rows. Never remake the site of a released version.
"""

import gzip
import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import django

MAY_BE_EMPTY = ("auth_group", "axes_", "jobs_worker")


def make(target):
    from django.core.management import call_command
    from django.db import connection
    from django.test.utils import setup_test_environment

    from simplify_engine.evaluation.mock_model import MockModel, rewriting
    from tests.webapp.backups import a_day_of_work

    setup_test_environment()
    call_command("migrate", verbosity=0)
    with MockModel() as model:
        os.environ.update(KLAARTAAL_GPT_BASE_URL=model.url, KLAARTAAL_GPT_MODEL="mock", KLAARTAAL_GPT_API_KEY="mock")
        model.respond = rewriting(lambda text: text.replace("is gestremd", "is dicht"))
        admin = a_day_of_work.do()
    downloads = a_day_of_work.digests_of_downloads(admin)
    if target.suffix == ".zip":
        save_backup(target)
    else:
        connection.cursor().execute("VACUUM")
        target.write_bytes(gzip.compress(Path(connection.settings_dict["NAME"]).read_bytes(), mtime=0))
    name = target.name.removesuffix(".zip").removesuffix(".sqlite3.gz")
    target.with_name(f"{name}.json").write_text(json.dumps(downloads, indent=1) + "\n")
    if unused := [table for table in empty_tables(connection) if not table.startswith(MAY_BE_EMPTY)]:
        target.unlink()
        sys.exit(f"Add to a_day_of_work.py something that fills {', '.join(unused)}.")


def empty_tables(connection):
    tables = connection.introspection.table_names()
    return [table for table in tables if not connection.cursor().execute(f"SELECT 1 FROM {table}").fetchone()]


def save_backup(target):
    from unittest.mock import patch

    from webapp.backups import saving
    from webapp.backups.models import Backup

    target.unlink(missing_ok=True)
    with patch.object(saving, "Backup", lambda path: Backup(path=target.name)):  # Not a folder of this machine.
        saving.back_up(target)
    target.chmod(0o644)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="webapp.settings", KLAARTAAL_DATA_DIR=folder, DATABASE_URL="", REDIS_URL=""
        )
        django.setup()
        make(Path(sys.argv[1]))
