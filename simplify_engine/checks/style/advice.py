"""What the style checks have in common: they advise, and they mark words of the draft."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simplify_engine.checks.findings import Finding, Severity
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Token


def advice(kind: str, message: str, *marked: Span) -> Finding:
    return Finding("style", kind, Severity.ADVICE, message, draft_spans=marked)


def span_of(token: Token) -> Span:
    return Span(token.idx, token.idx + len(token))
