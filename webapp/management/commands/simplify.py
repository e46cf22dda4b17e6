from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from simplify_engine.corpus.pairs import read_pairs
from simplify_engine.engines.registry import DEFAULT_ENGINES, ENGINES
from simplify_engine.errors import BadInput
from simplify_engine.formats.contained import read_contained
from simplify_engine.formats.writing import suffixes, write
from simplify_engine.glossary.table import read_glossary
from simplify_engine.knowledge import Knowledge
from simplify_engine.pipeline import Simplifier
from webapp.management.base import Command as BaseCommand
from webapp.management.base import add_language, load, load_lines
from webapp.management.reading import warn_of_doubts


class Command(BaseCommand):
    help = "Print a letter with each sentence's first draft."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a letter, or - for text on standard input")
        parser.add_argument(
            "--engine", choices=list(ENGINES), type=str.lower, help="default: the best of the default ones"
        )
        add_language(parser)
        parser.add_argument(
            "--examples", type=Path, metavar="PAIRS.csv", help="verified pairs: columns Complex, Simple"
        )
        parser.add_argument("--glossary", type=Path, metavar="FILE", help="CSV or XLSX: columns Woord, Liever, Uitleg")
        parser.add_argument("--lines", action="store_true", help="one sentence a line in, one draft a line out")
        parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="a file; its suffix gives the format")
        parser.add_argument("--tracked", action="store_true", help="show the edits in OUT as tracked changes")

    def run(self, file: Path, output: Path | None, lines: bool, tracked: bool, **options: Any) -> None:
        if output and output.exists() and file.exists() and output.samefile(file):
            raise BadInput(_("The output would overwrite the letter itself. Choose another name."))
        suffix = output.suffix.lower() if output else ".txt"
        if lines and suffix in (".docx", ".odt", ".html"):
            raise BadInput(_("With --lines the output is plain text. Choose a name that ends in .txt."))
        if not lines and suffix not in (known := suffixes(file.name)):
            raise BadInput(_("The name of the output must end in {suffixes}.").format(suffixes=", ".join(known)))

        glossary = read_glossary(load(options["glossary"])) if options["glossary"] else ()
        knowledge = Knowledge(read_pairs(load(options["examples"])) if options["examples"] else (), glossary)
        simplifier = Simplifier(
            [options["engine"]] if options["engine"] else DEFAULT_ENGINES, options["lang"], knowledge
        )
        if lines:
            drafts = simplifier.simplify(load_lines(file))
            result = "".join(" ".join(draft.splitlines()) + "\n" for draft in drafts).encode()
        else:
            letter = load(file)
            document = read_contained(letter)
            warn_of_doubts(document, self.stderr)
            result = write(letter, simplifier.simplify_blocks(document.blocks), suffix, tracked=tracked)

        if output:
            output.write_bytes(result)
        else:
            self.stdout.write(result.decode("utf-8-sig").replace("\r\n", "\n"), ending="")
