import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from webapp.backups.restoring import restore
from webapp.management.base import Command as BaseCommand


class Command(BaseCommand):
    help = "Fill an empty site from a backup, also one of an older version or another database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE.zip")
        parser.add_argument("--mend", action="store_true", help="change text that PostgreSQL cannot store, and list it")

    def run(self, file: Path, mend: bool, **options: Any) -> None:
        os.umask(0o077)  # Nobody else on this machine may read the letters.
        restored = restore(file, mend=mend)
        for line in restored.mended:
            self.stdout.write(_("Changed to fit: {what}").format(what=line))
        moment = f"{timezone.localtime(restored.manifest.started_at):%d-%m-%Y %H:%M}"
        message = _("The site is back as it was on {moment} ({contents}).")
        self.stdout.write(message.format(moment=moment, contents=restored.manifest.summary))
