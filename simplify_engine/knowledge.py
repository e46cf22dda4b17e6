"""What a house knows from its editors. Engines and checks receive it as a plain argument."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class VerifiedPair:
    """A source text and the simple text that an editor approved for it. The two are equal if she kept the original."""

    source: str
    simple: str


@dataclass(frozen=True)
class Term:
    """A glossary entry. Without a preferred word it is to be left alone, and if explained it is a legal term."""

    word: str
    preferred: str = ""
    explanation: str = ""


@dataclass(frozen=True, eq=False)
class Knowledge:
    """Compared by identity, so that an engine can build its index once for each instance."""

    pairs: Sequence[VerifiedPair] = ()
    """Oldest first. Only indexing.LivePairs may change afterwards."""
    glossary: Sequence[Term] = ()
    """Of two entries for one word the first counts."""
    sender: Literal["wij", "we", ""] = ""
    """What the house calls itself. If empty, drafts follow the letter."""


NO_KNOWLEDGE = Knowledge()
