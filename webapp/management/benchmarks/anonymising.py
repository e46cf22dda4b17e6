from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.benchmarks import Table

HELP = "Measure how much personal data is found, in letters in which it stands between {braces}."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE", help="default: our model-written letters")


def run(files: list[Path], **options: Any) -> dict[str, Table]:
    from simplify_engine.evaluation.anonymising import ROUNDS, benchmark

    return {"Personal data": benchmark(files or ROUNDS)}
