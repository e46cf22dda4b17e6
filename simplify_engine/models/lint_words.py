"""LiNT-II's word lists as one SQLite table, which opens at once and takes no memory.

The lists are the work of Jenia Kim and Henk Pander Maat (EUPL-1.2), with frequencies from SUBTLEX-NL.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

_FILE = "words.sqlite"
UNSEEN = 1.359228547196266
"""The Zipf frequency that LiNT-II gives a word that is not in its corpus."""


class LintWord(NamedTuple):
    frequency: float = UNSEEN
    frequency_as_noun: float = UNSEEN
    """A compound is taken to be as well known as its last part."""
    noun_type: str | None = None
    """concrete, abstract or undefined."""
    skipped: bool = False
    """Its frequency says nothing about how well it is known, as with separable verbs."""
    manner_adverb: bool = False
    unit: bool = False


def look_up(folder: Path, words: Iterable[str]) -> dict[str, LintWord]:
    """What the lists say about each word, which must be in lower case."""
    with closing(sqlite3.connect(f"{(folder / _FILE).resolve().as_uri()}?immutable=1", uri=True)) as database:
        rows = {word: database.execute("SELECT * FROM words WHERE word = ?", [word]).fetchone() for word in set(words)}
    return {word: LintWord(*row[1:]) if row else LintWord() for word, row in rows.items()}


def convert_word_lists(wheel: Path, target: Path) -> None:
    with ZipFile(wheel) as package:
        (target / "LICENSE").write_bytes(package.read("lint_ii-0.1.3.dist-info/licenses/LICENSE"))
        words = _merged(package)
    with closing(sqlite3.connect(target / _FILE)) as database, database:
        database.execute(f"CREATE TABLE words (word TEXT PRIMARY KEY, {', '.join(LintWord._fields)}) WITHOUT ROWID")
        database.executemany("INSERT INTO words VALUES (?, ?, ?, ?, ?, ?, ?)", words)


def _merged(package: ZipFile) -> Iterable[tuple[Any, ...]]:
    def columns(name: str, *wanted: str) -> list[list[Any]]:
        from arro3.io import read_parquet

        table = read_parquet(BytesIO(package.read(f"lint_ii/linguistic_data/data/{name}.parquet"))).read_all()
        return [list(table.column(column).to_pylist()) for column in wanted]

    frequencies = dict(zip(*columns("subtlex_wordfreq", "word", "word_count"), strict=True))
    nouns, types, heads = columns("nouns_sem_types_20260420", "word", "super_sem_type", "head")
    noun_types, noun_heads = dict(zip(nouns, types, strict=True)), dict(zip(nouns, heads, strict=True))
    skipped = set(columns("subtlex_wordfreq_skiplist", "word")[0])
    adverbs = set(columns("manner_adverbs_20251017", "adverb")[0])
    units = set(columns("measurement_units", "symbol")[0])
    return (
        (
            word,
            frequencies.get(word, UNSEEN),
            frequencies.get(noun_heads.get(word) or word, UNSEEN),
            noun_types.get(word),
            word in skipped,
            word in adverbs,
            word in units,
        )
        for word in sorted({*frequencies, *nouns, *skipped, *adverbs, *units} - {None})
    )
