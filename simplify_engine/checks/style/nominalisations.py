"""Verbs that were turned into nouns, which hides who does what."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from simplify_engine.checks.findings import Finding
from simplify_engine.checks.style.advice import advice, span_of
from simplify_engine.i18n import gettext as _
from simplify_engine.tables import read_table
from simplify_engine.text.spans import Span
from simplify_engine.text.verbs import Form, infinitive_of

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_ENDINGS = ((r"ing$", "en"), (r"ficatie$", "fiëren"), (r"atie$", "eren"))
_EMPTY_VERBS = re.compile(r"geschied\w*|plaats\w*v[io]nd\w*")


def nominalisations(doc: Doc) -> Iterator[Finding]:
    for token in doc:
        if token.is_title and not token.is_sent_start:
            continue
        if article := _article_of_infinitive(token):
            verb, span = token.lower_, Span(article.idx, span_of(token).end)
        elif token.pos_ == "NOUN" and _stands_for_a_clause(token) and (hidden := _verb_in(token.lower_)):
            verb, span = hidden, span_of(token)
        else:
            continue
        message = _("'{words}' hides an action: make a sentence with the verb '{verb}'.")
        yield advice("nominalisation", message.format(words=span.of(doc.text), verb=verb), span)


def _article_of_infinitive(token: Token) -> Token | None:
    """The "het" of "het tijdig indienen van"."""
    if not token.tag_.startswith("WW|inf|nom") or _word_at(token, 1) != "van":
        return None
    return next((child for child in token.lefts if child.lower_ == "het"), None)


def _stands_for_a_clause(noun: Token) -> bool:
    """As in "de beoordeling van uw aanvraag", "na betaling" and "de betaling vindt plaats"."""
    if _word_at(noun, -1) in ("na", "bij") or (_word_at(noun, 1) == "van" and _word_at(noun, -1) != "een"):
        # "van 3 mei" and "van € 50" date or size a thing: de betaling van € 50.
        return not re.match(r"[\d€]", _word_at(noun, 2)) or _word_at(noun, 1) != "van"
    verb = "".join(child.lower_ for child in noun.head.children if child.lower_ == "plaats") + noun.head.lower_
    return noun.dep_ == "nsubj" and bool(_EMPTY_VERBS.fullmatch(verb))


def _word_at(token: Token, offset: int) -> str:
    return token.nbor(offset).lower_ if 0 <= token.i + offset < len(token.doc) else ""


def _verb_in(noun: str) -> str | None:
    if noun in _listed():
        return _listed()[noun]
    guesses = (re.sub(ending, verb, noun) for ending, verb in _ENDINGS if re.search(ending, noun))
    return next((guess for guess in guesses if infinitive_of(guess, Form.INFINITIVE) == guess), None)


@cache
def _listed() -> dict[str, str]:
    return {noun: row["verb"] for row in read_table("nl/nominalisations.tsv") for noun in row["nouns"].split()}
