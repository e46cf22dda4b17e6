"""The verified pairs that are most like a few sentences, by the rare words they share."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, islice
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from simplify_engine.knowledge import Knowledge, VerifiedPair

_LONGEST = 900
"""Characters in a pair. A longer one costs more tokens than it teaches."""
_STEM = re.compile(r"\b(?:[a-zà-ÿ]{1,6}|^[A-Z][a-zà-ÿ]{0,5})")
"""The start of a word stands for all its forms. Names and numbers say nothing of the wording."""


class _Index:
    def __init__(self, pairs: Sequence[VerifiedPair]) -> None:
        # Of the many pairs that one template gives, only the latest is kept.
        latest: dict[str, VerifiedPair] = {}
        for pair in reversed(pairs):
            if pair.simple.strip() and len(pair.source) + len(pair.simple) <= _LONGEST:
                latest.setdefault(_stems(pair.source), pair)
        self._pairs = list(latest.values())
        postings = defaultdict(list)
        for number, stems in enumerate(latest):
            for stem in set(stems.split()):
                postings[stem].append(number)
        self._postings = {stem: np.array(numbers) for stem, numbers in postings.items()}
        self._lengths = np.sqrt(self._sums(list(self._postings))) + 1

    def nearest(self, text: str, count: int) -> list[VerifiedPair]:
        """Best first, and the latest among equals: pairs with no word in common still show the house style."""
        scores = self._sums(sorted(set(_stems(text).split()) & self._postings.keys())) / self._lengths
        good = np.flatnonzero(scores >= (np.partition(scores, -count)[-count] if count < len(scores) else 0))
        return [self._pairs[number] for number in good[np.argsort(-scores[good], kind="stable")[:count]]]

    def _sums(self, stems: list[str]) -> NDArray[np.float64]:
        """For each pair, the weight of those stems that it has."""
        sums = np.zeros(len(self._pairs))
        for stem in stems:
            numbers = self._postings[stem]
            sums[numbers] += math.log(1 + len(self._pairs) / len(numbers)) ** 2
        return sums


_indexes: WeakKeyDictionary[Knowledge, _Index] = WeakKeyDictionary()


def most_similar(knowledge: Knowledge, texts: Sequence[str], count: int) -> list[VerifiedPair]:
    """Each text's best pair, then each text's second best, and so on."""
    if not (count and knowledge.pairs):
        return []
    if knowledge not in _indexes:
        _indexes[knowledge] = _Index(knowledge.pairs)
    rankings = [_indexes[knowledge].nearest(text, count) for text in texts]
    return list(islice(dict.fromkeys(chain.from_iterable(zip(*rankings, strict=True))), count))


def _stems(text: str) -> str:
    return " ".join(_STEM.findall(text)).lower()
