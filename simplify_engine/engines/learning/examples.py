"""Which edits are worth learning: those that stand by themselves and say nothing about one case."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, cast

from simplify_engine.engines.learning.revisions import WORD, Edit, Phrase, Revision, phrase_of
from simplify_engine.engines.learning.roles import (
    Role,
    gender_of,
    partner_of,
    pattern_of,
    role_of,
    shown_gender,
    ties_of,
)
from simplify_engine.engines.telling_words import classes_among
from simplify_engine.lexicon.protection import protected
from simplify_engine.models.masked import Filling, fit
from simplify_engine.text.facts import find_facts
from simplify_engine.text.names import find_names
from simplify_engine.text.nouns import NounClass
from simplify_engine.text.parsing import Lang, parse_all
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token
    from spacy.tokens import Span as Words

EVERYDAY = 5.7
"""Zipf frequency. Words this common have many uses, so they only change beside the word that editors saw them with."""
_STEM = 5


@dataclass(frozen=True)
class Rewording:
    """Other words in one place of a text."""

    text: str
    span: Span
    replacement: str
    lang: str

    @cached_property
    def surprise(self) -> float:
        """How much less the masked language model expects the replacement than the words that are there."""
        before, there, after = self.text[: self.span.start], self.span.of(self.text), self.text[self.span.end :]
        old, new = fit([Filling(before, words, after) for words in (there, self.replacement)], self.lang)
        return old - new


@dataclass(frozen=True)
class Example:
    """One edit, with what must be the same wherever it is repeated."""

    replacement: str
    role: Role
    pattern: frozenset[str] = frozenset()
    partner: str = ""
    partner_changed: bool = False
    gender: NounClass = NounClass.DE
    """Of the new noun."""
    sure_of_gender: bool = False
    rewording: Rewording | None = None


def may_replace(old: Phrase, new: Phrase, lang: Lang) -> bool:
    """Whether the words themselves allow it, in whatever sentence."""
    if any(character.isdigit() for word in (*old, *new) for character in word):
        return False
    if any(classes_among((*old, *new), group, lang) for group in ("fixed", "person", "title")):
        return False
    if classes_among(set(old) ^ set(new), "personal", lang) or classes_among(set(old) - set(new), "placeholder", lang):
        return False
    return classes_among(old, "sense", lang) == classes_among(new, "sense", lang)


def frequency(phrase: Phrase, lang: Lang) -> float:
    """Of its rarest word, on the Zipf scale."""
    from wordfreq import zipf_frequency

    return min((zipf_frequency(word, lang) for word in phrase if word[0].isalpha()), default=9.0)


def may_be_a_detail(old: Phrase, new: Phrase, lang: Lang) -> bool:
    """A rarer noun with no likeness to the old one may say what the thing was in that one letter."""
    likeness = SequenceMatcher(None, "".join(old), "".join(new)).find_longest_match().size
    return frequency(new, lang) < frequency(old, lang) - 0.5 and likeness < _STEM


def untouchable(doc: Doc) -> list[Span]:
    """Facts, names, quotations and fields."""
    return [
        *(fact.span for fact in find_facts(doc.text, cast(Lang, doc.lang_))),
        *(name.span for name in find_names(doc)),
        *protected(doc),
    ]


def ordinary_words(doc: Doc, span: Span, fenced: Sequence[Span]) -> Words | None:
    return None if any(map(span.overlaps, fenced)) else doc.char_span(*span)


class Swap(NamedTuple):
    old: Words
    new: Words | None
    """None if the words were left out."""
    role: Role


def swap_of(revision: Revision, edit: Edit, lang: Lang) -> Swap | None:
    """None if the edit is half of a larger change, or if its two sides do not play the same part."""
    source, simple = parse_all([revision.pair.source, revision.pair.simple], lang)
    old_span, new_span = revision.spans(edit)
    old = ordinary_words(source, old_span, untouchable(source))
    if old is None or (role := role_of(old)) is None:
        return None
    lost = {at for other in revision.edits for at in range(other.start, other.end)}
    gained = {at for other in revision.edits for at in range(other.new_start, other.new_end)}
    if any(_position(tie) in lost for tie in ties_of(old)):
        return None
    if edit.new_start == edit.new_end:
        droppable = role.part == "label" or (role.part == "adverb" and old.root.pos_ == "ADV")
        return Swap(old, None, role) if droppable else None
    new = ordinary_words(simple, new_span, untouchable(simple))
    if new is None or role_of(new) != role or any(_position(tie) in gained for tie in ties_of(new)):
        return None
    if role.part == "noun" and new[-1].lower_ in set(revision.old) - set(phrase_of(old.text)):
        return None  # The editor repeated a word from that sentence to say what was meant.
    return Swap(old, new, role)


def example_of(revision: Revision, edit: Edit, lang: Lang) -> Example | None:
    if (swap := swap_of(revision, edit, lang)) is None:
        return None
    old, new, role = swap
    if new is None:
        return Example("", role)
    partner = partner_of(old)
    return Example(
        replacement=new.text.lower(),
        role=role,
        pattern=pattern_of(old),
        partner=partner.lemma_.lower() if partner else "",
        partner_changed=partner is not None and any(e.start <= _position(partner) < e.end for e in revision.edits),
        gender=gender_of(new[-1]),
        rewording=Rewording(old.doc.text, Span(old.start_char, old.end_char), new.text, lang),
        sure_of_gender=shown_gender(new[-1]) is not None,
    )


def _position(token: Token) -> int:
    """Counted as a revision counts words, which is not quite as the parser does."""
    return len(WORD.findall(token.doc.text[: token.idx + 1])) - 1
