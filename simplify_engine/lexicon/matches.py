"""An entry as it was found in a sentence."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from simplify_engine.lexicon.entries import Entry
from simplify_engine.text.spans import Span
from simplify_engine.text.verbs import Form

if TYPE_CHECKING:
    from spacy.tokens import Token


@dataclass(frozen=True, eq=False)
class Match:
    entry: Entry
    words: tuple[Token, ...]
    """In the order of the sentence."""

    @property
    def span(self) -> Span:
        """The longest unbroken stretch of its words."""
        runs: list[Span] = []
        for word in self.words:
            joins = runs and word.nbor(-1) in self.words
            runs.append(Span(runs.pop().start if joins else word.idx, word.idx + len(word)))
        return max(runs, key=lambda run: run.end - run.start)


@dataclass(frozen=True, eq=False)
class WordMatch(Match):
    """A noun, an adjective or a phrase."""

    marked: bool = False
    """A noun in the plural, or an adjective with its ending."""
    pronoun: str = ""
    """Takes the place of a phrase's noun: the "hier" of "ten behoeve hiervan"."""


@dataclass(frozen=True, eq=False)
class VerbMatch(Match):
    verb: Token
    form: Form | None
    """None if the parse and the spelling disagree."""
    particle: Token | None
    """If it stands apart."""
    fixed: tuple[Token, ...]
    reflexive: Token | None
    preposition: Token | None
    """Or the word that holds it, such as daarover."""
