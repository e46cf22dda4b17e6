"""The arguments of the benchmarks that start a site of their own."""

from argparse import ArgumentParser
from pathlib import Path

from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput
from webapp.management.base import load_lines


def add_site(parser: ArgumentParser) -> None:
    parser.add_argument("sentences", type=Path, metavar="SENTENCES.txt", help="one Dutch sentence a line")
    parser.add_argument("--stack", action="store_true", help="on PostgreSQL, Redis and Celery rather than SQLite")


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def load_sentences(path: Path) -> list[str]:
    if sentences := [line.strip() for line in load_lines(path) if line.strip()]:
        return sentences
    raise BadInput(_("{name} holds no sentences.").format(name=path.name))
