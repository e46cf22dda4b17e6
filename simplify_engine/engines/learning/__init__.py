"""What a house's editors keep changing, and what they leave alone."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from simplify_engine.knowledge import Knowledge
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc


@dataclass(frozen=True)
class Substitution:
    span: Span
    replacement: str
    why: str


class Habits:
    def substitutions(self, doc: Doc) -> list[Substitution]:
        return []

    def rejects(self, words: str) -> bool:
        return False


def learn(knowledge: Knowledge) -> Habits:
    return Habits()
