"""The verified pairs that are most like a few sentences, by the rare words they share."""

import re
from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from simplify_engine.indexing import Numbered, PairIndex, index_of
from simplify_engine.indexing.groups import Latest, giving_way
from simplify_engine.knowledge import Knowledge, VerifiedPair

_LONGEST = 900
"""Characters in a pair. A longer one costs more tokens than it teaches."""
_STEM = re.compile(r"\b(?:[a-zà-ÿ]{1,6}|^[A-Z][a-zà-ÿ]{0,5})")
"""The start of a word stands for all its forms. Names and numbers say nothing of the wording."""


class _Examples(PairIndex):
    """Of the many pairs that one template gives, only the latest. Each has a place in the arrays of scores."""

    def __post_init__(self) -> None:
        self._latest = Latest()
        self._places: dict[int, int] = {}
        self._numbers = array("q")
        self._free: list[int] = []
        self._postings: defaultdict[str, array[int]] = defaultdict(lambda: array("i"))

    def update(self, gone: Numbered, new: Numbered) -> None:
        left, entered = self._latest.update(gone, new, _wording)
        self._remove({number: gone.get(number) or self.pairs[number] for number in left})
        for number in giving_way(entered):
            self._add(number)
        vars(self).pop("_lengths", None)

    def nearest(self, text: str, count: int) -> list[VerifiedPair]:
        """Best first, and the latest among equals: pairs with no word in common still show the house style."""
        with self.lock:
            if not (count := min(count, len(self._places))):
                return []
            scores = self._sums([stem for stem in set(_stems(text)) if stem in self._postings]) / self._lengths
            scores[self._free] = -1
            good = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
            numbers = np.array(self._numbers)[good]
            return [self.pairs[number] for number in numbers[np.lexsort((-numbers, -scores[good]))[:count]].tolist()]

    def _add(self, number: int) -> None:
        if not self._free:
            self._free.append(len(self._numbers))
            self._numbers.append(number)
        place = self._places[number] = self._free.pop()
        self._numbers[place] = number
        for stem in set(_stems(self.pairs[number].source)):
            self._postings[stem].append(place)

    def _remove(self, pairs: Numbered) -> None:
        freed = defaultdict(list)
        for number, pair in giving_way(pairs.items()):
            self._free.append(self._places.pop(number))
            for stem in set(_stems(pair.source)):
                freed[stem].append(self._free[-1])
        for stem, places in freed.items():
            had = np.array(self._postings.pop(stem))
            if len(had) > len(places):
                self._postings[stem].frombytes(had[~np.isin(had, places)].tobytes())

    @cached_property
    def _lengths(self) -> NDArray[np.float64]:
        return np.sqrt(self._sums(list(self._postings))) + 1

    def _sums(self, stems: list[str]) -> NDArray[np.float64]:
        """For each pair, the weight of those stems that it has."""
        postings = [self._postings[stem] for stem in stems]
        counts = np.fromiter(map(len, postings), int)
        # In binary fractions, which add up to the very same sum in any order.
        weights = np.round(np.log(1 + len(self._places) / counts) ** 2 * 2**20) / 2**20
        sums = np.bincount(np.frombuffer(b"".join(postings), np.intc), weights.repeat(counts), len(self._numbers))
        return sums.astype(np.float64)


def most_similar(knowledge: Knowledge, texts: Sequence[str], count: int) -> list[VerifiedPair]:
    """Each text's best pair, then each text's second best, and so on."""
    if not count:
        return []
    examples = index_of(knowledge, _Examples)
    with examples.lock:
        rankings = [examples.nearest(text, count) for text in texts]
    return list(islice(dict.fromkeys(chain.from_iterable(zip(*rankings, strict=True))), count))


def _wording(pair: VerifiedPair) -> str | None:
    suitable = pair.simple.strip() and len(pair.source) + len(pair.simple) <= _LONGEST
    return " ".join(_stems(pair.source)) if suitable else None


def _stems(text: str) -> list[str]:
    return " ".join(_STEM.findall(text)).lower().split()
