"""All the checks at once."""

from collections.abc import Sequence

from simplify_engine.checks import facts, meaning, readability, style
from simplify_engine.checks.findings import Finding, Pair, Severity
from simplify_engine.checks.meaning import drift
from simplify_engine.text.parsing import shared_parses


def check_all(pairs: Sequence[Pair], *, quick: bool = False) -> list[list[Finding]]:
    """For each pair its findings, gravest first. `quick` leaves out the one check that needs sentence embeddings."""
    checks = [facts.check, meaning.check, *([] if quick else [drift.check]), readability.check, style.check]
    with shared_parses():
        results = [check(pairs) for check in checks]
    return [
        sorted((finding for findings in per_check for finding in findings), key=_gravity)
        for per_check in zip(*results, strict=True)
    ]


def _gravity(finding: Finding) -> tuple[int, bool]:
    return list(Severity).index(finding.severity), not finding.disqualifies
