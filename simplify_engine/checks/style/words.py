"""Hard words: those in the lexicon, and rare ones that it does not list."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from simplify_engine.checks.findings import Finding, Pair, Severity
from simplify_engine.checks.style.advice import advice, span_of
from simplify_engine.checks.style.familiarity import is_familiar
from simplify_engine.i18n import gettext as _
from simplify_engine.lexicon import HardWord
from simplify_engine.lexicon.protection import protected
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_MOST_ALTERNATIVES = 3
_DUTCH_WORD = re.compile("[A-Za-z][a-zà-öø-ÿ]{4,39}")
_UNLIKE_A_NAME = re.compile("(?:[elr]ing|tie|heid|teit|isch|lijk|eerd|aal|ale|air|ief|ieve|ieke?)e?$")
"""The tagger misses many a name that opens a sentence, so a word with a capital must end as common words do."""
_EXPLAINED_AFTER = re.compile(
    r"[’”'\"]?(?: \((?=[a-z])|[.:,]? (?:D(?:at|it) (?:is|zijn)\b|(?:[Dd](?:at|it) )?(?:betekent|wil zeggen|houdt in)))"
)
_EXPLAINED_BEFORE = re.compile(r"\b(?:heet|noemen w(?:e|ij)(?: d[ai]t)?) (?:(?:de|het|een) )?[‘“'\"]?$")


def listed_words(text: str, hard_words: Sequence[HardWord]) -> Iterator[Finding]:
    for word in hard_words:
        if not is_explained(text, word.span):
            yield advice("hard_word", _what_to_do(word.span.of(text), word), word.span)


def _what_to_do(written: str, word: HardWord) -> str:
    if word.alternatives and not word.legal:
        *others, last = (_("'{word}'").format(word=other) for other in word.alternatives[:_MOST_ALTERNATIVES])
        choice = _("{others} or {last}").format(others=", ".join(others), last=last) if others else last
        return _("'{word}' is hard: write {alternatives}.").format(word=written, alternatives=choice)
    if not word.explanation:
        return _("'{word}' is hard: leave it out or say it more simply.").format(word=written)
    if word.legal:
        message = _("'{word}' is a legal term: keep it and explain it, as in '{explanation}'")
    else:
        message = _("'{word}' is hard: explain it, as in '{explanation}'")
    return message.format(word=written, explanation=word.explanation)


def rare_words(doc: Doc) -> Iterator[Finding]:
    rare = [token for token in doc if _is_rare(token)]
    literal = protected(doc) if rare else []
    for token in rare:
        span = span_of(token)
        if not any(span.overlaps(other) for other in literal) and not is_explained(doc.text, span):
            message = _("Many readers do not know '{word}': choose a more common word, or explain it.")
            yield advice("hard_word", message.format(word=token.text), span)


def _is_rare(token: Token) -> bool:
    if not _DUTCH_WORD.fullmatch(token.text):
        return False
    if token.is_title and (token.pos_ == "PROPN" or token.ent_type_ or not _UNLIKE_A_NAME.search(token.text)):
        return False
    return not is_familiar(token.lower_)


def is_explained(text: str, span: Span) -> bool:
    return bool(_EXPLAINED_AFTER.match(text, span.end) or _EXPLAINED_BEFORE.search(text[: span.start][-30:]))


def lost_legal_terms(pair: Pair, in_source: Sequence[HardWord], in_draft: Sequence[HardWord]) -> Iterator[Finding]:
    """A citizen needs the term itself to ask for her right, or to look it up."""
    mentioned = {word.explanation for word in in_draft if word.legal}
    written = " ".join(other.draft for other in (pair, *pair.neighbours)).lower()
    for word in in_source:
        term = word.span.of(pair.source)
        if word.legal and word.explanation not in mentioned and not _has_stem_of(term.lower(), written):
            mentioned.add(word.explanation)
            message = _("The legal term '{word}' is gone: put it back and explain it.").format(word=term)
            yield Finding("style", "legal_term", Severity.ADVICE, message, source_spans=(word.span,))


def _has_stem_of(term: str, text: str) -> bool:
    """Bezwaar will do for bezwaarschrift, and a compound for the term in it."""
    return term in text or any(term.startswith(word) for word in re.findall(r"\w{6,}", text) if " " not in term)
