from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.benchmarks import Table, counts
from webapp.management.benchmarks.proving import add_site, load_sentences

HELP = "Fill the disk under a throwaway site that is in use, free it again, and count the damage."


def add_arguments(parser: ArgumentParser) -> None:
    add_site(parser)
    parser.add_argument("folder", type=Path, help="on a small file system of its own, such as a tmpfs of 300 MB")


def run(sentences: Path, stack: bool, folder: Path, **options: Any) -> dict[str, Table]:
    from webapp.proofs.disk import full_disk

    return {"A full disk": counts(full_disk(load_sentences(sentences), stack, folder.resolve()))}
