from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput
from webapp.management.base import load_lines
from webapp.management.benchmarks import Table

HELP = "Time backup and restore of a large site while somebody saves, on SQLite and on a PostgreSQL of its own."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sentences", type=Path, metavar="SENTENCES.txt", help="one Dutch sentence a line")
    parser.add_argument("--letters", type=int, default=20_000)


def run(sentences: Path, letters: int, **options: Any) -> dict[str, Table]:
    from webapp.management.benchmarks.backup_timing import benchmark

    if not (lines := [line for line in load_lines(sentences) if line.strip()]):
        raise BadInput(_("{path} has no sentences.").format(path=sentences))
    return benchmark(lines, letters)
