"""The meaning check: warnings that a draft may say something else than its source."""

from collections.abc import Sequence

from simplify_engine.checks.findings import Finding, Pair, Severity
from simplify_engine.checks.meaning import bounds, conditions, content, garbling, modality, negation, people
from simplify_engine.checks.meaning.reading import Reading
from simplify_engine.i18n import gettext as _
from simplify_engine.text.parsing import parse, parse_all, shared_parses
from simplify_engine.text.spans import Span

# Clauses are compared each with each, which suits a paragraph but not a whole letter.
MAX_CHARACTERS = 3000
MAX_PARTS = 40

_COMPARISONS = (negation, modality, bounds, conditions, people, content)


def check(pairs: Sequence[Pair]) -> list[list[Finding]]:
    with shared_parses():
        comparable = [pair for pair in pairs if _is_rewritten(pair) and not _is_too_long(pair)]
        for lang in {pair.lang for pair in comparable}:
            parse_all([text for pair in comparable if pair.lang == lang for text in (pair.source, pair.draft)], lang)
        return [_findings(pair) for pair in pairs]


def _is_rewritten(pair: Pair) -> bool:
    return pair.source != pair.draft and bool(pair.source.strip() and pair.draft.strip())


def _is_too_long(pair: Pair) -> bool:
    return max(len(pair.source), len(pair.draft)) > MAX_CHARACTERS


def _findings(pair: Pair) -> list[Finding]:
    if any(map(str.isalnum, pair.source)) and not any(map(str.isalnum, pair.draft)):
        return [
            Finding(
                "meaning",
                "dropped",
                Severity.WARNING,
                _("This sentence has been dropped."),
                (Span(0, len(pair.source)),),
            )
        ]
    if not _is_rewritten(pair):
        return []
    if garbled := [*garbling.loops(pair), *garbling.wrong_language(pair)]:
        return garbled
    unchecked = Finding("meaning", "unchecked", Severity.WARNING, _("This text is too long to check its meaning."))
    if _is_too_long(pair):
        return [unchecked]
    source, draft = (Reading(parse(text, pair.lang), pair.lang) for text in (pair.source, pair.draft))
    if max(source.size, draft.size) > MAX_PARTS:
        return [unchecked]
    findings = [finding for comparison in _COMPARISONS for finding in comparison.compare(source, draft)]
    findings += garbling.gibberish(pair)
    return list({(finding.kind, finding.source_spans, finding.draft_spans): finding for finding in findings}.values())
