from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from simplify_engine.formats.contained import read_contained
from simplify_engine.readability.figures import flesch_figures, lint_figures
from simplify_engine.text.parsing import Lang
from webapp.management.base import Command as BaseCommand
from webapp.management.base import add_language, load, load_lines
from webapp.management.reading import warn_of_doubts


class Command(BaseCommand):
    help = "Print the counts and the Flesch score of a letter's running text as JSON."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--lines", action="store_true", help="a line of output for each line of the file")
        parser.add_argument("--lint", action="store_true", help="add LiNT-II, for Dutch; it loads the parser")
        add_language(parser)

    def run(self, file: Path, lines: bool, lang: Lang, **options: Any) -> None:
        if lines:
            texts = [[line] for line in load_lines(file)]
        else:
            document = read_contained(load(file))
            warn_of_doubts(document, self.stderr)
            texts = [[block.text for block in document.blocks if block.kind.is_prose]]
        with_lint = options["lint"] and lang == "nl"
        self.print_json(flesch_figures(text, lang) | (lint_figures(text) if with_lint else {}) for text in texts)
