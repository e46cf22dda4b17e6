"""Finding a glossary's terms in a sentence, in any of their forms. The work does not grow with the glossary."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from simplify_engine.glossary import notation
from simplify_engine.glossary.wordings import as_verb, is_noun, possible_plurals, spelt_as_verb
from simplify_engine.knowledge import Term
from simplify_engine.lexicon import clauses
from simplify_engine.lexicon.entries import Entry
from simplify_engine.lexicon.finding import MOST_WORDS
from simplify_engine.lexicon.finding_verbs import gather
from simplify_engine.lexicon.finding_words import fits_word_class
from simplify_engine.lexicon.matches import Match, WordMatch
from simplify_engine.lexicon.protection import protected
from simplify_engine.lexicon.wordings import Noun, Phrase, Wording
from simplify_engine.text.adjectives import inflect_adjective
from simplify_engine.text.phrases import folded
from simplify_engine.text.spans import Span
from simplify_engine.text.verbs import Form

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_SHORTEST_IN_COMPOUND = 5


@dataclass(frozen=True)
class Mention:
    term: Term
    match: Match
    """Its entry has only the term itself. A word match is marked if it is not spelt as the term is."""

    @property
    def spans(self) -> list[Span]:
        """Of each word, since those of a verb may stand apart."""
        return [Span(word.idx, word.idx + len(word)) for word in self.match.words]


class _Spellings:
    """Generous, since a form that does not exist is never met."""

    def __init__(self, cell: str) -> None:
        self.written = notation.read(cell)
        self.words = notation.WORD.findall(folded(self.written.words))
        self.forms = [_forms(word) for word in self.words]
        if self.written.plural:
            self.forms[-1].add(folded(self.written.plural))
        self.verb = spelt_as_verb(self.written) if self.words else None
        stems = {self.verb.form(form) for form in Form} if self.verb else set()
        self.joined = {self.verb.particle + stem for stem in stems} if self.verb else set()
        self.verb_forms = stems | self.joined

    def stand_in(self, words: set[str]) -> bool:
        """In any order, and also as part of a compound."""
        if self.verb and (words & self.joined or (words & self.verb_forms and self.verb.particle in words)):
            return words.issuperset(self.verb.fixed.split())
        return all(
            words & forms or (len(word) >= _SHORTEST_IN_COMPOUND and any(word in other for other in words))
            for word, forms in zip(self.words, self.forms, strict=True)
        )


_spellings = lru_cache(maxsize=50_000)(_Spellings)


def _forms(word: str) -> set[str]:
    if not word[-1].isalpha():
        return {word}
    return {word, inflect_adjective(word), *possible_plurals(word)}


def _words_of(text: str) -> set[str]:
    words = notation.WORD.findall(folded(text))
    return {*words, *(part for word in words for part in re.split("[-/]", word))}


def bare_entry(hard: Wording) -> Entry:
    return Entry(hard, safe=(), offered=(), hints=(), conditions=(), explanation="", legal=False, example="")


class Glossary:
    def __init__(self, terms: Sequence[Term], sender: str = "") -> None:
        self.sender = sender
        # Of two entries for one word the first counts.
        self._terms = {key: term for term in reversed(terms) if (key := notation.key(term.word))}

    def __bool__(self) -> bool:
        return bool(self._terms)

    def term_for(self, words: str) -> Term | None:
        return self._terms.get(notation.key(words))

    def favours(self, words: str) -> bool:
        """Whether the house prefers these words to some others, and has nothing better for them."""
        return folded(words) in self._favoured and not self.term_for(words)

    def mentions(self, doc: Doc) -> list[Mention]:
        """In the order of the sentence. No two share a word, and a longer term goes before a word in it."""
        found = [*self._verbs(doc), *self._words(doc)] if self else []
        # A quotation or a law's title keeps its words whatever the house prefers.
        literal = protected(doc) if any(mention.term.preferred for mention in found) else []
        kept: list[Mention] = []
        taken: set[Token] = set()
        for mention in sorted(found, key=lambda mention: -len(mention.match.words)):
            if taken.isdisjoint(mention.match.words) and not (mention.term.preferred and _is_quoted(mention, literal)):
                kept.append(mention)
                taken.update(mention.match.words)
        return sorted(kept, key=lambda mention: mention.match.span)

    def terms_in(self, text: str) -> list[Term]:
        """Without a parse, and so generously."""
        in_order = notation.WORD.findall(folded(text)) if self else []
        terms = dict.fromkeys(term for word in in_order for index in self._indexes for term in index.get(word, ()))
        words = _words_of(text) if terms else set()
        return [term for term in terms if _spellings(term.word).stand_in(words)]

    def stands_in(self, words: str, text: str) -> bool:
        return _spellings(words).stand_in(_words_of(text))

    def is_lost(self, old: str, new: str) -> bool:
        """Whether a word to leave alone stands in the old text and not in the new."""
        return any(not term.preferred and not self.stands_in(term.word, new) for term in self.terms_in(old))

    @cached_property
    def _indexes(self) -> tuple[dict[str, list[Term]], dict[str, list[Term]]]:
        """By the forms of the first word, and by those of the verb."""
        by_first, by_verb = defaultdict(list), defaultdict(list)
        for term in self._terms.values():
            spelt = _spellings(term.word)
            for form in spelt.forms[0]:
                by_first[form].append(term)
            for form in spelt.verb_forms:
                by_verb[form].append(term)
        return dict(by_first), dict(by_verb)

    @cached_property
    def _favoured(self) -> set[str]:
        cells = {term.preferred for term in self._terms.values()}
        labels = {folded(option.words) for cell in cells for option in notation.options(cell)}
        return {form for label in labels for form in _forms(label)}

    def _verbs(self, doc: Doc) -> Iterator[Mention]:
        if doc.lang_ != "nl" or len(doc) > MOST_WORDS:
            return
        present = {token.lower_ for token in doc}
        for token in doc:
            for term in self._indexes[1].get(token.lower_, ()):
                verb = _spellings(term.word).verb
                is_verb = clauses.is_verb(token) or clauses.is_nominalised(token)
                if verb and is_verb and present.issuperset(verb.fixed.split()) and _may_be_verb(term):
                    match = gather(bare_entry(verb), verb, token)
                    yield from [Mention(term, match)] if match else []

    def _words(self, doc: Doc) -> Iterator[Mention]:
        words = list(notation.WORD.finditer(folded(doc.text)))
        for at, first in enumerate(words):
            for term in self._indexes[0].get(first[0], ()):
                spelt = _spellings(term.word)
                here = words[at : at + len(spelt.words)]
                if len(here) < len(spelt.words) or not all(map(set.__contains__, spelt.forms, (w[0] for w in here))):
                    continue
                tokens = tuple(doc.char_span(first.start(), here[-1].end(), alignment_mode="expand") or ())
                inflected = [word[0] for word in here] != spelt.words
                if tokens and _is_meant(term, tokens, inflected):
                    yield Mention(term, WordMatch(bare_entry(Phrase(spelt.written.words)), tokens, inflected))


def _may_be_verb(term: Term) -> bool:
    """Not so the gronden of "gronden, liever redenen"."""
    if not term.preferred or " " in term.word:
        return True
    return any(as_verb(option) or not is_noun(option) for option in map(_lower, notation.options(term.preferred)))


def _lower(written: notation.Written) -> notation.Written:
    return written._replace(words=written.words.lower())


def _is_meant(term: Term, tokens: tuple[Token, ...], inflected: bool) -> bool:
    """Tells a term from a word that is only spelt like it: ALS from als, "het plan" from "wij plannen"."""
    spelt, last = _spellings(term.word), tokens[-1]
    if spelt.written.words.isupper() and not term.preferred and len(spelt.written.words) <= 4:
        return last.text.startswith(spelt.written.words.split()[-1])
    if len(tokens) > 1:
        return True
    if last.doc.lang_ != "nl":
        return not inflected or last.pos_ in ("NOUN", "PROPN")
    if term.preferred and spelt.verb and as_verb(_lower(spelt.written)) and _may_be_verb(term):
        return False
    if spelt.written.article or any(is_noun(_lower(option)) for option in notation.options(term.preferred)[:1]):
        return serves_as_noun(last)
    return not inflected or serves_as_noun(last) or (last.lower_.endswith("e") and not clauses.is_finite(last))


def serves_as_noun(word: Token) -> bool:
    """The tagger takes "de pas" for an adverb, and the verb of "wij plannen" for a noun."""
    if word.i == 1 and word.nbor(-1).lower_ in ("wij", "we"):
        return False
    return word.pos_ == "PROPN" or fits_word_class(bare_entry(Noun(False, word.text, None)), word)


def _is_quoted(mention: Mention, literal: Sequence[Span]) -> bool:
    """A term that is itself a name or an abbreviation is protected only for that reason."""
    own, word = mention.match.span, mention.term.word
    is_typed_so = not mention.match.entry.hard.label.isalpha() or own.of(mention.match.words[0].doc.text) in word
    around = [span for span in literal if not (is_typed_so and own.start <= span.start and span.end <= own.end)]
    return any(span.overlaps(other) for span in mention.spans for other in around)
