"""Advice on the style of a draft."""

from collections.abc import Sequence

from simplify_engine.checks.findings import Finding, Pair


def check(pairs: Sequence[Pair]) -> list[list[Finding]]:
    from simplify_engine.checks.style.length import long_sentences

    return [list(long_sentences(pair.draft, pair.lang)) for pair in pairs]
