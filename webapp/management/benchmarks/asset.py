from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from simplify_engine.engines.pivot import PivotEngine
from simplify_engine.engines.pivot.profiles import read_profile
from simplify_engine.evaluation.asset import benchmark
from simplify_engine.knowledge import NO_KNOWLEDGE
from simplify_engine.pipeline import Simplifier
from webapp.management.base import load_lines
from webapp.management.benchmarks import Table

HELP = "Score the English stage's first drafts on ASSET, beside the unchanged copy."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sources", type=Path, metavar="NAME.orig", help="with NAME.simp.0, NAME.simp.1, … beside it")
    parser.add_argument("--skip", type=int, default=0, metavar="LINES", help="those that served tuning or training")
    parser.add_argument("--profile", type=Path, action="append", default=[], help="adds a row for its simplify stage")


def run(sources: Path, skip: int, profile: list[Path], **options: Any) -> dict[str, Table]:
    files = [sources, *sorted(sources.parent.glob(f"{sources.stem}.simp.*"))]
    texts, *rewrites = (load_lines(path)[skip:] for path in files)
    systems = {"default": Simplifier(lang="en").simplify}
    for path in profile:
        engine = PivotEngine("en", NO_KNOWLEDGE, profile=read_profile(path).installed())
        systems[path.stem] = Simplifier([engine], "en").simplify
    return {f"{len(texts)} sentences, {len(rewrites)} rewrites each": benchmark(texts, rewrites, systems)}
