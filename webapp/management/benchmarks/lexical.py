from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from simplify_engine.evaluation.lexical import plots, speed, tables
from simplify_engine.evaluation.lexical.experiment import Experiment
from simplify_engine.substitution.instances import read_instances
from simplify_engine.text.parsing import Lang
from webapp.management.base import add_language, load_lines
from webapp.management.benchmarks import Table

HELP = "Score substitutes: the five tables of the BenchLS paper, the default system as installed, and its speed."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("instances", type=Path, metavar="BenchLS.txt", help="or lines of sentence, word, substitutes")
    choices = [*map(str, tables.TABLES), "installed", "speed"]
    parser.add_argument("--table", nargs="+", choices=choices, help="1 to 5 for English, installed for Dutch")
    parser.add_argument("--only-own", action="store_true", help="leave out the paper's systems")
    parser.add_argument("--lexmturk", type=Path, help="trains the round-trip rankers, as in the paper")
    parser.add_argument("--plots", type=Path, metavar="FOLDER", help="where to draw the five tables")
    add_language(parser)
    parser.set_defaults(lang=None)


def run(instances: Path, table: list[str] | None, lang: Lang | None, **options: Any) -> dict[str, Table]:
    scored = read_instances(load_lines(instances))
    lang = lang or tables.language_of(scored)
    wanted = table or (list(map(str, tables.TABLES)) if lang == "en" else ["installed"])
    found: dict[str, Table] = {}
    if "speed" in wanted:  # First, while no word has been looked up yet.
        found["Target words a second of processor time"] = speed.benchmark(scored)
    if "installed" in wanted:
        found[f"The default system as installed, on {len(scored)} instances"] = tables.as_installed(scored, lang)
    if numbers := [int(name) for name in wanted if name.isdecimal()]:
        lexmturk = read_instances(load_lines(options["lexmturk"])) if options["lexmturk"] else []
        experiment = Experiment(scored, lang, lexmturk)
        for number in numbers:
            title = f"Table {number}: {tables.TABLES[number][0]}"
            found[title] = rows = tables.table(number, experiment, only_own=options["only_own"])
            if options["plots"]:
                options["plots"].mkdir(parents=True, exist_ok=True)
                plots.draw(title, rows, options["plots"] / f"lexical-table-{number}.svg")
    return {title: rows for title, rows in found.items() if rows}
