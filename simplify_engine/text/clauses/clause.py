"""What is known of one clause."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from simplify_engine.text.clauses.clusters import chain
from simplify_engine.text.tagged import Word

COORDINATORS = frozenset({"en", "of", "maar", "want", "dus"})


class Type(Enum):
    MAIN = auto()
    SUBORDINATE = auto()
    RELATIVE = auto()
    """Also a question inside a sentence: any clause that opens with a pronoun or an adverb."""
    INFINITIVE = auto()
    """With om te."""


@dataclass(eq=False)
class Clause:
    """Positions are indexes into the sentence's words."""

    type: Type
    start: int
    """Its conjunction or relative pronoun, or a main clause's first word after any coordinator."""
    parent: Clause | None = None
    end: int = 0
    """Past its last word, with the clauses inside it."""
    own: list[int] = field(default_factory=list)
    """Its words outside those clauses."""
    finite: int | None = None
    cluster: range = range(0)
    """The verbs at its end, with "te". In a subordinate clause the finite verb is among them."""
    more_verbs: list[int] = field(default_factory=list)
    """Its verbs outside the cluster, as after "en". A rule that changes the cluster would leave them stranded."""
    follows: Clause | None = None
    """The clause that it is coordinated with."""

    def verbs(self, words: Sequence[Word]) -> list[int]:
        """The finite verb, then each verb that the one before it governs: moet, worden, betaald."""
        return chain(words, self.finite, self.cluster) if self.finite is not None else []
