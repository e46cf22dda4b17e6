"""Word classes that make a class bigram model as likely as can be (Brown and others, 1992).

Brown's greedy merging takes hours for 2,000 classes. Moving each word in turn to its best class (Kneser and Ney,
1993) raises the same likelihood in a minute.
"""

import json
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from simplify_engine.substitution.resources.corpus import TaggedCorpus
from simplify_engine.substitution.resources.counts import frequent_words
from simplify_engine.substitution.resources.tally import Tally

CLUSTERS = 2000
_ROUNDS = 3

Counts = NDArray[np.float64]


def load_clusters(folder: Path) -> dict[str, int]:
    return dict(json.loads((folder / "clusters.json").read_text(encoding="utf-8")))


def build_clusters(corpus: TaggedCorpus, folder: Path, count: int = CLUSTERS) -> None:
    from tqdm import tqdm

    words = frequent_words(corpus.texts("words"), 5)
    places, size = {word: place for place, word in enumerate(words)}, len(words)
    after = Tally.of(
        places[first] * size + places[second]
        for line in corpus.texts("bigrams")
        for first, second in pairwise(line)
        if first != second and first in places and second in places
    )
    firsts, seconds = np.divmod(after.keys.astype(np.int64), max(size, 1))
    order = np.lexsort((firsts, seconds))
    before = Tally((seconds * size + firsts)[order].astype(np.uint64), after.counts[order])
    classes = np.arange(size) % count
    table = np.zeros((count, count))
    np.add.at(table, (classes[firsts], classes[seconds]), after.counts)
    model = _ClassBigrams(table)

    def by_class(neighbours: Tally, word: int) -> Counts:
        row = neighbours.between(word * size, (word + 1) * size)
        return np.bincount(classes[row.keys % np.uint64(size)], row.counts, count).astype(np.float64)

    for word in tqdm([*range(size)] * _ROUNDS, desc="clusters", unit=" words"):
        left, right = by_class(before, word), by_class(after, word)
        model.add(classes[word], -left, -right)
        classes[word] = model.best_class(left, right)
        model.add(classes[word], left, right)
    (folder / "clusters.json").write_text(json.dumps(dict(zip(words, classes.tolist(), strict=True))), "utf-8")


class _ClassBigrams:
    """A word is given as how often each class stands to its left and to its right."""

    def __init__(self, table: Counts) -> None:
        self.table, self.as_first, self.as_second = table, table.sum(1), table.sum(0)
        self.turned = table.T.copy()  # Reading columns from `table` would be several times slower.

    def add(self, group: int, left: Counts, right: Counts) -> None:
        for table, row, column in ((self.table, right, left), (self.turned, left, right)):
            table[group] += row
            table[column != 0, group] += column[column != 0]
        self.as_first += left
        self.as_second += right
        self.as_first[group] += right.sum()
        self.as_second[group] += left.sum()

    def best_class(self, left: Counts, right: Counts) -> int:
        gains = -_gain(self.as_first + left, right.sum()) - _gain(self.as_second + right, left.sum())
        for table, neighbours in ((self.table, left), (self.turned, right)):
            gains += _gain(table[neighbours > 0], neighbours[neighbours > 0, None]).sum(0)
        return int(gains.argmax())


def _gain(counts: Counts, added: Counts | float) -> Counts:
    """How much n log n grows."""
    old, new = counts.astype(np.float32), (counts + added).astype(np.float32)
    return np.asarray(new * np.log(np.maximum(new, 1)) - old * np.log(np.maximum(old, 1)))
