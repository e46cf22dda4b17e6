"""The two commands, each in a process of its own, on a site of drafted letters that are copied many times."""

import os
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import psycopg
from django.db import connection, transaction
from django.db.models import Model

from simplify_engine.errors import Unavailable
from simplify_engine.formats.limits import MEGABYTE
from webapp.accounts.models import Team, User
from webapp.backups import archive
from webapp.jobs.models import Run
from webapp.letters.models import Block, Letter, Original, Sentence
from webapp.management.benchmarks import Table
from webapp.proofs.database import throwaway
from webapp.proofs.pages import drafted
from webapp.review.models import Alignment, Candidate
from webapp.stack.services import running

DRAFTED, SENTENCES, FILE_BYTES = 20, 20, 40_000
PARTS: list[type[Model]] = [Letter, Original, Block, Sentence, Alignment, Alignment.sentences.through, Candidate, Run]
KLAARTAAL = [sys.executable, "-m", "webapp.cli"]
VACUUM = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=60).execute('VACUUM INTO ?', sys.argv[2:])"


def benchmark(sentences: Sequence[str], letters: int) -> dict[str, Table]:
    with throwaway(stack=False) as database, running(database.folder) as services:
        _fill_site(sentences, max(letters // DRAFTED, 1))
        folder, server = database.folder, services.postgres.folder
        site, file = folder / "klaartaal.sqlite3", folder / "site.zip"
        old, new = ({"DATABASE_URL": "", "KLAARTAAL_DATA_DIR": str(each)} for each in (folder, folder / "new"))
        sqlite = partial(sqlite3.connect, site, timeout=600)
        postgresql = partial(psycopg.connect, host=str(server), user="klaartaal", dbname="postgres")
        steps = {
            "backup of SQLite": _timed([*KLAARTAAL, "backup", file], old, sqlite),
            "SQLite's own VACUUM INTO": _timed([sys.executable, "-c", VACUUM, site, folder / "copy"], {}, sqlite),
            "restore to SQLite": _timed([*KLAARTAAL, "restore", file], new),
            "restore to PostgreSQL": _timed([*KLAARTAAL, "restore", file], services.environment),
            "backup of PostgreSQL": _timed([*KLAARTAAL, "backup", folder / "2.zip"], services.environment, postgresql),
        }
        return {_sizes(site, file): [{"step": name, **figures} for name, figures in steps.items()]}


def _sizes(site: Path, file: Path) -> str:
    with archive.reading(file) as backup:
        rows = sum(contents.rows for contents in backup.manifest.tables.values())
    stored, saved = (path.stat().st_size // MEGABYTE for path in (site, file))
    return f"{Letter.objects.count()} letters, {rows} rows, {stored} MB in SQLite, a backup of {saved} MB"


def _fill_site(sentences: Sequence[str], copies: int) -> None:
    team, user, texts = (
        Team.objects.create(name="benchmark"),
        User.objects.create(username="benchmark"),
        cycle(sentences),
    )
    for _letter in range(DRAFTED):
        letter = drafted(Letter.objects.create(team=team, created_by=user), list(islice(texts, SENTENCES)))
        Original.objects.create(letter=letter, data=os.urandom(FILE_BYTES))
    with transaction.atomic():
        for model in PARTS:
            _multiply(model, copies)
    connection.close()


def _multiply(model: type[Model], copies: int) -> None:
    """Each copy has its own range of ids."""
    fields, table = model._meta.local_concrete_fields, model._meta.db_table
    ids = [field for field in fields if field.primary_key or field.related_model in PARTS]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    values = ", ".join(f'"{field.column}"' + " + copy * 10000" * (field in ids) for field in fields)
    with connection.cursor() as cursor:
        for copy in range(1, copies):
            source = (
                f"SELECT {values} FROM {table}, (SELECT {copy} AS copy) WHERE {table}.{model._meta.pk.column} < 10000"
            )
            cursor.execute(f"INSERT INTO {table} ({columns}) {source}")


def _timed(
    command: list[str | Path], settings: dict[str, str], connect: Callable[[], Any] | None = None
) -> dict[str, float]:
    start, used, saves, peak = time.perf_counter(), _processor_seconds(), [], 0
    with subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, _peak_megabytes(process.pid))
            saves += [_save(connect)] if connect else []
            time.sleep(0.05)
    if process.returncode:
        raise Unavailable(" ".join(map(str, command)))
    figures = {"seconds": time.perf_counter() - start, "of processor": _processor_seconds() - used, "memory, MB": peak}
    return figures | ({"slowest save meanwhile, ms": round(max(saves))} if saves else {})


def _processor_seconds() -> float:
    """Of the commands that have ended. PostgreSQL's own are not in it."""
    return os.times().children_user + os.times().children_system


def _peak_megabytes(pid: int) -> int:
    """Linux only. getrusage would count the memory of this process, from which the other was forked."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next((int(line.split()[1]) // 1024 for line in lines if line.startswith("VmHWM")), 0)


def _save(connect: Callable[[], Any]) -> float:
    with closing(connect()) as database:
        start = time.perf_counter()
        database.execute("UPDATE letters_letter SET is_read = NOT is_read WHERE id = 1")
        database.commit()
        return 1000 * (time.perf_counter() - start)
