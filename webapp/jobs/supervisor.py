"""Keeping one worker process alive beside the site."""

import contextlib
import subprocess
import sys
import threading
import time
import uuid
from pathlib import Path

from django.db import DatabaseError

from webapp.jobs import queue

_PREFIX = "supervised-"
_PACKAGES = Path(__file__).parents[2]


def supervise_worker() -> None:
    """Returns at once. The worker stops when this process does, however that ends: it watches its standard input."""
    queue.forget(_PREFIX)
    threading.Thread(target=_restart_forever, name="supervisor", daemon=True).start()


def _restart_forever() -> None:
    while True:
        name = f"{_PREFIX}{uuid.uuid4().hex}"
        command = [sys.executable, "-m", "webapp.cli", "work", "--name", name, "--supervised"]
        # In a session of its own, so that Ctrl+C reaches only the site.
        with subprocess.Popen(command, cwd=_PACKAGES, stdin=subprocess.PIPE, start_new_session=True) as worker:
            worker.wait()
        time.sleep(1)
        with contextlib.suppress(DatabaseError):  # The lease also runs out by itself.
            queue.forget(name)
