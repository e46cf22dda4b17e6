"""Keeping one worker process alive beside the site."""

import contextlib
import logging
import socket
import subprocess
import sys
import threading
import time
import uuid
from pathlib import Path

from django.db import Error, connection

from webapp.jobs import queue

logger = logging.getLogger(__name__)

_PACKAGES = Path(__file__).parents[2]


def supervise_worker(port: int) -> None:
    """Returns at once. The worker stops when this process does, however that ends: it watches its standard input."""
    prefix = f"{socket.gethostname()[:70]}:{port}-"
    queue.forget(prefix)
    threading.Thread(target=_restart_forever, args=[prefix], name="supervisor", daemon=True).start()


def _restart_forever(prefix: str) -> None:
    while True:
        name = f"{prefix}{uuid.uuid4().hex[:8]}"
        command = [sys.executable, "-m", "webapp.cli", "work", "--name", name, "--supervised"]
        # In a process group of its own, so that Ctrl+C reaches only the site.
        try:
            with subprocess.Popen(command, cwd=_PACKAGES, stdin=subprocess.PIPE, process_group=0) as worker:
                worker.wait()
        except OSError:
            logger.exception("The worker could not be started")
        time.sleep(1)
        with contextlib.suppress(Error):  # The lease also runs out by itself.
            queue.forget(name)
        connection.close()
