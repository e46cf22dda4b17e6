"""The four things that LiNT-II counts in a parse."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import accumulate
from typing import TYPE_CHECKING

from simplify_engine.models.catalogue import LINT_WORDS
from simplify_engine.models.lint_words import LintWord, look_up
from simplify_engine.text.parsing import parse_all

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

Words = Mapping[str, LintWord]

_NOUNS = ("NOUN", "PROPN")
_NAME_TYPES = {"PERSON": "concrete", "GPE": "concrete", "ORG": "abstract"}


@dataclass(frozen=True)
class LintFeatures:
    """Four totals, each with the count that it is averaged over, so that a letter is the sum of its sentences.

    `as_json()` stores it, and `LintFeatures(**stored)` brings it back.
    """

    frequency: float = 0.0
    """Zipf frequencies of the content words, names apart."""
    rated_words: int = 0
    longest_link: int = 0
    """The most words that stand between a word and its head."""
    linked_sentences: int = 0
    density: float = 0.0
    """Content words per clause."""
    full_sentences: int = 0
    concrete_nouns: int = 0
    nouns: int = 0

    def __add__(self, other: LintFeatures) -> LintFeatures:
        return LintFeatures(**{name: total + getattr(other, name) for name, total in vars(self).items()})

    def as_json(self) -> dict[str, float]:
        return asdict(self)


def lint_features(texts: Sequence[str]) -> list[LintFeatures]:
    """For each text, which is a sentence or the few sentences that it was rewritten into."""
    # The tagger takes extra white space for a word, and fails on what UTF-8 cannot hold.
    docs = parse_all([" ".join(text.split()) for text in texts])
    forms = (form for doc in docs for token in doc for form in (token.lower_, token.lemma_.lower()))
    words = look_up(LINT_WORDS.path(), forms)
    return [sum((_features(sentence, words) for sentence in doc.sents), LintFeatures()) for doc in docs]


def _features(sentence: Span, words: Words) -> LintFeatures:
    content = [token for token in sentence if _is_content_word(token, words)]
    frequencies = [frequency for token in content if (frequency := _frequency(token, words)) is not None]
    noun_types = [noun_type for token in sentence if (noun_type := _noun_type(token, words))]
    clauses = sum(token.tag_.startswith("WW|pv") for token in sentence)
    links = _link_lengths(sentence)
    return LintFeatures(
        frequency=sum(frequencies),
        rated_words=len(frequencies),
        longest_link=max(links) if len(links) > 1 else 0,
        linked_sentences=int(len(links) > 1),
        density=len(content) / clauses if clauses else 0.0,
        full_sentences=int(clauses > 0),
        concrete_nouns=noun_types.count("concrete"),
        nouns=len(noun_types),
    )


def _is_content_word(token: Token, words: Words) -> bool:
    if token.tag_.startswith("TW") or token.dep_ == "cop":
        return False
    return token.pos_ in (*_NOUNS, "VERB", "ADJ") or words[token.lower_].manner_adverb


def _frequency(token: Token, words: Words) -> float | None:
    word = words[token.lower_]
    if token.pos_ == "PROPN" or word.skipped or words[token.lemma_.lower()].skipped:
        return None
    return word.frequency_as_noun if token.pos_ == "NOUN" else word.frequency


def _noun_type(token: Token, words: Words) -> str | None:
    word = words[token.lower_]
    if token.pos_ in _NOUNS:
        return word.noun_type or words[token.lemma_.lower()].noun_type or _NAME_TYPES.get(token.ent_type_)
    return "concrete" if word.unit and token.tag_.startswith("SPEC") else None


def _link_lengths(sentence: Span) -> list[int]:
    """For each word, how many words stand between it and its farthest head."""
    words_before = [0, *accumulate(token.dep_ != "punct" for token in sentence)]

    def between(token: Token, head: Token) -> int:
        first, last = sorted((token.i - sentence.start, head.i - sentence.start))
        return max(0, words_before[last] - words_before[first] - 1)

    return [
        0 if token.dep_ == "punct" else max(between(token, head) for head in _heads(token))
        for token in sentence
        if not token.is_punct
    ]


def _heads(token: Token) -> list[Token]:
    """Every member of a list has the head of the first, and a subject belongs to each verb of a list."""
    while token.dep_ == "conj" and token.head != token:
        token = token.head
    return [token.head, *token.head.conjuncts] if token.dep_ == "nsubj" else [token.head]
