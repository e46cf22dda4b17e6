from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from simplify_engine.corpus.pairs import read_pairs
from simplify_engine.evaluation.pivot import benchmark, read_runs
from webapp.management.base import load
from webapp.management.benchmarks import Table

HELP = "Score trained systems as in the municipal paper's Table 2: mean and deviation over their runs."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("pairs", type=Path, metavar="PAIRS.csv", help="with the columns Complex and Simple")
    parser.add_argument("profiles", type=Path, nargs="+", metavar="SYSTEM.RUN.toml", help="as `train` writes them")


def run(pairs: Path, profiles: list[Path], **options: Any) -> dict[str, Table]:
    return dict(benchmark(read_pairs(load(pairs)), read_runs(profiles)))
