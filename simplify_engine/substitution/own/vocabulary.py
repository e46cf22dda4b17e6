"""The words that may be proposed, with their vectors in three spaces."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from simplify_engine.models.download import Download
from simplify_engine.models.embeddings import embed
from simplify_engine.models.encoder import Vectors
from simplify_engine.models.masked_model import masked_model
from simplify_engine.models.store import Model
from simplify_engine.models.vectors import WordVectors, english_vectors, normalised
from simplify_engine.substitution.resources.corpus import tag
from simplify_engine.text.parsing import Lang, parser

SIZE = 20_000
_BATCH = 1000


@dataclass(frozen=True)
class WordMeanings(Model):
    """The commonest words of a language as the sentence encoder sees them. It knows synonyms from related words."""

    lang: Lang

    def downloads(self) -> list[Download]:
        return []

    def install(self, downloaded: Path, target: Path) -> None:
        from tqdm import trange
        from wordfreq import top_n_list

        words = [word for word in top_n_list(self.lang, SIZE) if word.isalpha()]
        batches = [embed(words[start : start + _BATCH]) for start in trange(0, len(words), _BATCH, desc=self.name)]
        WordVectors(words, np.concatenate(batches)).save(target)
        if self.lang == "nl":
            (target / "tags.txt").write_text("\n".join(line[0].tag for line in tag(words, self.lang)), encoding="utf-8")


WORD_MEANINGS = {"en": WordMeanings("word-meanings-en-1", "en"), "nl": WordMeanings("word-meanings-nl-1", "nl")}


class Vocabulary:
    def __init__(self, lang: Lang) -> None:
        self.lang = lang
        self.meanings = WordVectors.load(WORD_MEANINGS[lang].path())
        self.words = self.meanings.words
        tags = (WORD_MEANINGS[lang].path() / "tags.txt").read_text(encoding="utf-8").split() if lang == "nl" else []
        self.tags = dict(zip(self.words, tags, strict=False))
        """What the tagger makes of each Dutch word alone. English has a dictionary for this."""
        self.usages = self.usage_of(self.words)
        self.model = masked_model(lang)
        self._pieces_of = dict(zip(self.words, self.model.pieces(self.words), strict=True))
        pieces = sorted({piece for each in self._pieces_of.values() for piece in each})
        self._piece_rows = {piece: row for row, piece in enumerate(pieces)}
        self.piece_vectors, self.piece_biases = self.model.vectors(pieces), self.model.biases[pieces]
        self.first_pieces = np.array([self._piece_rows[each[0]] for each in self._pieces_of.values()])
        """For each word, the row of its first piece."""
        self.is_whole = np.array([len(each) == 1 for each in self._pieces_of.values()])

    def __contains__(self, word: str) -> bool:
        return word in self.meanings.places

    def usage_of(self, words: Sequence[str]) -> Vectors:
        """spaCy's vectors, which are alike for words that are used in like company."""
        if self.lang == "en":
            return english_vectors().of(words)
        vectors = parser(self.lang).vocab.vectors
        rows = np.asarray(vectors.find(keys=list(words)))
        return normalised(np.asarray(vectors.data)[rows] * (rows >= 0)[:, None])

    def meaning_of(self, words: Sequence[str]) -> Vectors:
        found = self.meanings.of(words)
        if unknown := [place for place, word in enumerate(words) if word not in self]:
            found[unknown] = embed([words[place] for place in unknown])
        return found

    def pieces_of(self, words: Sequence[str]) -> list[list[int]]:
        return [self._pieces_of.get(word) or self.model.pieces([word])[0] or [self.model.mask] for word in words]

    def vectors_of(self, pieces: Sequence[int]) -> Vectors:
        found: Vectors = self.piece_vectors[[self._piece_rows.get(piece, 0) for piece in pieces]]
        if unknown := [place for place, piece in enumerate(pieces) if piece not in self._piece_rows]:
            found[unknown] = self.model.vectors([pieces[place] for place in unknown])
        return found


@cache
def vocabulary(lang: Lang) -> Vocabulary:
    return Vocabulary(lang)
