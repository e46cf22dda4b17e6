from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.benchmarks import Table

HELP = "Score the facts and meaning checks on labelled cases, and time the live check."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("cases", type=Path, metavar="CASES.jsonl", help="lines with source, draft and expect")


def run(cases: Path, **options: Any) -> dict[str, Table]:
    from simplify_engine.evaluation.checks import benchmark

    return {"Checks": benchmark(cases)}
