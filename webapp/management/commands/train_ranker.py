from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput
from simplify_engine.substitution.instances import read_instances
from simplify_engine.substitution.own.system import ranker_path
from simplify_engine.substitution.own.training import lexicon_examples, train_ranker
from simplify_engine.text.parsing import Lang
from webapp.management.base import Command as BaseCommand
from webapp.management.base import add_language, load_lines


class Command(BaseCommand):
    help = "Rebuild the parameters with which the default system ranks substitutes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, nargs="?", help="such as BenchLS.txt; for Dutch the lexicon will do")
        parser.add_argument("-o", "--output", type=Path, help="if not the file that Klaartaal reads")
        add_language(parser)

    def run(self, file: Path | None, output: Path | None, lang: Lang, **options: Any) -> None:
        if not file and lang != "nl":
            raise BadInput(_("Name a file with sentences and substitutes to learn from."))
        instances = read_instances(load_lines(file)) if file else lexicon_examples()
        train_ranker(instances, lang, file.name if file else "the lexicon", output or ranker_path(lang))
        self.stdout.write(str(output or ranker_path(lang)))
