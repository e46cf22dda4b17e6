"""The passive voice, which leaves out who acts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from simplify_engine.checks.findings import Finding
from simplify_engine.checks.style.advice import advice
from simplify_engine.i18n import gettext as _
from simplify_engine.text.clauses import find_passives

if TYPE_CHECKING:
    from spacy.tokens import Doc


def passives(doc: Doc) -> Iterator[Finding]:
    for passive in find_passives(doc):
        spans = sorted(passive)
        message = _("'{words}' is passive: begin with who does it.")
        yield advice("passive", message.format(words=" ".join(span.of(doc.text) for span in spans)), *spans)
