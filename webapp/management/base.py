"""What our commands share. They only parse arguments and print; bad input gives one line and exit status 1 or 2."""

import json
import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from io import StringIO
from pathlib import Path
from typing import Any, NoReturn

from django.core.management.base import BaseCommand, CommandParser
from django.db import OperationalError
from django.utils.translation import gettext as _

from simplify_engine.errors import KlaartaalError
from simplify_engine.formats.blocks import File
from simplify_engine.formats.decoding import decode
from simplify_engine.formats.limits import MAX_ARCHIVE_BYTES


class Command(BaseCommand):
    requires_system_checks: list[str] = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath", "--traceback", "--no-color", "--force-color")
    }

    def run(self, *args: Any, **options: Any) -> None:
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            self.run(**options)
            self.stdout.flush()
        except KlaartaalError as error:
            _stop(str(error), 1)
        except OperationalError as error:
            _stop(_("The database cannot be used: {cause}").format(cause=str(error).splitlines()[0]), 1)
        except BrokenPipeError:
            os._exit(0)  # The reader, such as `head`, has all that it wants.
        except OSError as error:
            _stop(_file_problem(error), 1)

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        parser.__class__ = OneLineParser
        return parser

    def print_json(self, records: Iterable[object]) -> None:
        for record in records:
            # Some readers take these three for line ends, and JSON leaves them as they are.
            line = json.dumps(record, ensure_ascii=False)
            self.stdout.write(line.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}))


class OneLineParser(CommandParser):
    def error(self, message: str) -> NoReturn:
        _stop(message, 2)


def _file_problem(error: OSError) -> str:
    causes = {
        FileNotFoundError: _("This file or folder does not exist."),
        IsADirectoryError: _("This is a folder, not a file."),
        PermissionError: _("You have no rights to this file or folder."),
    }
    return f"{error.filename}: {causes.get(type(error), error.strerror)}" if error.filename else str(error)


def _stop(message: str, status: int) -> NoReturn:
    print("klaartaal:", " ".join(message.splitlines()), file=sys.stderr)
    sys.exit(status)


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", choices=["nl", "en"], type=str.lower, default="nl")


def load(path: Path) -> File:
    """A file, or standard input for "-". One byte past the largest limit is enough to be refused for its size."""
    if path == Path("-"):
        return File("input.txt", sys.stdin.buffer.read(MAX_ARCHIVE_BYTES + 1))
    with path.open("rb") as file:
        return File(path.name, file.read(MAX_ARCHIVE_BYTES + 1))


def load_lines(path: Path) -> list[str]:
    """Only CR and LF end a line, so that the output has as many lines as `wc -l` counts in the input."""
    return [line.rstrip("\n") for line in StringIO(decode(load(path).data), newline=None)]
