from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from simplify_engine.corpus.pairs import read_pairs
from simplify_engine.engines.registry import DEFAULT_ENGINES, ENGINES
from simplify_engine.evaluation.municipal import benchmark
from simplify_engine.knowledge import Knowledge
from simplify_engine.pipeline import Simplifier
from webapp.management.base import load
from webapp.management.benchmarks import Table

HELP = "Score engines against editors' rewrites, beside the unchanged copy and the municipal paper's rows."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("pairs", type=Path, metavar="PAIRS.csv", help="with the columns Complex and Simple")
    parser.add_argument("--engine", action="append", choices=list(ENGINES), help="repeat it for several rows")
    parser.add_argument("--documents", nargs="+", metavar="ID", help="only the pairs with these Document IDs")
    parser.add_argument(
        "--examples", type=Path, metavar="PAIRS.csv", help="verified pairs; scored sources are left out"
    )


def run(pairs: Path, engine: list[str] | None, examples: Path | None, **options: Any) -> dict[str, Table]:
    scored = read_pairs(load(pairs), options["documents"])
    sources = {pair.source for pair in scored}
    knowledge = Knowledge(
        [pair for pair in (read_pairs(load(examples)) if examples else []) if pair.source not in sources]
    )
    systems = {name: [name] for name in engine} if engine else {"default": list(DEFAULT_ENGINES)}
    drafters = {name: Simplifier(engines, knowledge=knowledge).simplify for name, engines in systems.items()}
    return {f"{len(scored)} pairs, {len(knowledge.pairs)} examples": benchmark(scored, drafters)}
