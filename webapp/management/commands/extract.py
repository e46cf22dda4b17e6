from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from simplify_engine.formats.contained import read_contained
from simplify_engine.text.parsing import Lang
from simplify_engine.text.sentences import split_sentences
from webapp.management.base import Command as BaseCommand
from webapp.management.base import add_language, load
from webapp.management.reading import warn_of_doubts


class Command(BaseCommand):
    help = "Print a letter's blocks and their sentences as JSON Lines."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        add_language(parser)

    def run(self, file: Path, lang: Lang, **options: Any) -> None:
        document = read_contained(load(file))
        warn_of_doubts(document, self.stderr)
        self.print_json(
            {
                "kind": block.kind,
                "sentences": [" ".join(span.of(block.text).split()) for span in split_sentences(block.text, lang)],
                **{name: value for name in ("level", "marker", "page", "ocr") if (value := getattr(block, name))},
            }
            for block in document.blocks
        )
