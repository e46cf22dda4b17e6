from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from simplify_engine.substitution.instances import read_instances
from simplify_engine.substitution.paper.learning import train_all
from simplify_engine.substitution.resources.corpus import NAMED_CORPORA, STANDARD_CORPUS, read_pairs, read_parallel
from simplify_engine.substitution.resources.shelf import FROM_CORPUS, Settings, shelf
from simplify_engine.text.parsing import Lang
from webapp.management.base import Command as BaseCommand
from webapp.management.base import add_language, load_lines


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


class Command(BaseCommand):
    help = "Build what the systems of the BenchLS paper need, from any corpus, in the model folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--corpus", nargs="+", default=[], metavar="TEXT", help=f"UTF-8 files, or {', '.join(NAMED_CORPORA)}")
        add("--only", nargs="+", choices=FROM_CORPUS, default=FROM_CORPUS, help="what to build from the corpus now")
        add("--dimensions", type=positive, default=Settings.dimensions, help="of the word2vec embeddings")
        add("--clusters", type=positive, default=Settings.clusters)
        add("--pretrained", action="store_true", help="start the English embeddings from spaCy's vectors")
        add("--parallel", nargs=2, type=Path, action="append", default=[], metavar=("COMPLEX", "SIMPLE"))
        add("--pairs", nargs="+", type=Path, default=[], help="files with a complex line above each simple line")
        add("--instances", type=Path, help="sentences with substitutes, to train the paper's rankers and selector")
        add_language(parser)

    def run(self, corpus: list[str], parallel: list[list[Path]], pairs: list[Path], lang: Lang, **options: Any) -> None:
        def all_pairs() -> Iterator[tuple[str, str]]:
            for path in pairs:
                yield from read_pairs(path)
            for hard, plain in parallel:
                yield from read_parallel(hard, plain)

        instances = read_instances(load_lines(options["instances"])) if options["instances"] else []
        if not (corpus or parallel or pairs or instances):
            corpus = [STANDARD_CORPUS[lang]]
        if parallel or pairs:
            names = dict.fromkeys(path.name for path in [*pairs, *(hard for hard, _plain in parallel)])
            shelf(lang).build_from_pairs(all_pairs, ", ".join(names))
        if corpus:
            sources = [name if name in NAMED_CORPORA else Path(name) for name in corpus]
            settings = Settings(options["dimensions"], options["clusters"], options["pretrained"])
            shelf(lang).build_from_corpus(sources, options["only"], settings)
        if instances:
            train_all(instances, lang, options["instances"].name)
        self.stdout.write(str(shelf(lang).folder))
