from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.benchmarks import Table
from webapp.management.benchmarks.proving import add_site, load_sentences, positive

HELP = "Time drafting for a team with many verified pairs while editors approve, in a database of its own."


def add_arguments(parser: ArgumentParser) -> None:
    add_site(parser)
    parser.add_argument("--pairs", type=positive, default=100_000, help="how many pairs to make up from them")


def run(sentences: Path, pairs: int, stack: bool, **options: Any) -> dict[str, Table]:
    from webapp.management.benchmarks.memory_timing import benchmark

    return benchmark(load_sentences(sentences), pairs, stack)
