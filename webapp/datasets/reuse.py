"""Which pairs from elsewhere may come back as memory or example. No editor has answered the checks on them."""

from collections.abc import Sequence

from simplify_engine.checks import facts, meaning
from simplify_engine.checks.findings import Pair


def reusable(pairs: Sequence[Pair]) -> list[bool]:
    """Not if a fact or a name differs, nor with a warning that would keep a draft from being the first."""
    return [
        not any(finding.disqualifies or finding.kind in ("name", "unchecked") for finding in (*of_facts, *of_meaning))
        for of_facts, of_meaning in zip(facts.check(pairs), meaning.check(pairs), strict=True)
    ]
