from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from webapp.management.base import load_lines
from webapp.management.benchmarks import Table

HELP = "Time each text command, its library call and each format, on letters of several sizes."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sentences", type=Path, metavar="SENTENCES.txt", help="one Dutch sentence a line")
    parser.add_argument("--english", type=Path, metavar="SENTENCES.txt", help="to time --lang en as well")
    parser.add_argument("--sizes", type=int, nargs="+", default=[20, 200, 2000], metavar="N", help="in sentences")
    parser.add_argument("--only", default="", metavar="TEXT", help="time only the commands that start with this")


def run(sentences: Path, english: Path | None, sizes: list[int], only: str, **options: Any) -> dict[str, Table]:
    from simplify_engine.evaluation import formats
    from webapp.management.benchmarks.commands_timing import benchmark

    dutch, sizes = _distinct(sentences), sorted(set(sizes))
    tables = benchmark(dutch, _distinct(english) if english else None, sizes, only)
    if not only:
        tables["Formats, in milliseconds"] = formats.benchmark(dutch, sizes)
        tables["Reading the shortest letter, in milliseconds on the clock"] = formats.containment(dutch[: sizes[0]])
    return tables


def _distinct(path: Path) -> list[str]:
    return list(dict.fromkeys(" ".join(line.split()) for line in load_lines(path) if line.strip()))
