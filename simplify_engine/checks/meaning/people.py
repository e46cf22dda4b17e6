"""Who is named, who acts, and how the reader is addressed."""

import re
from collections.abc import Iterator

from simplify_engine.checks.findings import Finding
from simplify_engine.checks.meaning.reading import Cue, Reading, warning
from simplify_engine.i18n import gettext as _
from simplify_engine.text.names import NameKind, find_names
from simplify_engine.text.phrases import folded
from simplify_engine.text.spans import Span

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
            cue = Cue("actor", token.text, Span(token.idx, token.idx + len(token)), text.clause_at(token.idx))
            actors.setdefault(token.head.lemma_, {})[_PARTIES[token.lower_]] = cue
    return {verb: subjects for verb, subjects in actors.items() if len(subjects) == 1}
