"""Running another program on a letter."""

import os
import shutil
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _

_in_own_group = True


def run(command: Sequence[str], seconds: float, data: bytes = b"", **environment: str) -> bytes | None:
    """The program's output, or None if it failed. Its error output could quote the letter, so that is dropped."""
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=without_secrets(os.environ) | environment,
        start_new_session=_in_own_group,
    ) as process:
        try:
            output = process.communicate(data, timeout=seconds)[0]
        except subprocess.TimeoutExpired:
            raise too_slow() from None
        finally:
            if process.returncode is None:
                # The whole group, since LibreOffice's launcher leaves the work to a child.
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.kill()
    if process.returncode == -signal.SIGXCPU:
        raise too_slow()
    return output if process.returncode == 0 else None


def keep_in_this_group() -> None:
    """For a process whose whole group is killed when it ends, so that no program outlives it."""
    global _in_own_group
    _in_own_group = False


def folder() -> TemporaryDirectory[str]:
    """For a program's files. Its name lets another process remove it if this one is killed."""
    return TemporaryDirectory(prefix=f"klaartaal-{os.getpid()}-")


def remove_folders_of(process_id: int) -> None:
    for path in Path(gettempdir()).glob(f"klaartaal-{process_id}-*"):
        shutil.rmtree(path, ignore_errors=True)


def too_slow() -> BadInput:
    return BadInput(_("Reading the file takes too long. Split it into smaller files."))


def without_secrets(environment: Mapping[str, str]) -> dict[str, str]:
    secret = ("KLAARTAAL_", "DATABASE_URL", "REDIS_URL")
    return {name: value for name, value in environment.items() if not name.startswith(secret)}
