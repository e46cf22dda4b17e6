from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from simplify_engine.evaluation.speed import benchmark
from simplify_engine.pipeline import Simplifier
from webapp.management.base import load_lines
from webapp.management.benchmarks import Table

HELP = "Time the default pipeline, checks included, against a bare spaCy parse."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sentences", type=Path, metavar="SENTENCES.txt", help="one Dutch sentence a line")
    parser.add_argument("--limit", type=int, default=1000, help="how many of them to use")


def run(sentences: Path, limit: int, **options: Any) -> dict[str, Table]:
    distinct = list(dict.fromkeys(line for line in load_lines(sentences) if line.strip()))
    return {"The default pipeline": benchmark(distinct[:limit], Simplifier().simplify)}
