from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.benchmarks import Table
from webapp.management.benchmarks.proving import add_site, load_sentences, positive

HELP = "Time the requests of many editors during a bulk upload, on a throwaway site with many verified pairs."


def add_arguments(parser: ArgumentParser) -> None:
    add_site(parser)
    parser.add_argument("--editors", type=positive, default=50)
    parser.add_argument("--letters", type=positive, default=1000)
    parser.add_argument("--pairs", type=positive, default=100_000)


def run(sentences: Path, stack: bool, editors: int, letters: int, pairs: int, **options: Any) -> dict[str, Table]:
    from webapp.proofs.load import under_load

    return under_load(load_sentences(sentences), stack, editors, letters, pairs)
