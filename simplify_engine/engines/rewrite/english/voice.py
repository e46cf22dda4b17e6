"""From "the form is checked by a clerk" to "a clerk checks the form"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simplify_engine.engines.rewrite.english.edits import (
    CAPITAL,
    Edit,
    dependents,
    end_of,
    finite_of,
    is_plural,
    listed,
    subject_of,
)
from simplify_engine.engines.rewrite.passage import require
from simplify_engine.substitution.forms import Slot, in_form
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Token

_AS_OBJECT = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them"}
_LONGEST_PHRASE = 12


def active(verb: Token) -> Edit:
    require(verb.dep_ == "ROOT" and verb.tag_ == "VBN" and verb.lemma_ not in listed("not passive"))
    by = dependents(verb, "agent")
    require(by and by[0].i == verb.i + 1 and not dependents(verb, "conj", "neg", "dobj", "oprd", "xcomp"))
    actors, subject, finite = dependents(by[0], "pobj"), subject_of(verb), finite_of(verb)
    # "by 1 May" and "by post" name nobody.
    require(actors and actors[0].ent_type_ not in ("DATE", "TIME", "PERCENT", "MONEY", "CARDINAL", "QUANTITY"))
    actor, doc = actors[0], verb.doc
    require(actor.pos_ == "PROPN" or is_plural(actor) or dependents(actor, "det", "poss"))
    require(not any(word.like_num or word.shape_.startswith("Xd") for word in actor.subtree))
    acting, undergoing = doc[by[0].i + 1 : actor.right_edge.i + 1], doc[subject.left_edge.i : finite.i]
    for phrase in (acting, undergoing):
        require(0 < len(phrase) <= _LONGEST_PHRASE and not any(word.text in ',;:()"' for word in phrase))
        require(not any(word.lower_ in listed("unsure") or word.dep_ in ("relcl", "acl") for word in phrase))
    # "His book was read by John" cannot turn without losing who "his" is, and the other way round.
    require(not any(word.tag_ in ("PRP", "PRP$") for word in acting))

    first = undergoing[0]
    opening = first.text if first.pos_ == "PROPN" or first.text[1:] != first.lower_[1:] else first.lower_
    target = _AS_OBJECT.get(undergoing.text.lower()) or opening + undergoing.text[len(first) :]
    words = [acting.text, *_verbs(verb, finite, is_plural(actor)), target]
    return Edit("active", ((Span(first.idx, end_of(acting[-1])), CAPITAL * (first.i == 0) + " ".join(words)),))


def _verbs(verb: Token, finite: Token, plural: bool) -> list[str]:
    between = verb.doc[finite.i : verb.i]
    adverbs = [word.text for word in between if word.pos_ == "ADV"]
    helpers = [word.lemma_ for word in between if word.pos_ != "ADV"]
    tense = "VBD" if finite.tag_ == "VBD" else "VB" if plural else "VBZ"
    if helpers == ["be"]:
        return [*adverbs, in_form(verb.lemma_, Slot("en", tense))]
    if helpers == ["have", "be"]:
        return [in_form("have", Slot("en", tense)), *adverbs, verb.text]
    require(finite.tag_ == "MD" and helpers[1:] == ["be"])
    return [finite.text, *adverbs, verb.lemma_]
