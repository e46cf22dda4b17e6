from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.benchmarks import Table
from webapp.management.benchmarks.proving import add_site, load_sentences, positive

HELP = "Time drafting in the library and on a throwaway site with one and two single-threaded workers."


def add_arguments(parser: ArgumentParser) -> None:
    add_site(parser)
    parser.add_argument("--letters", type=positive, default=100)


def run(sentences: Path, stack: bool, letters: int, **options: Any) -> dict[str, Table]:
    from webapp.proofs.throughput import throughput

    return throughput(load_sentences(sentences), stack, letters)
