"""What a model was trained on. A model can repeat its data, so whoever erases a sentence has to know."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

PROVENANCE = "trained_on.json"


class TrainingFile(NamedTuple):
    name: str
    sha256: str
    dutch_pairs: bool
    """It has Dutch on both sides, or is a table of verified pairs, and so may come from a site's letters."""


def read_provenance(folder: Path) -> list[TrainingFile] | None:
    """None for a model that does not say."""
    path = folder / PROVENANCE
    return [TrainingFile(**file) for file in json.loads(path.read_bytes())] if path.exists() else None


def write_provenance(folder: Path, files: Iterable[TrainingFile]) -> None:
    (folder / PROVENANCE).write_text(json.dumps([file._asdict() for file in sorted(set(files))], indent=1))
