import signal
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from webapp.backups.saving import back_up
from webapp.backups.tables import is_current
from webapp.management.base import Command as BaseCommand


class Command(BaseCommand):
    help = "Write the whole site to one file, while it runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE.zip", help="which must not exist yet")

    def run(self, file: Path, **options: Any) -> None:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda number, frame: sys.exit(128 + number))  # So that the half file is removed.
        manifest = back_up(file)
        self.stdout.write(_("The backup is in {path} ({contents}).").format(path=file, contents=manifest.summary))
        if not is_current(manifest.migrations):
            self.stdout.write(_("The site has not been upgraded yet, so this backup is not in its list of backups."))
