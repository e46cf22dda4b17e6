"""A web server and workers, started as an admin starts them."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import requests
from django.db import Error, connection
from django.utils.translation import gettext as _

from simplify_engine.errors import Unavailable
from webapp.accounts.models import Team, User
from webapp.jobs.models import Job, Worker
from webapp.proofs.database import Throwaway, throwaway
from webapp.proofs.editor import Editor

PATIENCE_SECONDS = 3600
_NOT_INHERITED = ("KLAARTAAL_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")
_INHERITED = ("KLAARTAAL_MODEL_DIR", "KLAARTAAL_DEVICE")


def wait_until(condition: Callable[[], object], pause: float = 0.05) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            if condition():
                return
        except Error:  # The database is being restarted.
            connection.close()
        time.sleep(pause)
    raise Unavailable(_("The site that is being measured does not get on with its work."))


class Site:
    def __init__(self, database: Throwaway, log: IO[bytes]) -> None:
        self.database, self._log = database, log
        self.team = Team.objects.create(name="proof")
        self.processes: dict[str, subprocess.Popen[bytes]] = {}
        self._started = 0
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def start_web(self) -> None:
        self._start("web", "serve", "--no-worker", f"--port={self.port}")

    def start_worker(self) -> None:
        self._started += 1
        self._start(f"worker-{self._started}", "work", "--threads=1", f"--name=worker-{self._started}")

    def _start(self, name: str, *arguments: str) -> None:
        ours = {
            key: value for key, value in os.environ.items() if key in _INHERITED or not key.startswith(_NOT_INHERITED)
        }
        self.processes[name] = subprocess.Popen(
            [sys.executable, "-m", "webapp.cli", *arguments],
            cwd=Path(__file__).parents[2],
            env=ours | self.database.environment,
            stdout=self._log,
            stderr=self._log,
        )

    def kill(self, name: str) -> None:
        process = self.processes.pop(name)
        process.kill()
        process.wait()

    def kill_all(self) -> None:
        for name in list(self.processes):
            self.kill(name)

    def _all_run(self) -> bool:
        if ended := [name for name, process in self.processes.items() if process.poll() is not None]:
            raise Unavailable(f"{ended[0]}: {self.log()[-500:]}")
        return True

    def up(self) -> list[str]:
        """The processes that have finished starting."""
        self._all_run()
        names = list(Worker.objects.filter(name__in=list(self.processes)).values_list("name", flat=True))
        with suppress(requests.RequestException):
            requests.get(f"{self.url}/healthz", timeout=60)
            names.append("web")
        return sorted(names)

    def wait_until_up(self) -> None:
        wait_until(lambda: len(self.up()) == len(self.processes), pause=0.2)

    def wait_for_drafts(self) -> None:
        wait_until(lambda: self._all_run() and not Job.objects.filter(problem="").exists(), pause=0.1)

    def editor(self) -> Editor:
        user = User.objects.create(username=f"editor-{User.objects.count()}")
        user.teams.add(self.team)
        return Editor(self.url, user, self.team)

    def log(self) -> str:
        """What all its processes have printed."""
        size = os.fstat(self._log.fileno()).st_size
        return os.pread(self._log.fileno(), size, 0).decode(errors="replace")


@contextmanager
def running_site(stack: bool, workers: int, within: Path | None = None) -> Iterator[Site]:
    with ExitStack() as held:
        site = Site(held.enter_context(throwaway(stack, within)), held.enter_context(TemporaryFile()))
        held.callback(site.kill_all)
        site.start_web()
        for _number in range(workers):
            site.start_worker()
        site.wait_until_up()
        yield site
