from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from unicodedata import normalize

from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput
from simplify_engine.substitution.instances import Instance, find_word
from simplify_engine.substitution.systems import DEFAULT, NAMES, substitutes
from simplify_engine.text.parsing import Lang
from webapp.management.base import Command as BaseCommand
from webapp.management.base import add_language, load_lines

LONGEST_LINE = 10_000


class Command(BaseCommand):
    help = "For each line with a sentence, a tab and a word in it, print up to ten simpler words, best first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE.tsv")
        parser.add_argument("--system", choices=NAMES, type=str.lower, default=DEFAULT)
        add_language(parser)

    def run(self, file: Path, system: str, lang: Lang, **options: Any) -> None:
        lines = load_lines(file)
        asked = {number: _read(line, number) for number, line in enumerate(lines, 1) if line.strip()}
        instances = {number: instance for number, instance in asked.items() if instance}
        if missing := [str(number) for number in asked if number not in instances]:
            message = _("The word is not in its sentence on these lines: {lines}.").format(
                lines=", ".join(missing[:20])
            )
            if not instances:
                raise BadInput(message)
            self.stderr.write(message)
        found = substitutes(list(instances.values()), lang, system)
        for number in range(1, len(lines) + 1):
            self.stdout.write("\t".join(next(found) if number in instances else []) + "\n")


def _read(line: str, number: int) -> Instance | None:
    cells = [cell.strip() for cell in normalize("NFC", line).strip().split("\t")]
    if len(cells) < 2:
        raise BadInput(_("Line {number} needs a sentence, a tab and a word.").format(number=number))
    if len(line) > LONGEST_LINE:
        raise BadInput(_("Line {number} is too long for a sentence.").format(number=number))
    span = find_word(*cells[:3])
    return span and Instance(cells[0], span)
