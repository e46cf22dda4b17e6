"""All the checks at once."""

from collections.abc import Sequence
from itertools import chain

from simplify_engine.checks import facts, meaning, readability, style
from simplify_engine.checks.findings import Finding, Pair, Severity
from simplify_engine.checks.glossary import reconsidered
from simplify_engine.checks.meaning import drift
from simplify_engine.glossary import glossary_of
from simplify_engine.knowledge import NO_KNOWLEDGE, Knowledge
from simplify_engine.text.parsing import shared_parses


def check_all(
    pairs: Sequence[Pair], knowledge: Knowledge = NO_KNOWLEDGE, *, quick: bool = False
) -> list[list[Finding]]:
    """For each pair its findings, gravest first. `quick` leaves out the one check that needs sentence embeddings."""
    checks = [facts.check, meaning.check, *([] if quick else [drift.check]), readability.check]
    with shared_parses():
        results = [*(check(pairs) for check in checks), style.check(pairs, knowledge)]
        return [
            sorted(reconsidered(pair, list(chain(*per_check)), glossary_of(knowledge)), key=_gravity)
            for pair, *per_check in zip(pairs, *results, strict=True)
        ]


def _gravity(finding: Finding) -> tuple[int, bool]:
    return list(Severity).index(finding.severity), not finding.disqualifies
