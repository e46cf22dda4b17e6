"""How often the facts and meaning checks are right on labelled cases, and what the live check costs."""

import json
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from simplify_engine.checks.findings import Finding, Pair, Severity
from simplify_engine.checks.suite import check_all
from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _
from simplify_engine.text.parsing import parse_all

_MEASURES = {"error": "errors found (%)", "warning": "warnings found (%)", "pass": "false alarms (%)"}


class Case(NamedTuple):
    pair: Pair
    expect: str


def read_cases(path: Path) -> list[Case]:
    """JSON Lines with source, draft, expect (error, warning or pass) and, if it is not Dutch, lang."""
    try:
        rows = [json.loads(line) for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
        return [Case(Pair(row["source"], row["draft"], row.get("lang", "nl")), row["expect"]) for row in rows]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise BadInput(_("{name} is not JSON Lines with source, draft and expect.").format(name=path.name)) from error


def verdict(findings: Sequence[Finding]) -> str:
    severities = {finding.severity for finding in findings if finding.check in ("facts", "meaning")}
    if Severity.ERROR in severities:
        return "error"
    return "warning" if severities else "pass"


def benchmark(cases: Path) -> list[dict[str, str | float]]:
    labelled = read_cases(cases)
    pairs = [case.pair for case in labelled]
    verdicts = [verdict(findings) for findings in check_all(pairs)]
    rows: list[dict[str, str | float]] = []
    for expect, measure in _MEASURES.items():
        if right := [found == expect for case, found in zip(labelled, verdicts, strict=True) if case.expect == expect]:
            share = 100 * sum(right) / len(right)
            rows.append(
                {"measure": measure, "value": round(100 - share if expect == "pass" else share, 1), "cases": len(right)}
            )
    if pairs:
        live = _seconds(lambda pair: check_all([pair], quick=True), pairs)
        bare = _seconds(lambda pair: parse_all([pair.source, pair.draft], pair.lang), pairs)
        rows.append({"measure": "live check / bare parse", "value": round(live / bare, 2), "cases": len(pairs)})
    return rows


def _seconds(work: Callable[[Pair], object], pairs: Sequence[Pair]) -> float:
    """One pair at a time, as while typing."""
    start = time.process_time()
    for pair in pairs:
        work(pair)
    return time.process_time() - start
