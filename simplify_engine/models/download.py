"""Downloads that carry on where they stopped, and are checked against a known digest."""

import hashlib
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from simplify_engine.errors import Unavailable
from simplify_engine.i18n import gettext as _


@dataclass(frozen=True)
class Download:
    url: str
    sha256: str

    @property
    def name(self) -> str:
        return Path(urlsplit(self.url).path).name

    def save_in(self, folder: Path, label: str) -> None:
        import requests

        target = folder / self.name
        if target.exists():
            return
        partial = folder / f"{self.name}.part"
        try:
            self._append_to(partial, label)
        except requests.RequestException as error:
            cause = type(error).__name__ if error.response is None else f"HTTP {error.response.status_code}"
            message = _("Downloading {url} failed ({cause}). Try again: the download carries on where it stopped.")
            raise Unavailable(message.format(url=self.url, cause=cause)) from error
        with partial.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        if digest != self.sha256:
            partial.unlink()
            raise Unavailable(_("The download of {url} is damaged. Try again.").format(url=self.url))
        partial.rename(target)

    def _append_to(self, partial: Path, label: str) -> None:
        import requests
        from tqdm import tqdm

        partial.touch()
        have = partial.stat().st_size
        headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={have}-"} if have else {})
        with requests.get(self.url, headers=headers, stream=True, timeout=(20, 120)) as response:
            if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                return  # All of it had arrived.
            response.raise_for_status()
            if response.status_code != HTTPStatus.PARTIAL_CONTENT:
                have = 0
            total = have + int(response.headers.get("Content-Length", 0))
            with (
                partial.open("ab" if have else "wb") as file,
                tqdm(desc=label, initial=have, total=total, unit="B", unit_scale=True, disable=total < 1e6) as bar,
            ):
                for chunk in response.iter_content(1 << 16):
                    bar.update(file.write(chunk))
