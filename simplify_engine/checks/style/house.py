"""Advice from the house's glossary. It goes before the lexicon's."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from simplify_engine.checks.findings import Finding
from simplify_engine.checks.style.advice import advice
from simplify_engine.checks.style.words import is_explained
from simplify_engine.glossary import Glossary
from simplify_engine.glossary.sender import other_senders
from simplify_engine.glossary.steering import HouseEntry, house_matches
from simplify_engine.i18n import gettext as _
from simplify_engine.lexicon import HardWord
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc


class Words:
    """A text's hard words: those on which the glossary has its say, and those left to the lexicon."""

    def __init__(self, doc: Doc, glossary: Glossary) -> None:
        self.doc, self.glossary = doc, glossary
        matches = house_matches(glossary, doc)
        self.listed = [HardWord.of(match) for match in matches if not isinstance(match.entry, HouseEntry)]
        own = {word for match in matches if isinstance(match.entry, HouseEntry) for word in match.words}
        self.mentions = [each for each in glossary.mentions(doc) if own.issuperset(each.match.words)] if own else []

    def advice(self) -> Iterator[Finding]:
        for mention in self.mentions:
            term, span = mention.term, mention.match.span
            word = span.of(self.doc.text)
            if term.preferred:
                message = _("The glossary prefers '{preferred}' to '{word}'.")
                yield advice("hard_word", message.format(word=word, preferred=term.preferred), span)
            elif term.explanation and not is_explained(self.doc.text, span):
                message = _("'{word}' is a legal term: keep it and explain it, as in '{explanation}'")
                yield advice("legal_term", message.format(word=word, explanation=term.explanation), span)
        if spans := other_senders(self.doc, self.glossary.sender):
            message = _("The house style is '{preferred}', not '{word}'.")
            word = spans[0].of(self.doc.text).lower()
            yield advice("sender", message.format(preferred=self.glossary.sender, word=word), *spans)

    def unsettled(self, findings: Iterable[Finding]) -> Iterator[Finding]:
        """Those that are not about a word that the house chose to keep or to use."""
        return (finding for finding in findings if not all(map(self._is_settled, finding.draft_spans)))

    def _is_settled(self, span: Span) -> bool:
        own = (mention.match.span for mention in self.mentions)
        is_term = any(other.start <= span.start and span.end <= other.end for other in own)
        return is_term or self.glossary.favours(span.of(self.doc.text))
