from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.benchmarks import Table
from webapp.management.benchmarks.proving import add_site, load_sentences

HELP = "Time the API beside the library, and an editor's saves while it is flooded, on a throwaway site."


def add_arguments(parser: ArgumentParser) -> None:
    add_site(parser)


def run(sentences: Path, stack: bool, **options: Any) -> dict[str, Table]:
    from webapp.proofs.api import through_the_api

    return through_the_api(load_sentences(sentences), stack)
