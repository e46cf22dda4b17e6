"""Double negations, which a reader must work out before she knows whether the answer is yes or no."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from simplify_engine.checks.findings import Finding
from simplify_engine.checks.style.advice import advice, span_of
from simplify_engine.checks.style.familiarity import is_known
from simplify_engine.i18n import gettext as _
from simplify_engine.tables import read_table

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token


@cache
def _roles() -> dict[str, str]:
    return {word: row["role"] for row in read_table("nl/double_negations.tsv") for word in row["words"].split()}


def double_negations(doc: Doc) -> Iterator[Finding]:
    negations = [token for token in doc if _role(token)]
    for first, second in pairwise(negations):
        if _cancel_out(first, second):
            message = _("'{first}' with '{second}' is a double negation: say what does hold.")
            message = message.format(first=first.text, second=second.text)
            yield advice("double_negation", message, span_of(first), span_of(second))


def _role(token: Token) -> str | None:
    role = _roles().get(token.lower_)
    if role is None:
        is_opposite = token.pos_ == "ADJ" and token.lower_.startswith("on") and is_known(token.lower_[2:])
        return "opposite" if is_opposite else None
    before, after = token.doc[max(0, token.i - 1) : token.i].text, token.doc[token.i + 1 : token.i + 2].text
    # These deny nothing: al dan niet, wel of niet, niet alleen, zonder meer.
    is_idiom = (token.lower_ == "niet" and (before in ("dan", "of") or after == "alleen")) or (
        role == "lack" and after == "meer"
    )
    return None if role == "false" or is_idiom else role


def _cancel_out(first: Token, second: Token) -> bool:
    between = first.doc[first.i + 1 : second.i]
    in_one_clause = not any(token.pos_ in ("PUNCT", "CCONJ", "SCONJ") for token in between)
    verbs = sum(token.tag_.startswith("WW|pv") for token in between)
    match _role(first), _role(second):
        case "denial", "exception":
            return not any(token.text in ".?!" for token in between)
        case "denial", "denial" | "negative":
            return in_one_clause and not verbs and all(token.dep_ != "nsubj" for token in between)
        case "denial", "lack" | "opposite":
            return len(between) <= 1 and all(token.pos_ in ("ADV", "ADJ") for token in between)
        case "lack", "denial":
            return in_one_clause and verbs == 1 and bool(first.is_sent_start)
    return False
