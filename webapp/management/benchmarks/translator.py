from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from simplify_engine.evaluation.translator import benchmark
from simplify_engine.text.parsing import Lang
from webapp.management.base import add_language, load_lines
from webapp.management.benchmarks import Table

HELP = "Time a translator against transformers' generate. Needs the train extra."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("checkpoint", type=Path, metavar="FOLDER", help="a model as transformers saves it")
    parser.add_argument("sentences", type=Path, metavar="SENTENCES.txt", help="one a line, with the model's prefix")
    parser.add_argument("--limit", type=int, default=200, help="how many of them to use")
    add_language(parser)


def run(checkpoint: Path, sentences: Path, limit: int, lang: Lang, **options: Any) -> dict[str, Table]:
    texts = list(dict.fromkeys(filter(str.strip, load_lines(sentences))))[:limit]
    return {f"{len(texts)} sentences": benchmark(checkpoint, texts, lang, "en" if lang == "nl" else "nl")}
