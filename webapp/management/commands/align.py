from argparse import ArgumentParser
from pathlib import Path
from typing import Any, get_args

from simplify_engine.corpus.align import Line, Method, align, lines_of
from simplify_engine.errors import BadInput
from simplify_engine.formats.contained import read_contained
from webapp.management.base import Command as BaseCommand
from webapp.management.base import load
from webapp.management.reading import warn_of_doubts


class Command(BaseCommand):
    help = "Link the sentences of a letter to those of its plain version, as JSON Lines."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("original", type=Path)
        parser.add_argument("simple", type=Path)
        parser.add_argument(
            "--method", choices=get_args(Method), type=str.lower, default="embeddings", help="tfidf is Amsterdam's"
        )

    def run(self, original: Path, simple: Path, method: Method, **options: Any) -> None:
        old, new = self._read(original), self._read(simple)
        self.print_json(
            {"source": [old[index].text for index in link.source], "simple": [new[index].text for index in link.simple]}
            for link in align(old, new, method)
        )

    def _read(self, path: Path) -> list[Line]:
        try:
            document = read_contained(load(path))
        except BadInput as error:
            raise BadInput(f"{path}: {error}") from error
        warn_of_doubts(document, self.stderr)
        return lines_of(document.blocks)
