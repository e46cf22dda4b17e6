"""Reading the tab-separated tables in data/, where the knowledge of each language lives."""

import csv
from pathlib import Path

DATA_DIR = Path(__file__).parent / "data"


def read_table(name: str | Path) -> list[dict[str, str]]:
    """The rows of a table such as "nl/verbs.tsv". The first row names the columns; # starts a comment line."""
    with (DATA_DIR / name).open(encoding="utf-8") as file:
        lines = (line for line in file if not line.startswith("#"))
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
