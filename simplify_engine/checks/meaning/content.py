"""A part of the sentence that was dropped, or added, with nothing in its place."""

from collections.abc import Iterator

from simplify_engine.checks.findings import Finding
from simplify_engine.checks.meaning.reading import Cue, Reading, warning
from simplify_engine.i18n import gettext as _
from simplify_engine.text.spans import Span

# Plain words take the place of official ones at about one for one, so only a shortfall counts.
_SHORTFALL = 3


def compare(source: Reading, draft: Reading) -> Iterator[Finding]:
    gone, new = _unshared(source, draft), _unshared(draft, source)
    if (
        dropped := _clause(source, draft, gone, len(gone) - len(new))
        or _item(source, draft, gone, new)
        or _tail(source, draft, gone, new)
    ):
        yield warning("dropped", _("The part '{old}' seems to be missing from the new text."), dropped)
    elif not gone and (added := _clause(draft, source, new, len(new) - 1)):
        yield warning("added", _("The part '{new}' is not in the original."), None, added)
    if (
        (ending := draft.cues("cut off"))
        and not source.cues("cut off")
        and source.text.rstrip().endswith((".", "?", "!"))
    ):
        yield warning("dropped", _("The new text stops in the middle of a sentence."), None, ending[0])


def _unshared(text: Reading, other: Reading) -> list[Span]:
    filler = text.cues("filler", "must", "may", "can", "request", "sender")
    return [
        span
        for stem, span in text.content
        if not other.has_stem(stem) and not any(cue.span.overlaps(span) for cue in filler)
    ]


def _clause(text: Reading, other: Reading, unshared: list[Span], shortfall: int) -> Cue | None:
    values = {fact.value for fact in other.facts}
    for clause in text.clauses:
        if any(fact.value in values and fact.span.overlaps(clause.span) for fact in text.facts):
            continue
        spans = [span for span in unshared if span.overlaps(clause.span)]
        is_whole = len(spans) >= max(2, 0.7 * len(clause.stems)) and len(text.clauses) > len(other.clauses)
        is_most = len(spans) >= 2 * _SHORTFALL and shortfall >= max(2 * _SHORTFALL, len(text.content) / 2)
        if is_most or (is_whole and (shortfall >= _SHORTFALL or shortfall == len(unshared))):
            span = Span(spans[0].start, spans[-1].end)
            return Cue("part", span.of(text.text), span, clause)
    return None


def _item(source: Reading, draft: Reading, gone: list[Span], new: list[Span]) -> Cue | None:
    """One noun of a list."""
    if len(gone) <= len(new) or len(draft.cues("and", "or")) + draft.text.count(",") >= len(
        source.cues("and", "or")
    ) + source.text.count(","):
        return None
    starts = {span.start: span for span in gone}
    for token in source.doc:
        if (
            token.idx in starts
            and token.pos_ == "NOUN"
            and any(other.idx not in starts and other.pos_ == "NOUN" for other in token.conjuncts)
        ):
            return Cue("part", token.text, starts[token.idx], source.clause_at(token.idx))
    return None


def _tail(source: Reading, draft: Reading, gone: list[Span], new: list[Span]) -> Cue | None:
    """Short clauses at the end, such as "en daarna verkocht of vernietigd"."""
    if new or len(gone) < 2 or len(draft.clauses) >= len(source.clauses):
        return None
    if gone[-2:] != [span for _stem, span in source.content[-2:]]:
        return None
    span = Span(gone[-2].start, gone[-1].end)
    return Cue("part", span.of(source.text), span, source.clauses[-1])
