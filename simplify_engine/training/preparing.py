"""From a raw parallel corpus to clean, shuffled splits. Only SQLite holds the pairs, so any size fits in memory."""

import hashlib
import html
import re
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import groupby, islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _
from simplify_engine.training.recipe import Corpus

_MARKUP = re.compile(r"</?[a-zA-Z][\w:-]*(?:\s+[\w:-]+=[^<>]*)?\s*/?>|\{\\[^{}]*\}")
_ENTITY = re.compile(r"&#?\w+;")
_SHORT = 10
"""Characters added to both lengths, since "Ja." may well be "Of course."."""


class TextPair(NamedTuple):
    source: str
    target: str


def read_lines(path: Path) -> Iterator[str]:
    """Only LF ends a line: corpora from the web hold stray CRs, which would shift one side against the other."""
    try:
        with path.open(encoding="utf-8-sig", newline="\n") as file:
            yield from (line.rstrip("\r\n") for line in file)
    except UnicodeDecodeError as error:
        raise BadInput(_("{file} is not UTF-8. Save it as UTF-8.").format(file=path)) from error


def read_parallel(source: Path, targets: Sequence[Path]) -> Iterator[TextPair]:
    for target in targets:
        for left, right in zip_longest(read_lines(source), read_lines(target)):
            if left is None or right is None:
                message = _("{source} and {target} do not have the same number of lines.")
                raise BadInput(message.format(source=source, target=target))
            yield TextPair(left, right)


def read_split(folder: Path, split: str) -> Iterator[TextPair]:
    return (TextPair(*line.split("\t")) for line in read_lines(folder / f"{split}.tsv"))


def prepare(pairs: Iterable[TextPair], corpus: Corpus, seed: int, folder: Path) -> Counter[str]:
    """Writes train.tsv, dev.tsv and test.tsv. Returns how many pairs each has, and how many went for each reason."""
    counts: Counter[str] = Counter()

    def rows() -> Iterator[tuple[bytes, str, str]]:
        for pair in pairs:
            pair = TextPair(*map(_cleaned, pair))
            flaw = _flaw(pair, corpus)
            counts[flaw or "duplicate"] += 1
            if not flaw:
                # Sorting by this shuffles, and keeps the rewrites of one source within one split.
                yield hashlib.blake2b(f"{seed} {pair.source.lower()}".encode(), digest_size=8).digest(), *pair

    store = folder / "pairs.sqlite"
    store.unlink(missing_ok=True)
    with closing(sqlite3.connect(store)) as database:
        database.executescript("PRAGMA journal_mode = OFF; CREATE TABLE pairs (place, source, target)")
        database.executemany("INSERT INTO pairs VALUES (?, ?, ?)", rows())
        (sources,) = database.execute("SELECT count(DISTINCT place) FROM pairs").fetchone()
        held_out = max(1, min(corpus.held_out, sources // 20))
        if sources <= 2 * held_out:
            raise BadInput(_("Too few pairs are left after cleaning: {count}.").format(count=sources))
        shuffled = database.execute("SELECT * FROM pairs GROUP BY 1, 2, 3 ORDER BY 1, 2, 3")
        by_source = (group for _place, group in groupby(shuffled, key=lambda row: row[0]))
        for split, size in (("test", held_out), ("dev", held_out), ("train", None)):
            with (folder / f"{split}.tsv").open("w", encoding="utf-8", newline="\n") as file:
                for _place, source, target in (row for group in islice(by_source, size) for row in group):
                    file.write(f"{source}\t{target}\n")
                    counts[split] += 1
            counts["duplicate"] -= counts[split]
    store.unlink()
    return +counts


def _cleaned(text: str) -> str:
    text = _ENTITY.sub(lambda entity: html.unescape(entity.group()), _MARKUP.sub(" ", text))
    return " ".join(text.split())


def _flaw(pair: TextPair, corpus: Corpus) -> str:
    if not all(any(map(str.isalpha, text)) for text in pair):
        return "empty"
    if any(text.count(" ") >= corpus.max_words for text in pair):
        return "too long"
    shorter, longer = sorted(len(text) + _SHORT for text in pair)
    if longer > corpus.max_ratio * shorter:
        return "length mismatch"
    if pair.source == pair.target and len(set(corpus.languages)) == 2:
        return "untranslated"
    if corpus.least_change and Levenshtein.normalized_distance(*map(str.split, pair)) < corpus.least_change:
        return "near copy"
    return ""
