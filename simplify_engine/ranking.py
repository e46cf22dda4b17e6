"""Which of a sentence's checked candidates comes first."""

from dataclasses import dataclass

from simplify_engine.checks.findings import Finding, Severity
from simplify_engine.engines.base import Candidate

ORIGINAL = "original"
"""Stands for the engine of the candidate that leaves the sentence unchanged."""

# One warning puts a draft behind the original, unless editors have approved that very draft before.
_TRUST = {"memory": 100, "gpt": 8, "rewrite": 6, "lexical": 4, "pivot": 2, ORIGINAL: 0}
_WARNING = 10
_DISQUALIFIED = 1000


@dataclass(frozen=True)
class Draft:
    candidate: Candidate
    findings: tuple[Finding, ...]

    @property
    def text(self) -> str:
        return self.candidate.text

    @property
    def merit(self) -> int:
        """Higher is better. Drafts of one sentence compare by it, also when they were made at different times."""
        warnings = sum(finding.severity is Severity.WARNING for finding in self.findings)
        disqualified = any(finding.disqualifies for finding in self.findings)
        return _TRUST[self.candidate.engine] - _WARNING * warnings - _DISQUALIFIED * disqualified


def ranked(drafts: list[Draft]) -> list[Draft]:
    """Best first, each text once. Among equals the engine's own order stands."""
    best: dict[str, Draft] = {}
    for draft in sorted(drafts, key=lambda draft: -draft.merit):
        best.setdefault(draft.text, draft)
    return list(best.values())
