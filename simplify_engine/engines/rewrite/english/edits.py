"""What an English rule gives back, and what the rules ask of a parse."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from simplify_engine.engines.rewrite.passage import Unsure, require
from simplify_engine.tables import read_table
from simplify_engine.text.spans import Span, replace_spans

if TYPE_CHECKING:
    from spacy.tokens import Token

CAPITAL = "\ufdd0"
"""Asks for a capital on what follows, whichever rule writes that. Unicode keeps it out of real text."""
FINITE = ("VBD", "VBZ", "VBP", "MD")
_PERSONAL = ("i", "you", "he", "she", "it", "we", "they")


@dataclass(frozen=True)
class Edit:
    rule: str
    """Its name in data/en/rewrite/rules.tsv."""
    changes: tuple[tuple[Span, str], ...]
    cut: int | None = None
    """The token at which it starts a new sentence."""

    @property
    def span(self) -> Span:
        return Span(min(span.start for span, _new in self.changes), max(span.end for span, _new in self.changes))

    @property
    def key(self) -> str:
        return f"{self.rule}:{self.span.start}"

    def replacement(self, source: str) -> str:
        edited = replace_spans(source[: self.span.end], self.changes)
        return edited[self.span.start :].replace(CAPITAL, "")


Rule = Callable[["Token"], Edit]
"""Is given each token in turn. Raises Unsure to leave it alone."""


@cache
def listed(name: str) -> frozenset[str]:
    return next(frozenset(row["words"].split()) for row in read_table("en/rewrite/words.tsv") if row["list"] == name)


def end_of(token: Token) -> int:
    return token.idx + len(token)


def near(token: Token, distance: int) -> Token:
    require(0 <= token.i + distance < len(token.doc))
    return token.nbor(distance)


def dependents(head: Token, *relations: str) -> list[Token]:
    return [child for child in head.children if child.dep_ in relations]


def subject_of(verb: Token) -> Token:
    """Its own, or the one that it shares with the verb before it."""
    if own := dependents(verb, "nsubj", "nsubjpass", "expl"):
        return own[0]
    require(verb.dep_ == "conj")
    return subject_of(verb.head)


def finite_of(verb: Token) -> Token:
    first = min([*dependents(verb, "aux", "auxpass"), verb], key=lambda token: token.i)
    require(first.tag_ in FINITE or (first == verb and verb.tag_ == "VBN" and verb.dep_ == "ROOT"))
    return first


def is_main(verb: Token) -> bool:
    return verb.pos_ in ("VERB", "AUX") and (verb.dep_ == "ROOT" or (verb.dep_ == "conj" and is_main(verb.head)))


def main_verb(token: Token) -> Token:
    for ancestor in token.ancestors:
        if is_main(ancestor):
            return ancestor
    raise Unsure


def is_past(verb: Token) -> bool:
    return finite_of(verb).tag_ in ("VBD", "VBN")


def is_plural(noun: Token) -> bool:
    joined = any(word.lower_ == "and" for word in dependents(noun, "cc"))
    return joined or noun.tag_ in ("NNS", "NNPS") or noun.lower_ in ("they", "we", "you", "these", "those")


def be(plural: bool, past: bool) -> str:
    return (("is", "are"), ("was", "were"))[past][plural]


def again(noun: Token, plural: bool | None = None) -> str:
    """How a new sentence names it. A person is named again, since a name does not tell "he" from "she"."""
    if noun.lower_ in (*_PERSONAL, "this", "these"):
        return noun.text if noun.i and noun.text == "I" else noun.lower_
    require(noun.pos_ in ("NOUN", "PROPN") and noun.lower_ not in listed("unsure"))
    require(not any(word.lower_ in listed("unsure") for word in noun.lefts))
    if is_plural(noun) if plural is None else plural:
        return "they"
    if names := [word for word in dependents(noun, "appos") if word.ent_type_ == "PERSON"]:
        return name_of(names[0])
    if noun.pos_ == "PROPN" and noun.ent_type_ in ("PERSON", ""):
        return name_of(noun)
    return f"the {noun.lower_}" if noun.lemma_.lower() in listed("person") else "it"


def name_of(noun: Token) -> str:
    first = min([*dependents(noun, "compound", "det"), noun], key=lambda token: token.i)
    require(noun.i - first.i < 4)
    return noun.doc[first.i : noun.i + 1].text
