"""What a house knows from its editors. Engines and checks receive it as a plain argument."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class VerifiedPair:
    """A source text and the simple text that an editor approved for it. The two are equal if she kept the original."""

    source: str
    simple: str


@dataclass(frozen=True, eq=False)
class Knowledge:
    """Compared by identity, so that an engine can build its index once for each instance."""

    pairs: Sequence[VerifiedPair] = ()
    """Oldest first."""


NO_KNOWLEDGE = Knowledge()
