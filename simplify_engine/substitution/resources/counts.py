"""How often words occur: in a row, with a tag, and near each other."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from simplify_engine.substitution.resources.corpus import TaggedCorpus
from simplify_engine.substitution.resources.tally import Tally

ORDER = 5
WINDOW = 5
"""Words on either side that count as near."""
_BACKOFF = 0.4
_LARGEST_VOCABULARY = 100_000


def _key(words: Sequence[str]) -> int:
    from spacy.strings import hash_string  # type: ignore[attr-defined]  # Its stubs lack it.

    return int(hash_string(" ".join(words))) if words else 0


def _tag_key(word: str, tag: str) -> int:
    return _key([word, "VB" if tag == "VBP" else tag])  # Brown does not tell "we write" from "to write".


def frequent_words(lines: Iterable[list[str]], least: int) -> list[str]:
    """The most frequent first."""
    counts = Counter(word for line in lines for word in line)
    return [word for word, count in counts.most_common(_LARGEST_VOCABULARY) if count >= least]


class Ngrams:
    """Counts of up to five words, and a language model on them."""

    def __init__(self, folder: Path) -> None:
        self._tally = Tally.load(folder)
        self.count = lru_cache(1 << 16)(self._count)

    @staticmethod
    def build(lines: Iterable[list[str]], folder: Path, order: int = ORDER) -> None:
        # The empty n-gram is counted at each word, which gives the size of the corpus.
        Tally.of(
            _key(line[start : start + length])
            for line in lines
            for length in range(order + 1)
            for start in range(len(line) - max(length, 1) + 1)
        ).save(folder)

    def _count(self, *words: str) -> int:
        return self._tally[_key(words)]

    def log_probability(self, *words: str) -> float:
        return sum(math.log10(self._next(words[max(0, end - ORDER) : end])) for end in range(1, len(words) + 1))

    def _next(self, words: Sequence[str]) -> float:
        """Of the last word after the others, by stupid backoff (Brants and others, 2007)."""
        if count := self.count(*words):
            return count / self.count(*words[:-1])
        return _BACKOFF * (self._next(words[1:]) if len(words) > 1 else 1 / (self.count() + 1))


class TagCounts:
    def __init__(self, folder: Path) -> None:
        self._tally = Tally.load(folder)

    @staticmethod
    def build(corpus: TaggedCorpus, folder: Path) -> None:
        words = (word for line in corpus for word in line)
        Tally.of(key for word in words for key in (_key([word.text]), _tag_key(word.text, word.tag))).save(folder)

    def share(self, word: str, tag: str) -> float:
        """The paper's equation 1: how often the word has this tag, of all the times that it occurs."""
        return self._tally[_tag_key(word, tag)] / max(self._tally[_key([word])], 1)


class Cooccurrences:
    """For each word, how often every other stands near it."""

    def __init__(self, folder: Path) -> None:
        self.words = (folder / "words.txt").read_text(encoding="utf-8").split()
        self.tally = Tally.load(folder)
        self._places = {word: place for place, word in enumerate(self.words)}

    @staticmethod
    def build(corpus: TaggedCorpus, folder: Path, skipped: frozenset[str]) -> None:
        words = [word for word in frequent_words(corpus.texts("words"), 3) if word.isalpha() and word not in skipped]
        (folder / "words.txt").write_text("\n".join(words), encoding="utf-8")
        places = {word: place for place, word in enumerate(words)}

        def pairs() -> Iterator[int]:
            for line in corpus.texts("co-occurrences"):
                known = [places[word] for word in line if word in places]
                for position, word in enumerate(known):
                    for other in known[max(0, position - WINDOW) : position]:
                        yield from (word * len(words) + other, other * len(words) + word)

        Tally.of(pairs()).save(folder)

    def of_word(self, word: str) -> NDArray[np.float32]:
        vector = np.zeros(len(self.words), np.float32)
        if word in self._places:
            start = self._places[word] * len(self.words)
            row = self.tally.between(start, start + len(self.words))
            vector[row.keys - np.uint64(start)] = row.counts
        return vector

    def of_sentence(self, words: Iterable[str]) -> NDArray[np.float32]:
        places = np.array([self._places[word] for word in words if word in self._places], int)
        return np.bincount(places, minlength=len(self.words)).astype(np.float32)
