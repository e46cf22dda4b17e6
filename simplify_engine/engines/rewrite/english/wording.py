"""Stiff words and phrases that have one plain equivalent, listed in data/en/rewrite/phrases.tsv."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from simplify_engine.engines.rewrite.english.edits import CAPITAL, Edit, end_of, near
from simplify_engine.engines.rewrite.passage import Unsure, require
from simplify_engine.substitution.forms import Slot, in_form
from simplify_engine.tables import read_table
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Token

_TAKES_AN = re.compile(r"(?!u[sn][aeiu]|eu|on[ec])[aeiou]|hour|honest")


class Phrase(NamedTuple):
    hard: list[str]
    plain: str
    word_class: str
    before: re.Pattern[str]
    after: re.Pattern[str]


@cache
def phrases() -> dict[str, list[Phrase]]:
    """By first word, the longest first."""
    found = defaultdict(list)
    for row in read_table("en/rewrite/phrases.tsv"):
        before, after = re.compile(f"(?:{row['before']})$"), re.compile(row["after"])
        for hard in row["hard"].split("|"):
            found[hard.split()[0]].append(Phrase(hard.split(), row["plain"], row["class"], before, after))
    return {word: sorted(own, key=lambda phrase: -len(phrase.hard)) for word, own in found.items()}


def plain_words(first: Token) -> Edit:
    text = first.doc.text.lower()
    for phrase in (*phrases().get(first.lower_, ()), *phrases().get(first.lemma_.lower(), ())):
        words = first.doc[first.i : first.i + len(phrase.hard)]
        if (
            [word.lower_ for word in words[1:]] == phrase.hard[1:]
            and _is_form_of(first, phrase)
            and phrase.before.search(text[: first.idx])
            and phrase.after.match(text, end_of(words[-1]))
        ):
            inflects = phrase.word_class in ("VERB", "NOUN") and first.lower_ != phrase.hard[0]
            tag = "VBN" if first.tag_ == "VBD" and first.dep_ in ("acl", "amod") else first.tag_
            return _replaced(first, words[-1], in_form(phrase.plain, Slot("en", tag)) if inflects else phrase.plain)
    raise Unsure


def bare_relative(pronoun: Token) -> Edit:
    """In "a form that was sent by post", two words can go."""
    require(pronoun.lower_ in ("that", "which") and near(pronoun, -1).pos_ == "NOUN")
    verb = near(pronoun, 2)
    require(near(pronoun, 1).lower_ in ("is", "are", "was", "were") and verb.tag_ == "VBN" and verb.dep_ == "relcl")
    require(near(verb, 1).pos_ == "ADP" and not verb.conjuncts)
    return Edit("bare_relative", ((Span(pronoun.idx, verb.idx), ""),))


def _is_form_of(word: Token, phrase: Phrase) -> bool:
    if phrase.word_class not in ("VERB", "NOUN"):
        return word.lower_ == phrase.hard[0] and phrase.word_class in ("", word.pos_)
    # A "residence permit" is no "home permit", and "the assisted person" no "helped person".
    is_in_term = word.dep_ in ("compound", "amod") or any(each.dep_ in ("compound", "prt") for each in word.children)
    return word.pos_ == phrase.word_class and word.lemma_.lower() == phrase.hard[0] and not is_in_term


def _replaced(first: Token, last: Token, plain: str) -> Edit:
    text, start, end = first.doc.text, first.idx, end_of(last)
    require("-" not in (text[start - 1 : start], text[end : end + 1]))
    if not plain:
        following = near(last, 1)
        require(following.is_alpha or following.like_num)
        plain, end = following.text, end_of(following)
    if first.i and (article := near(first, -1)).lower_ in ("a", "an"):
        first, plain = article, f"{'an' if _TAKES_AN.match(plain.lower()) else 'a'} {plain}"
    return Edit("phrase", ((Span(first.idx, end), CAPITAL * first.text[0].isupper() + plain),))
