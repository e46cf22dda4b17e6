from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.base import load_lines
from webapp.management.benchmarks import Table

HELP = "Time drafting for a team with many verified pairs while editors approve, in a database of its own."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sentences", type=Path, metavar="SENTENCES.txt", help="one Dutch sentence a line")
    parser.add_argument("--pairs", type=int, default=100_000, help="how many pairs to make up from them")


def run(sentences: Path, pairs: int, **options: Any) -> dict[str, Table]:
    from webapp.management.benchmarks.memory_timing import benchmark

    return benchmark([line for line in load_lines(sentences) if line.strip()], pairs)
