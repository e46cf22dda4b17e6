from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from simplify_engine.checks.suite import check_all
from simplify_engine.corpus.drafts import read_drafts
from simplify_engine.pipeline import BATCH_SIZE
from simplify_engine.text.parsing import Lang
from webapp.management.base import Command as BaseCommand
from webapp.management.base import add_language, load_lines


class Command(BaseCommand):
    help = 'For each line {"source", "draft"}, print a line {"findings": [...]}.'

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE.jsonl")
        add_language(parser)

    def run(self, file: Path, lang: Lang, **options: Any) -> None:
        pairs = read_drafts(load_lines(file), lang)
        for start in range(0, len(pairs), BATCH_SIZE):
            checked = check_all(pairs[start : start + BATCH_SIZE])
            self.print_json({"findings": [asdict(finding) for finding in findings]} for findings in checked)
