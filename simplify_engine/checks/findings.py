"""The check contract: a source and its draft in, findings out."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from simplify_engine.text.parsing import Lang
from simplify_engine.text.spans import Span

# What was not checked may hide any of the others.
_GRAVE = ("negation", "modality", "bound", "condition", "unchecked", "glossary")


class Severity(StrEnum):
    ERROR = "error"
    """A hard fact differs. It blocks approval until it is fixed or a reason is given."""
    WARNING = "warning"
    """The meaning may differ. The editor acknowledges it."""
    ADVICE = "advice"


@dataclass(frozen=True)
class Finding:
    check: Literal["facts", "meaning", "readability", "style"]
    kind: str
    severity: Severity
    message: str
    """One Dutch sentence."""
    source_spans: tuple[Span, ...] = ()
    draft_spans: tuple[Span, ...] = ()
    neighbour: int | None = None
    """For a fact that moved: the index, in the pair's neighbours, of the other sentence involved."""

    @property
    def disqualifies(self) -> bool:
        """Whether its draft can never be the first draft, nor be approved in bulk."""
        return self.severity is Severity.ERROR or (self.severity is Severity.WARNING and self.kind in _GRAVE)


@dataclass(frozen=True)
class Pair:
    source: str
    draft: str
    lang: Lang = "nl"
    neighbours: tuple["Pair", ...] = ()
    """The sentences around it as they stand now, to or from which a fact may have moved."""
