"""The parts of a sentence that change from one letter to the next: facts, names, and the titles before names."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, cast

from simplify_engine.engines.memory.index import comparable
from simplify_engine.engines.telling_words import word_classes
from simplify_engine.text.facts import find_facts
from simplify_engine.text.names import NameKind, find_names
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import any_of, blanked, opens_sentence
from simplify_engine.text.spans import Span, replace_spans

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

NAME, LAW, TITLE = "name", "law", "title"

_RARE = 3.0
"""Zipf frequency: once in a million words."""


@dataclass(frozen=True)
class Slot:
    kind: str
    value: Hashable
    span: Span
    text: str
    loose: bool = False
    """Perhaps only a manner of speaking."""

    def same_as(self, other: Slot) -> bool:
        return (self.kind, self.value) == (other.kind, other.value)


def slots_of(doc: Doc) -> list[Slot]:
    """In reading order and not overlapping."""
    text, lang = doc.text, cast(Lang, doc.lang_)
    slots = [Slot(fact.kind, fact.value, fact.span, fact.span.of(text), fact.loose) for fact in find_facts(text, lang)]
    titles = word_classes("title", lang)
    for match in _title(lang).finditer(masked(text, slots)):
        slots.append(Slot(TITLE, titles[match[1].lower()], Span(*match.span()), match[0]))
    known = find_names(doc)
    laws = [name.span for name in known if name.kind is NameKind.LAW]
    likely = [Span(word.idx, word.idx + len(word)) for word in doc if _may_be_name(word)]
    for span in _names(masked(text, slots), lang, slots, [*likely, *(name.span for name in known)]):
        slots.append(
            Slot(LAW if any(map(span.overlaps, laws)) else NAME, comparable(span.of(text)), span, span.of(text))
        )
    return sorted(slots, key=lambda slot: slot.span)


def masked(text: str, slots: Iterable[Slot]) -> str:
    return blanked(text, (slot.span for slot in slots))


def wording(text: str, slots: Sequence[Slot]) -> list[str]:
    """The words and marks of a sentence, with a blank for each slot."""
    return re.findall(r"\w+|\S", comparable(replace_spans(text, [(slot.span, "\0") for slot in slots])))


def _may_be_name(word: Token) -> bool:
    """More generous than the name finder. "Zwolse" gives a place away as surely as its name does."""
    from wordfreq import zipf_frequency

    if word.pos_ == "ADJ":
        return word.ent_type_ in ("NORP", "GPE")
    if not word.dep_.startswith("nsubj") or not word.is_title:
        return False
    rare = zipf_frequency(word.text, word.lang_) < _RARE and not word.lower_.endswith("en")
    return rare or word.pos_ == "PROPN" or word.ent_type_ == "PERSON"


def _names(text: str, lang: Lang, others: Sequence[Slot], known: Sequence[Span]) -> Iterator[Span]:
    """By their capitals, which read the same in every letter. The name finder only settles a sentence's first word."""
    titles = [slot.span.end + 1 for slot in others if slot.kind == TITLE]
    position = 0
    while match := _name(lang).search(text, position):
        first = Span(*match.span("first"))
        start = match.start() if match.start() in titles else first.start
        unnamed = first.of(text)[1:].islower() or first.of(text) in ("U", "A")
        unnamed = unnamed and start not in titles and not any(map(first.overlaps, known))
        if (unnamed and opens_sentence(text, start)) or first.of(text).lower() in word_classes("no name", lang):
            position = first.end
        else:
            position = match.end()
            yield Span(start, position)


@cache
def _title(lang: Lang) -> re.Pattern[str]:
    titles = word_classes("title", lang)
    return re.compile(rf"\b(?:de\s(?=heer))?({any_of(titles)})(?!\w)", re.IGNORECASE)


@cache
def _name(lang: Lang) -> re.Pattern[str]:
    """Particles count inside a name (Jan de Vries), and before one if a title precedes them (mevrouw de Vries)."""
    word = r"(?:(?:[A-Z]\.)+(?![a-z])|(?:['’]s-|[a-z]*)[A-ZÀ-ÖØ-ÞĆČĞİŁŞŠŽ]\w*(?:[-'’]\w+)*)"
    particles = r"(?:(?:van\s)?(?:de|der|den|ter|ten|het|['’]t|el|al)\s|van\s)" if lang == "nl" else "(?!)"
    return re.compile(rf"(?<!\w){particles}?(?P<first>{word})(?:\s?{particles}?\b{word})*")
