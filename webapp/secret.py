"""The site's secret key, generated on first use."""

import secrets
from functools import cache
from pathlib import Path

from filelock import FileLock


@cache
def secret_key(data_dir: Path) -> str:
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = data_dir / "secret_key"
    with FileLock(data_dir / "secret_key.lock"):
        path.touch(mode=0o600)
        if not path.read_text():
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
