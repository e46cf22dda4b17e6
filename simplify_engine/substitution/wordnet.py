"""WordNet 3.0, read from its own files. Open Dutch WordNet gives Dutch words to the same senses."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from simplify_engine.models.catalogue import CORPORA
from simplify_engine.text.parsing import Lang

HYPERNYM, HYPONYM, ANTONYM, SIMILAR, SEE_ALSO, VERB_GROUP = "@", "~", "!", "&", "^", "$"

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_LETTERS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "r"}


class Sense(NamedTuple):
    words: tuple[str, ...]
    links: tuple[tuple[str, str], ...]
    """A relation and the key of the other sense, such as ("@", "03932203-n")."""
    gloss: str
    """In English: the definition, then examples in quotes."""

    @property
    def definition(self) -> str:
        return self.gloss.partition('; "')[0]


class WordNet:
    def __init__(self, corpora: Path, lang: Lang) -> None:
        self._data = {letter: (corpora / f"wordnet/data.{name}").read_bytes() for letter, name in _FILES.items()}
        self._senses: dict[str, Sense] = {}
        self._dutch: dict[str, list[str]] | None = None
        self._index: dict[tuple[str, str], str] = defaultdict(str)
        if lang == "nl":
            self._read_dutch(corpora / "omw-1.4/nld/wn-data-nld.tab")
        else:
            self._read_english(corpora / "wordnet")

    def senses(self, lemma: str, pos: str | None = None) -> list[Sense]:
        """In English the most frequent first. Without a part of speech, those of every word class."""
        letters = _LETTERS.get(pos, "") if pos else _FILES
        return [
            self._sense(f"{offset}-{letter}")
            for letter in letters
            for offset in self._index.get((lemma, letter), "").split()
            if len(offset) == 8 and offset.isdigit()
        ]

    def linked(self, senses: Iterable[Sense], *relations: str) -> list[Sense]:
        return [self._sense(key) for sense in senses for relation, key in sense.links if relation in relations]

    def _sense(self, key: str) -> Sense:
        if key not in self._senses:
            data, start = self._data[key[-1]], int(key[:8])  # A sense's number is its place in the file.
            head, _bar, gloss = data[start : data.index(b"\n", start)].decode().partition(" | ")
            fields = head.split()
            end = 4 + 2 * int(fields[3], 16)
            english = [word.partition("(")[0].replace("_", " ").lower() for word in fields[4:end:2]]
            starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            links = tuple((fields[at], f"{fields[at + 1]}-{fields[at + 2].replace('s', 'a')}") for at in starts)
            words = english if self._dutch is None else self._dutch.get(key, [])
            self._senses[key] = Sense(tuple(words), links, gloss.strip())
        return self._senses[key]

    def _read_english(self, folder: Path) -> None:
        for letter, name in _FILES.items():
            for line in (folder / f"index.{name}").read_text(encoding="utf-8").splitlines():
                lemma, _space, rest = line.partition(" ")
                self._index[lemma.replace("_", " "), letter] = rest if lemma else ""

    def _read_dutch(self, path: Path) -> None:
        self._dutch = defaultdict(list)
        for line in path.read_text(encoding="utf-8").lower().splitlines():
            key, kind, lemma = line.split("\t")[:3]
            if kind == "nld:lemma":
                self._dutch[key].append(lemma)
                self._index[lemma, key[-1]] += f" {key[:8]}"


def words_of(senses: Iterable[Sense]) -> list[str]:
    return list(dict.fromkeys(word for sense in senses for word in sense.words))


@cache
def wordnet(lang: Lang) -> WordNet:
    return WordNet(CORPORA.path(), lang)
