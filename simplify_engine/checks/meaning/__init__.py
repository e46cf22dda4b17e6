"""The meaning check: warnings that a draft may say something else than its source."""

from collections.abc import Sequence

from simplify_engine.checks.findings import Finding, Pair
from simplify_engine.checks.meaning import garbling


def check(pairs: Sequence[Pair]) -> list[list[Finding]]:
    return [[*garbling.loops(pair), *garbling.wrong_language(pair)] for pair in pairs]
