import os
import signal
import subprocess
import sys
from argparse import REMAINDER, ArgumentParser
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from django.conf import settings

from webapp.management.base import Command as BaseCommand
from webapp.stack.services import running, temporary_folder


class Command(BaseCommand):
    help = "Start PostgreSQL and Redis on this machine, and run the site or another program on them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        # PostgreSQL's own account cannot reach root's home.
        default = Path("/var/lib/klaartaal/stack") if os.geteuid() == 0 else settings.DATA_DIR / "stack"
        place = parser.add_mutually_exclusive_group()
        place.add_argument("--folder", type=Path, default=default, help=f"for the database (default: {default})")
        place.add_argument("--temporary", action="store_true", help="delete the database afterwards")
        parser.add_argument("program", nargs=REMAINDER, help="with its arguments (default: klaartaal serve)")

    def run(self, folder: Path, temporary: bool, program: list[str], **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with temporary_folder() if temporary else nullcontext(folder.resolve()) as place, running(place) as services:
            for name, value in services.environment.items():
                self.stderr.write(f"{name}={value}", style_func=str)
            command = program or [sys.executable, "-m", "webapp.cli", "serve"]
            with subprocess.Popen(command, env=os.environ | services.environment) as process:
                with suppress(KeyboardInterrupt):
                    process.wait()
                process.terminate()
        sys.exit(process.returncode)
