"""Who is named, who acts, and how the reader is addressed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from typing import TYPE_CHECKING

from simplify_engine.checks.findings import Finding
from simplify_engine.checks.meaning.reading import Cue, Reading, warning
from simplify_engine.i18n import gettext as _
from simplify_engine.text.names import NameKind, find_names
from simplify_engine.text.phrases import folded
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Token

_TOWARDS = ("aan", "van", "bij", "naar")
_PARTIES = {"u": "reader", "you": "reader", "wij": "sender", "we": "sender"}


def compare(source: Reading, draft: Reading) -> Iterator[Finding]:
    for name in _names_missing(source, draft, {*NameKind} - {NameKind.OTHER}):
        yield warning("name", _("The name '{old}' is missing from the new text."), name)
    for name in _names_missing(draft, source, {NameKind.PERSON, NameKind.PLACE}):
        yield warning("name", _("The name '{new}' is not in the original."), None, name)
    if (formal := source.cues("formal")) and not source.cues("informal") and (informal := draft.cues("informal")):
        yield warning(
            "register", _("The original says '{old}' to the reader, and the new text '{new}'."), formal[0], informal[0]
        )
    old, new = _actors(source), _actors(draft)
    for verb in sorted(old.keys() & new.keys()):
        if old[verb].keys().isdisjoint(new[verb]):
            message = _("In the original '{old}' does this, and in the new text '{new}'.")
            yield warning("actor", message, *old[verb].values(), *new[verb].values())
    if traded := _traded_roles(source, draft):
        yield warning("actor", _("In the original '{old}' does this, and in the new text '{new}'."), *traded)


def _traded_roles(source: Reading, draft: Reading) -> tuple[Cue, Cue] | None:
    """ "de verhuurder betaalt aan de huurder" against "de huurder betaalt aan de verhuurder"."""
    old, new = _roles(source), _roles(draft)
    for first, second in permutations(old.keys() & new.keys(), 2):
        (role, was), other_role = old[first], old[second][0]
        if role == "agent" != other_role and (new[first][0], new[second][0]) == (other_role, role):
            return was, new[second][1]
    return None


def _roles(text: Reading) -> dict[str, tuple[str, Cue]]:
    """For each noun that comes once: whether it acts, or else the preposition in front of it."""
    roles = {}
    counts = Counter(token.lower_ for token in text.doc)
    for token in text.doc:
        if token.pos_ not in ("NOUN", "PROPN") or counts[token.lower_] > 1:
            continue
        role = next((word.lower_ for word in token.lefts if word.dep_ == "case"), "")
        if token.dep_ == "obl:agent" or (token.dep_ == "nsubj" and token.head.pos_ == "VERB"):
            role = "agent"
        if role == "agent" or role in _TOWARDS:
            roles[token.lower_] = role, _cue(text, token)
    return roles


def _cue(text: Reading, token: Token) -> Cue:
    return Cue("actor", token.text, Span(token.idx, token.idx + len(token)), text.clause_at(token.idx))


def _names_missing(text: Reading, other: Reading, kinds: set[NameKind]) -> Iterator[Cue]:
    initials = "".join(re.findall(r"\b\w", other.lower))
    for name in find_names(text.doc):
        written = name.span.of(text.text)
        if name.kind not in kinds or any(fact.span.overlaps(name.span) for fact in text.facts):
            continue
        words = [word for word in re.findall(r"\w{2,}", written) if not word.islower()]
        # The last word may get another ending, as in "Amsterdamse". Only a person cannot go by the first word alone.
        if not words or folded(words[-1])[: max(4, len(words[-1]) - 2)] in other.lower:
            continue
        if name.kind is not NameKind.PERSON and words[0] in other.text:
            continue
        is_written_out = (
            len(written) <= 5
            and written[:2].lower() in initials
            and name.kind is not NameKind.PERSON
            and (written.isupper() or name.kind is NameKind.LAW)
        )
        is_shortened = any(
            short[0] == words[0][0]
            for short in re.findall(r"\b[A-Z]{2,5}\b|\bW[a-z]{2}\b|Awb", other.text)
            if short not in text.text
        )
        is_sender = any(cue.span.overlaps(name.span) for cue in text.cues("sender")) and other.new_cues(text, "we")
        if not (is_written_out or is_shortened or is_sender):
            yield Cue("name", written, name.span, text.clause_at(name.span.start))


def _actors(text: Reading) -> dict[str, dict[str, Cue]]:
    """For each active verb that has "u" or "wij" as its only subject, that subject."""
    actors: dict[str, dict[str, Cue]] = {}
    for token in text.doc:
        if token.dep_ == "nsubj" and token.lower_ in _PARTIES and token.head.pos_ == "VERB" and not token.head.is_stop:
            actors.setdefault(token.head.lemma_, {})[_PARTIES[token.lower_]] = _cue(text, token)
    return {verb: subjects for verb, subjects in actors.items() if len(subjects) == 1}
