"""Flesch reading ease, in Douma's version for Dutch. It needs no model."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

from simplify_engine.i18n import gettext as _
from simplify_engine.text.parsing import Lang
from simplify_engine.text.sentences import split_sentences
from simplify_engine.text.spans import Span
from simplify_engine.text.syllables import count_syllables

_WORD = re.compile(r"[^\W_](?:\S*[^\W_])?")


class _Formula(NamedTuple):
    base: float
    per_word_in_sentence: float
    per_syllable_in_word: float
    bands: tuple[int, ...]


_FORMULAS = {
    "nl": _Formula(206.84, 0.93, 77.0, (30, 45, 60, 70, 80, 90)),
    "en": _Formula(206.835, 1.015, 84.6, (30, 50, 60, 70, 80, 90)),
}


@dataclass(frozen=True)
class Readability:
    """Counts rather than a score, so that a letter is the sum of its blocks: `sum(blocks, Readability())`."""

    sentences: int = 0
    words: int = 0
    syllables: int = 0
    lang: Lang = "nl"

    def __add__(self, other: "Readability") -> "Readability":
        if self.words and other.words and self.lang != other.lang:
            raise ValueError("Counts in two languages have no common score.")
        return Readability(
            self.sentences + other.sentences,
            self.words + other.words,
            self.syllables + other.syllables,
            other.lang if other.words else self.lang,
        )

    @property
    def flesch(self) -> float | None:
        """Higher is easier. Most texts score from 0 to 100, but the formula has no bounds."""
        if not self.words:
            return None
        formula = _FORMULAS[self.lang]
        return (
            formula.base
            - formula.per_word_in_sentence * self.words / self.sentences
            - formula.per_syllable_in_word * self.syllables / self.words
        )

    @property
    def meaning(self) -> str:
        if self.flesch is None:
            return _("No text to measure")
        meanings = (
            _("Very hard to read"),
            _("Hard to read"),
            _("Fairly hard to read"),
            _("Neither hard nor easy to read"),
            _("Fairly easy to read"),
            _("Easy to read"),
            _("Very easy to read"),
        )
        # Rounded as it is shown, so that a score of "60" always has the same meaning beside it.
        return meanings[bisect_right(_FORMULAS[self.lang].bands, round(self.flesch))]


def find_words(text: str) -> list[Span]:
    """What stands between spaces and has a letter or a digit, without the punctuation around it."""
    return [Span(*match.span()) for match in _WORD.finditer(text)]


def measure(text: str, lang: Lang = "nl") -> Readability:
    sentences = [span.of(text) for span in split_sentences(text, lang)]
    # In a sentence that is all capitals, they do not mark abbreviations.
    sentences = [sentence.lower() if sentence.isupper() else sentence for sentence in sentences]
    words = [word for sentence in sentences for word in _WORD.findall(sentence)]
    return Readability(
        sentences=sum(1 for sentence in sentences if _WORD.search(sentence)),
        words=len(words),
        syllables=sum(count_syllables(word, lang) for word in words),
        lang=lang,
    )
