import os
import socket
import sys
import threading
from argparse import ArgumentParser
from typing import Any

from simplify_engine.pipeline import warm_up
from webapp.management.base import Command as BaseCommand
from worker.loop import work_forever


class Command(BaseCommand):
    help = "Read and draft letters. `serve` starts one worker itself; run more to use more cores."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--name", default=f"{socket.gethostname()[:80]}-{os.getpid()}", help="unique among workers")
        parser.add_argument("--supervised", action="store_true", help="stop when standard input closes")

    def run(self, name: str, supervised: bool, **options: Any) -> None:
        if supervised:
            threading.Thread(target=_stop_with_supervisor, daemon=True).start()
        warm_up()
        work_forever(name)


def _stop_with_supervisor() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)  # Safe at any moment: a batch is saved whole or not at all.
