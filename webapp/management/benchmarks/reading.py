from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.benchmarks import Table

HELP = "Time reading DOCX and PDF against the bare libraries."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE", help="besides the generated documents")


def run(files: list[Path], **options: Any) -> dict[str, Table]:
    from simplify_engine.evaluation.reading import benchmark

    return {"Reading": benchmark(files)}
