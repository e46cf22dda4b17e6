"""The account of what was sent: it shows the admin each request, counts tokens, and serves as the cache."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from simplify_engine.knowledge import VerifiedPair


@dataclass(frozen=True)
class Exchange:
    key: str
    """Under which the reply may be recalled. Empty if it must not be: it failed, or the editor wants a new one."""
    request: str
    """The body exactly as it was sent."""
    reply: str
    """What the model wrote, with the placeholders still in it."""
    model: str
    prompt_tokens: int = 0
    completion_tokens: int = 0
    problem: str = ""
    """In Dutch, why the request failed."""
    examples: Sequence[VerifiedPair] = ()
    """The pairs that the request quotes, as they were before they were anonymised."""


class Ledger(Protocol):
    """Called only from the thread that asked for the drafts."""

    def recall(self, key: str) -> str | None:
        """The reply of an exchange that was recorded under this key."""

    def refusal(self) -> str | None:
        """Why nothing more may be sent, such as the monthly cap. Asked before each request."""

    def record(self, exchange: Exchange) -> None: ...


class NoLedger:
    """For the command line, which keeps nothing."""

    def recall(self, key: str) -> str | None:
        return None

    def refusal(self) -> str | None:
        return None

    def record(self, exchange: Exchange) -> None:
        pass
