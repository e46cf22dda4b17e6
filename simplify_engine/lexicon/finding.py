"""The hard words of a sentence."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from simplify_engine.lexicon.finding_verbs import find_verbs
from simplify_engine.lexicon.finding_words import find_words
from simplify_engine.lexicon.matches import Match
from simplify_engine.lexicon.protection import protected
from simplify_engine.text.parsing import shared
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

MOST_WORDS = 300
"""Beyond this it is a table run together rather than a sentence, and conditions would take quadratic time."""


@dataclass(frozen=True)
class HardWord:
    span: Span
    alternatives: tuple[str, ...]
    explanation: str
    legal: bool
    """A term of art, which is explained but not replaced."""

    @classmethod
    def of(cls, match: Match) -> HardWord:
        return cls(match.span, match.entry.alternatives, match.entry.explanation, match.entry.legal)


@shared
def find_matches(doc: Doc) -> list[Match]:
    """In the order of the sentence. No two share a word."""
    if len(doc) > MOST_WORDS:
        return []
    found: list[Match] = [*find_words(doc), *find_verbs(doc)]
    found = [match for match in found if all(condition.holds(match.words) for condition in match.entry.conditions)]
    if not found:
        return []
    kept: list[Match] = []
    taken: set[Token] = set()
    literal = protected(doc)
    for match in sorted(found, key=lambda match: (-len(match.words), not match.entry.legal)):
        spans = (Span(word.idx, word.idx + len(word)) for word in match.words)
        is_name = match.entry.legal and not match.entry.hard.label.islower()
        if taken.isdisjoint(match.words) and (is_name or not any(a.overlaps(b) for a in spans for b in literal)):
            kept.append(match)
            taken.update(match.words)
    return sorted(kept, key=lambda match: match.span)


def find_hard_words(doc: Doc) -> list[HardWord]:
    return [HardWord.of(match) for match in find_matches(doc)]
