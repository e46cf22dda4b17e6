from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.benchmarks import Table
from webapp.management.benchmarks.proving import add_site, load_sentences

HELP = "Time the site's pages on a short and a long letter, and the inbox when it is full, in a database of its own."


def add_arguments(parser: ArgumentParser) -> None:
    add_site(parser)


def run(sentences: Path, stack: bool, **options: Any) -> dict[str, Table]:
    from webapp.proofs.pages import page_times

    return page_times(load_sentences(sentences), stack)
