from simplify_engine.checks.findings import Finding, Severity
from simplify_engine.text.spans import Span


def advice(kind: str, message: str, *marked: Span) -> Finding:
    """A remark on the marked words of the draft."""
    return Finding("style", kind, Severity.ADVICE, message, draft_spans=marked)
