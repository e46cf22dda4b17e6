from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.base import load_lines
from webapp.management.benchmarks import Table

HELP = "Time the site's pages on a short and a long letter, and the inbox when it is full, in a database of its own."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sentences", type=Path, metavar="SENTENCES.txt", help="one Dutch sentence a line")


def run(sentences: Path, **options: Any) -> dict[str, Table]:
    from webapp.management.benchmarks.site_timing import benchmark

    return benchmark([line for line in load_lines(sentences) if line.strip()])
