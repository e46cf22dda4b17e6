import os
import signal
import socket
import sys
import threading
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from django.utils.translation import gettext as _

from webapp.jobs.models import QUEUES
from webapp.management.base import Command as BaseCommand


class Command(BaseCommand):
    help = "Read and draft letters, as a Celery worker if REDIS_URL is set. `serve` starts one worker itself."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--queues", type=_queues, default=list(QUEUES), help=f"default: {','.join(QUEUES)}")
        parser.add_argument("--threads", type=int, choices=range(1, 257), metavar="N", help="for each model's sums")
        parser.add_argument("--name", default=f"{socket.gethostname()[:80]}-{os.getpid()}", help="unique among workers")
        parser.add_argument("--supervised", action="store_true", help="stop when standard input closes")

    def run(self, name: str, queues: list[str], threads: int | None, supervised: bool, **options: Any) -> None:
        if supervised:
            threading.Thread(target=_stop_with_supervisor, daemon=True).start()
        if threads:
            os.environ["OMP_NUM_THREADS"] = str(threads)  # NumPy and CTranslate2 read it when they are imported.
        os.nice(10)  # On a machine that also serves pages, editors go first.

        from simplify_engine.models.encoder import device
        from worker.process import leave, work_forever

        message = _("Worker {name} takes the queues {queues}, on the device {device}.")
        self.stderr.write(message.format(name=name, queues=", ".join(queues), device=device()), style_func=str)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            work_forever(name[:100], queues)
        except KeyboardInterrupt:
            leave(name[:100])
            os._exit(0)


def _queues(text: str) -> list[str]:
    names = list(dict.fromkeys(name.strip() for name in text.lower().split(",")))
    if not set(names) <= set(QUEUES):
        raise ArgumentTypeError(_("choose from {names}").format(names=", ".join(QUEUES)))
    return names


def _stop_with_supervisor() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)  # Safe at any moment: a batch is saved whole or not at all.
