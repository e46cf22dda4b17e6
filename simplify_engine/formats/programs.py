"""Running another program on a letter."""

import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress

from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _


def run(command: Sequence[str], seconds: float, data: bytes = b"", **environment: str) -> bytes | None:
    """The program's output, or None if it failed. Its error output could quote the letter, so that is dropped."""
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=_without_secrets(os.environ) | environment,
        start_new_session=True,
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
    if process.returncode == -signal.SIGXCPU:
        raise too_slow()
    return output if process.returncode == 0 else None


def too_slow() -> BadInput:
    return BadInput(_("Reading the file takes too long. Split it into smaller files."))


def _without_secrets(environment: Mapping[str, str]) -> dict[str, str]:
    secret = ("KLAARTAAL_", "DATABASE_URL", "REDIS_URL")
    return {name: value for name, value in environment.items() if not name.startswith(secret)}
