from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.benchmarks import Table

HELP = "Score the aligner beside Amsterdam's method and plain word overlap, on letters whose links are known."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        type=Path,
        nargs="*",
        metavar="PATH",
        help="a folder with NAME.original.txt, NAME.simple.txt and NAME.links.json; by default our own rounds",
    )
    parser.add_argument("--fit", action="store_true", help="first learn the aligner's weights again from our rounds")


def run(paths: list[Path], fit: bool, **options: Any) -> dict[str, Table]:
    from simplify_engine.evaluation import alignment

    if fit:
        alignment.refit()
    return {path.name: alignment.benchmark(alignment.read_cases(path)) for path in paths or alignment.ROUNDS}
