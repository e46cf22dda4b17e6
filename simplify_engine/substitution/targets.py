"""Hard words that need no row in the lexicon: finding them, and putting another word in their place."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from simplify_engine.checks.stems import function_words
from simplify_engine.checks.style.familiarity import is_familiar, is_known
from simplify_engine.lexicon.entries import Entry
from simplify_engine.lexicon.finding import MOST_WORDS
from simplify_engine.lexicon.matches import Match
from simplify_engine.lexicon.protection import protected
from simplify_engine.lexicon.wordings import Phrase, Wording
from simplify_engine.substitution.changes import Agreement, Change, Unsure
from simplify_engine.substitution.forms import Slot, frequency, in_form, is_spelt_right, lemma_of
from simplify_engine.text.parsing import Lang, shared
from simplify_engine.text.spans import Span
from simplify_engine.text.verbs import PARTICLES

if TYPE_CHECKING:
    from spacy import tokens

_WELL_KNOWN = {"en": 2.5e-5, "nl": 2.5e-6}
"""As a share of running text. The Dutch lexicon already lists the hard words that are more frequent."""
_SHORTEST_HARD_WORD = 5
_LONGEST_WORD = 45
_SHORTEST_PART = 3
_PREFIXES = (*PARTICLES, "ver", "ont", "her", "con", "dis", "pro", "pre")
_TAKES_AN = re.compile(r"(?!uni[^nm]|u[rst][aeiou]|eu|one\b|once)[aeiou]|hour|honest|hono|heir")


class Uninflected(Phrase):
    """A word from a dictionary or a model, which has yet to be given the form of the word that it replaces."""


@dataclass(frozen=True, eq=False)
class Target(Match):
    @classmethod
    def at(cls, words: tokens.Span) -> Target:
        return cls(Entry(Phrase(words.text.lower()), (), (), (), (), "", legal=False, example=""), tuple(words))

    @property
    def text(self) -> str:
        return self.entry.hard.label

    @cached_property
    def slot(self) -> Slot:
        return Slot.of(self.words[0].doc[self.words[0].i : self.words[-1].i + 1].root)

    @property
    def lang(self) -> Lang:
        return self.slot.lang

    @property
    def lemma(self) -> str:
        return lemma_of(self.text, self.slot)

    def is_harder_than(self, word: str, times: float = 1) -> bool:
        """Whether readers meet the other word that many times more often, in this form or in its dictionary form.

        A part of the word does not count, since it says less: "build" for "rebuild", "huurder" for "verhuurder".
        """
        own, other = (
            max(frequency(form, self.lang) for form in (each, lemma_of(each, self.slot))) for each in (self.text, word)
        )
        return other > times * own and word not in self.text

    @cached_property
    def before(self) -> list[str]:
        return [word.lower_ for word in self.words[0].doc[: self.words[0].i]]

    @cached_property
    def after(self) -> list[str]:
        return [word.lower_ for word in self.words[0].doc[self.words[-1].i + 1 :]]


@shared
def find_rare_words(doc: tokens.Doc) -> list[Target]:
    if len(doc) > MOST_WORDS:
        return []
    rare = [Target.at(doc[word.i : word.i + 1]) for word in doc if _is_rare(word)]
    literal = protected(doc) if rare else []
    return [target for target in rare if not any(map(target.span.overlaps, literal))]


def _is_rare(word: tokens.Token) -> bool:
    slot, text = Slot.of(word), word.lower_
    if (
        len(text) < _SHORTEST_HARD_WORD
        or not text.isalpha()
        or len(text) > _LONGEST_WORD
        or slot.pos == "X"
        or text in function_words(slot.lang)
    ):
        return False
    span = Span(word.idx, word.idx + len(word))
    if word.pos_ == "PROPN" or "-" in Span(max(span.start - 1, 0), span.end + 1).of(word.doc.text):
        return False
    if max(frequency(form, slot.lang) for form in (text, lemma_of(text, slot))) >= _WELL_KNOWN[slot.lang]:
        return False
    return slot.lang == "en" or not _is_plain_compound(text)


def _is_plain_compound(word: str) -> bool:
    """A busbaan is rare, but anyone can tell what it is, and no single word says the same."""
    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART)
    return any(is_familiar(word[cut:]) and frequency(word[cut:], "nl") and _opens_compound(word[:cut]) for cut in cuts)


def _opens_compound(part: str) -> bool:
    return any(map(is_known, (part, part.removesuffix("s")))) and part not in _PREFIXES


def put_word(target: Target, wording: Wording, agreed: Mapping[int, Agreement]) -> Change:
    """The inflect stage, which is also the paper's spelling filter and inflection correction."""
    text, first = wording.label, target.words[0]
    if isinstance(wording, Uninflected):
        text = in_form(text, target.slot) if is_spelt_right(text, target.lang) else ""
        if text == target.text or not is_spelt_right(text, target.lang):
            raise Unsure
    change = Change.replacing(target.words, text)
    if target.lang == "en" and target.before[-1:] in (["a"], ["an"]):
        change.words[first.i - 1] = "an" if _TAKES_AN.match(text) else "a"
    return change
