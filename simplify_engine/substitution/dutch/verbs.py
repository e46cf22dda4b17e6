"""Putting in a verb, in the same form and with the auxiliary that it takes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from simplify_engine.lexicon import clauses
from simplify_engine.lexicon.matches import VerbMatch
from simplify_engine.lexicon.wordings import Verb
from simplify_engine.substitution.changes import Agreement, Change, Unsure
from simplify_engine.substitution.dutch.nouns import OTHER_NUMBER
from simplify_engine.substitution.dutch.objects import fit_object
from simplify_engine.substitution.dutch.word_order import (
    place_verb,
)
from simplify_engine.text.verbs import Form, conjugate

if TYPE_CHECKING:
    from spacy.tokens import Token

_WITHOUT_PASSIVE = ("hebben", "krijgen", "zijn", "weten", "willen", "kunnen", "mogen", "moeten", "laten", "staan")


def put_verb(match: VerbMatch, hard: Verb, plain: Verb, agreed: Mapping[int, Agreement]) -> Change:
    verb, form = match.verb, match.form
    if form is None or (plain.reflexive and not hard.reflexive) or _describes_noun(verb):
        raise Unsure
    if verb.i in agreed:
        form = OTHER_NUMBER[form]
    if clauses.is_nominalised(verb) and not (hard.is_bare and plain.is_bare and plain.verb not in _WITHOUT_PASSIVE):
        raise Unsure
    _check_shares_nothing(match, hard, plain)
    change = Change(verb.i, {word.i: "" for word in (match.particle, *match.fixed) if word})
    if match.reflexive and not plain.reflexive:
        change.words[match.reflexive.i] = ""
    if form == Form.PARTICIPLE:
        _agree_auxiliary(change, verb, hard, plain)
    place_verb(change, match, hard, plain, form)
    fit_object(change, match, hard, plain)
    return change


def _describes_noun(verb: Token) -> bool:
    """As in "het te ontvangen bedrag"."""
    between = 0 < verb.i < len(verb.doc) - 1
    return between and verb.nbor(-1).lower_ == "te" and verb.nbor().pos_ in ("NOUN", "ADJ")


def _check_shares_nothing(match: VerbMatch, hard: Verb, plain: Verb) -> None:
    """In "zich melden of wenden tot" and "wij reinigen en keuren de lift", one verb's words serve another too."""
    verb, doc = match.verb, match.verb.doc
    finite = clauses.is_finite(verb)
    before, after = doc[: verb.i][-2:], doc[verb.i + 1 :][:2]
    joined = [word.pos_ for word in before] == ["VERB", "CCONJ"] or [word.pos_ for word in after] == ["CCONJ", "VERB"]
    separates = finite and (plain.particle or hard.particle)
    if joined and (separates or not (hard.is_bare and plain.is_bare)):
        raise Unsure
    if hard.verb in ("zijn", "hebben") and any(map(_joins_without_verb, doc[verb.i + 1 :])):
        raise Unsure
    clause = clauses.clause_around(verb)
    follows_en = clause.start > 0 and doc[clause.start - 1].pos_ == "CCONJ" and match.words[0].i == clause.start
    if follows_en and not finite and not hard.is_bare:
        raise Unsure


def _joins_without_verb(word: Token) -> bool:
    """As the en of "is ziek en werkzaam in Ede"."""
    rest = word.doc[word.i + 1 :]
    if word.pos_ != "CCONJ" or not rest:
        return False
    if any(map(clauses.is_finite, word.doc[word.i : clauses.clause_around(rest[0]).stop])):
        return False
    return "|vrij" in rest[0].tag_ or rest[0].pos_ in ("ADP", "ADV") or any(map(clauses.is_verb, rest))


def _agree_auxiliary(change: Change, verb: Token, hard: Verb, plain: Verb) -> None:
    auxiliaries = [word for word in clauses.auxiliaries(clauses.predicate(verb)) if word != verb]
    old, new = ("zijn" if each.perfect_with_zijn else "hebben" for each in (hard, plain))
    perfect = [word for word in auxiliaries if word.lower_ in clauses.forms_of(old)]
    if not perfect or any(word.lower_ in clauses.forms_of("worden") for word in auxiliaries):
        becomes_active = plain.perfect_with_zijn and plain.verb not in ("beginnen", "starten", "stoppen")
        if plain.verb in _WITHOUT_PASSIVE or becomes_active or hard.reflexive or hard.verb in _WITHOUT_PASSIVE:
            raise Unsure
        if hard.preposition and not plain.preposition:
            raise Unsure  # What followed the preposition would have to become the subject.
        return
    if plain.governs and perfect[0].i > verb.i:
        raise Unsure
    if old == new:
        return
    auxiliary = perfect[0]
    readings = {form for form in Form if conjugate(old, form).verb == auxiliary.lower_}
    form = clauses.finite_form(auxiliary, readings) if clauses.is_finite(auxiliary) else Form.INFINITIVE
    doer = clauses.subject(auxiliary)
    if form == Form.THIRD and doer and doer.lower_ == "u":
        form = Form.SECOND
    if form is None or auxiliary.head != clauses.predicate(verb) or auxiliary.head.conjuncts:
        raise Unsure
    change.words[auxiliary.i] = conjugate(new, form).verb
