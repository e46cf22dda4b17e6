"""The model folder. A model is installed on first use, and is either wholly there or not at all."""

import os
import shutil
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from simplify_engine.errors import Unavailable
from simplify_engine.i18n import gettext as _
from simplify_engine.models.download import Download
from simplify_engine.models.wheels import Wheel


def model_dir() -> Path:
    return Path(os.environ.get("KLAARTAAL_MODEL_DIR") or user_cache_path("klaartaal") / "models").expanduser()


def installed_models() -> list[str]:
    return sorted(folder.name for folder in model_dir().glob("[!.]*/") if folder.name != "pivot")


@dataclass(frozen=True)
class Model(ABC):
    name: str
    """The name of its folder. It must change whenever the installed files would."""

    @abstractmethod
    def downloads(self) -> Sequence[Download | Wheel]: ...

    @abstractmethod
    def install(self, downloaded: Path, target: Path) -> None:
        """Fill the empty folder `target` from the files in `downloaded`."""

    def path(self) -> Path:
        """The model's folder, fetched first if need be."""
        folder = model_dir() / self.name
        if not folder.exists():
            try:
                self._fetch(folder)
            except OSError as error:
                message = _("The model {name} could not be stored in {folder}: {cause}")
                raise Unavailable(message.format(name=self.name, folder=folder.parent, cause=error.strerror)) from error
        return folder

    def _fetch(self, folder: Path) -> None:
        from filelock import FileLock

        work = folder.parent / ".incomplete" / self.name
        work.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{work}.lock"):
            if folder.exists():
                return  # Another process was first.
            work.mkdir(exist_ok=True)
            for download in self.downloads():
                download.save_in(work, self.name)
            staged = work / "installed"
            shutil.rmtree(staged, ignore_errors=True)
            staged.mkdir()
            self.install(work, staged)
            staged.rename(folder)
            shutil.rmtree(work)
