"""Wij or we."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from simplify_engine.lexicon.protection import protected
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc

_STRESSED = re.compile(
    r"(?:\b(?:ook|alleen|juist|zelfs|zowel|noch|u (?:en|of|als)|(?:niet u|u niet),? maar)|(?:^|, )niet)"
    r" (?P<after>wij)\b"
    r"|\b(?P<before>wij)(?:,| (?:en|of|als|van de|allen|beiden|ook niet[.!?])\b|\W*$)",
    re.IGNORECASE,
)
"""Where the word carries stress, "we" is not Dutch: "ook wij", "wij als gemeente"."""


def other_senders(doc: Doc, sender: str) -> list[Span]:
    """Where the sentence has wij for the house's we, or the other way round."""
    other = {"we": r"\b[Ww]ij\b", "wij": r"\b[Ww]e\b"}.get(sender)
    spans = [Span(*word.span()) for word in re.finditer(other, doc.text)] if other and doc.lang_ == "nl" else []
    if not spans:
        return []
    fixed = [*protected(doc), *(Span(*found.span(found.lastindex or 0)) for found in _STRESSED.finditer(doc.text))]
    return [span for span in spans if not any(map(span.overlaps, fixed))]
