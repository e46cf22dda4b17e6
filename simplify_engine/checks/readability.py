"""Advice from the Flesch score. One sentence is little to measure, so only a clear case is mentioned."""

from collections.abc import Sequence

from simplify_engine.checks.findings import Finding, Pair, Severity
from simplify_engine.i18n import gettext as _
from simplify_engine.readability import measure
from simplify_engine.readability.flesch import find_words
from simplify_engine.text.spans import Span
from simplify_engine.text.syllables import count_syllables

FEWEST_WORDS = 8
"""In a shorter text a single long word decides the score."""
PLAIN = 60
VERY_HARD = 30
CLEAR_DROP = 10
LONG_WORD = 4
"""In syllables."""


def check(pairs: Sequence[Pair]) -> list[list[Finding]]:
    return [_findings(pair) for pair in pairs]


def _findings(pair: Pair) -> list[Finding]:
    draft = measure(pair.draft, pair.lang)
    if draft.flesch is None or draft.words < FEWEST_WORDS or draft.flesch >= PLAIN:
        return []
    before = draft.flesch if pair.source == pair.draft else measure(pair.source, pair.lang).flesch
    if before is not None and before - draft.flesch >= CLEAR_DROP:
        kind = "harder"
        message = _(
            "This is harder to read than the original (score {after}, was {before}): use shorter words and sentences."
        )
        message = message.format(before=round(before), after=round(draft.flesch))
    elif round(draft.flesch) < VERY_HARD:
        kind = "hard"
        message = _("This is very hard to read (score {score}): use shorter words and sentences.")
        message = message.format(score=round(draft.flesch))
    else:
        return []
    return [Finding("readability", kind, Severity.ADVICE, message, draft_spans=_long_words(pair))]


def _long_words(pair: Pair) -> tuple[Span, ...]:
    """The long words or, if there are none, the whole text, whose length is then to blame."""
    words = find_words(pair.draft)
    long = tuple(word for word in words if count_syllables(word.of(pair.draft), pair.lang) >= LONG_WORD)
    return long or (Span(words[0].start, words[-1].end),)
