"""Both listen only on a socket in a folder that no other user can open."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from glob import glob
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from django.utils.translation import gettext as _

from simplify_engine.errors import Unavailable


def _program(name: str) -> str:
    """Debian keeps PostgreSQL's programs off the PATH."""
    folders = [*sorted(glob("/usr/lib/postgresql/*/bin"), reverse=True), os.environ["PATH"]]  # noqa: PTH207
    if found := shutil.which(name, path=os.pathsep.join(folders)):
        return found
    message = _("{program} is not installed. Run: apt install postgresql redis-server")
    raise Unavailable(message.format(program=name))


class Postgres:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.url = f"postgres://klaartaal@/{quote(str(folder))}/postgres"
        # PostgreSQL refuses to run as root.
        self._account: dict[str, Any] = {"user": "postgres", "extra_groups": []} if os.geteuid() == 0 else {}

    def start(self) -> None:
        self.folder.mkdir(mode=0o700, exist_ok=True)
        if not (self.folder / "data").exists():
            _program("initdb")
            shutil.chown(self.folder, self._account.get("user", os.geteuid()))
            self._run("initdb", "--username=klaartaal", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8")
        # By default a failed statement is logged with the letter's text in it.
        options = f"-h '' -k '{self.folder}' -c log_min_error_statement=panic -c log_error_verbosity=terse"
        self._run("pg_ctl", "start", "--log=log", "--options", options)

    def stop(self, mode: str = "fast") -> None:
        """The mode `immediate` is a crash: the next start has to recover."""
        self._run("pg_ctl", "stop", f"--mode={mode}")

    def _run(self, name: str, *arguments: str) -> None:
        command = [_program(name), f"--pgdata={self.folder / 'data'}", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **self._account)
        if done.returncode:
            raise Unavailable(f"{self.folder}: {done.stderr.strip()}")


class Redis:
    """It saves nothing, since it holds only wake-up calls."""

    def __init__(self, folder: Path) -> None:
        self.socket = folder / "socket"
        self.url = f"redis+socket://{self.socket}"

    def start(self) -> None:
        self.socket.parent.mkdir(mode=0o700, exist_ok=True)
        self.socket.unlink(missing_ok=True)
        command = [_program("redis-server"), "--port", "0", "--unixsocket", str(self.socket), "--save", ""]
        self.process = subprocess.Popen([*command, "--logfile", "log"], cwd=self.socket.parent)
        while not self.socket.exists():
            if self.process.poll() is not None:
                raise Unavailable(_("Redis did not start. See {log}.").format(log=self.socket.with_name("log")))
            time.sleep(0.02)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


@dataclass
class Services:
    postgres: Postgres
    redis: Redis

    @property
    def environment(self) -> dict[str, str]:
        return {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}


@contextmanager
def running(folder: Path) -> Iterator[Services]:
    folder.mkdir(parents=True, exist_ok=True)
    services = Services(Postgres(folder / "postgresql"), Redis(folder / "redis"))
    with ExitStack() as started:
        for service in (services.postgres, services.redis):
            service.start()
            started.callback(service.stop)
        yield services


@contextmanager
def temporary_folder(within: Path | None = None) -> Iterator[Path]:
    """One that PostgreSQL's own account can pass through."""
    with TemporaryDirectory(prefix="klaartaal-", dir=within) as name:
        Path(name).chmod(0o711)
        yield Path(name)
