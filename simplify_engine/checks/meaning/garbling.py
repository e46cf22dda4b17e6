"""What a failing engine does: it loops, writes what is no sentence, or answers in another language."""

import re
from collections import Counter
from collections.abc import Iterator

from simplify_engine.checks.findings import Finding, Pair, Severity
from simplify_engine.checks.meaning.reading import cue_pattern
from simplify_engine.checks.stems import function_words
from simplify_engine.i18n import gettext as _
from simplify_engine.text.phrases import folded
from simplify_engine.text.spans import Span

_LANGUAGES = ("nl", "en", "de", "fr", "es")
_LONGEST_LOOP = 20


def loops(pair: Pair) -> Iterator[Finding]:
    if (span := _loop(pair.draft)) and not _loop(pair.source):
        yield Finding("meaning", "loop", Severity.WARNING, _("The new text repeats itself."), (), (span,))


def _loop(text: str) -> Span | None:
    """Three or more words twice in a row, or fewer three times."""
    matches = list(re.finditer(r"[^\W\d]+|\d[\d ]*", folded(text)))
    words = [match.group() for match in matches]
    for length in range(1, min(_LONGEST_LOOP, len(words) // 2) + 1):
        run, needed = 0, length if length > 3 else 2 * length
        for index in range(length, len(words)):
            run = run + 1 if words[index] == words[index - length] else 0
            if run == needed:
                return Span(matches[index - run + 1].start(), matches[index].end())
    return None


def gibberish(pair: Pair) -> Iterator[Finding]:
    """Words in an order that the language does not have, as "de het", and what a model writes for a lost word."""
    source = folded(pair.source)
    for match in cue_pattern(pair.lang, "gibberish").finditer(folded(pair.draft)):
        if match.group() not in source:
            span = Span(*match.span())
            message = _("The new text has '{new}', which is not a correct sentence.").format(new=span.of(pair.draft))
            yield Finding("meaning", "gibberish", Severity.WARNING, message, (), (span,))
            return


def wrong_language(pair: Pair) -> Iterator[Finding]:
    if _is_foreign(pair.draft, pair.lang) and not _is_foreign(pair.source, pair.lang):
        message = _("The new text is wholly or partly in another language.")
        yield Finding("meaning", "language", Severity.WARNING, message, (), (Span(0, len(pair.draft)),))


def _is_foreign(text: str, lang: str) -> bool:
    for sentence in re.split(r"[.?!:] ", folded(text)):
        words = re.findall(r"[^\W\d_]+", sentence)
        if sum(max(word) > "\u036f" and len(word) > 2 for word in words) > len(words) / 3:
            return True
        own = sum(word in function_words(lang) for word in words)
        others = Counter(
            other for word in set(words) - function_words(lang) for other in _LANGUAGES if word in function_words(other)
        )
        if max(others.values(), default=0) >= max(2, own):
            return True
    return False
