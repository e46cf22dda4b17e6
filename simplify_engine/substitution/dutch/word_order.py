"""Where a new verb goes, with its particle and fixed words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from simplify_engine.lexicon import clauses
from simplify_engine.lexicon.matches import VerbMatch
from simplify_engine.lexicon.wordings import Verb
from simplify_engine.substitution.changes import Change, Unsure
from simplify_engine.text.verbs import Form, before_je

if TYPE_CHECKING:
    from spacy.tokens import Token

MAX_WORDS_BEFORE_PARTICLE = 10
"""A reader who must wait longer for the rest of a verb is not helped."""


def place_verb(change: Change, match: VerbMatch, hard: Verb, plain: Verb, form: Form) -> None:
    fronted = _is_fronted(match, hard)
    if fronted is None and (plain.particle or plain.fixed or hard.preposition != plain.preposition):
        raise Unsure
    if fronted:
        _put_in_front(change, match, plain, form)
    else:
        _put_at_end(change, match, plain, form)


def _is_fronted(match: VerbMatch, hard: Verb) -> bool | None:
    """None if the parse and the words disagree, which only matters to a substitute of several words."""
    verb = match.verb
    if match.form in (None, Form.PARTICIPLE) or clauses.is_nominalised(verb):
        return False
    if not clauses.is_finite(verb):
        governed = clauses.auxiliaries(verb) or verb.dep_ == "xcomp" or (verb.i and verb.nbor(-1).lower_ == "te")
        closes = verb.i + 1 == clauses.clause_around(verb).stop and not clauses.subject(verb)
        return False if match.form == Form.INFINITIVE and (governed or closes) else None
    rest = match.fixed[0] if match.fixed else match.particle
    if fronted := clauses.is_fronted(verb):
        return None if (hard.particle and not match.particle) or (rest and rest.i < verb.i) else True
    return None if rest and rest.i > verb.i + 1 else fronted


def _put_in_front(change: Change, match: VerbMatch, plain: Verb, form: Form) -> None:
    """In a main clause the verb stays second, and the rest of it closes the clause."""
    word, following = plain.form(form), match.verb.doc[match.verb.i + 1 :][:1].text
    change.words[match.verb.i] = before_je(word) if form is Form.FIRST and following in ("je", "jij") else word
    rest = f"{plain.fixed} {plain.particle}".strip()
    if not rest:
        return
    old = match.fixed[0] if match.fixed else match.particle
    becomes_object = match.preposition is not None and not plain.preposition
    if old and old.i > match.verb.i and not becomes_object:
        change.words[old.i] = rest
    else:
        change.inserted[end_of_middle(match, plain)] = rest


def end_of_middle(match: VerbMatch, plain: Verb) -> int:
    """Where a particle goes in a main clause. It is only sure if the clause ends plainly and soon."""
    verb, doc = match.verb, match.verb.doc
    end = clauses.clause_around(verb).stop
    between = doc[verb.i + 1 : end]
    if not is_plain_phrase(between):
        raise Unsure
    if end < len(doc) - 1:
        following = doc[end + 1] if doc[end].text == "," else doc[end]
        relative = following.tag_.startswith(("VNW|betr", "VNW|vb")) and following.head.dep_ != "ccomp"
        if relative or (doc[end].text == "," and not clauses.is_boundary(following)):
            raise Unsure
        if following.pos_ == "CCONJ" and following.head.head != verb:
            raise Unsure
    preposition = match.preposition
    follows = preposition and plain.preposition and preposition.i > verb.i and preposition.tag_ == "VZ|init"
    if preposition and follows and preposition.head.right_edge.i >= end - 1:
        end = preposition.i
    if end - verb.i > MAX_WORDS_BEFORE_PARTICLE:
        raise Unsure
    return end


def is_plain_phrase(words: Iterable[Token]) -> bool:
    """Whether words can be moved past it. The parser takes "pas." for an abbreviation, full stop and all."""
    return not any(clauses.is_verb(word) or word.text in "()–-" or word.text.endswith(".") for word in words)


def _put_at_end(change: Change, match: VerbMatch, plain: Verb, form: Form) -> None:
    """Among the verbs that close a clause: "terug te sturen", "op de hoogte heeft gebracht"."""
    verb = match.verb
    has_te = verb.i > 0 and verb.nbor(-1).lower_ == "te"
    text = plain.form(Form.INFINITIVE if plain.governs and form == Form.PARTICIPLE else form)
    if has_te and plain.particle:
        change.words[verb.i - 1] = f"{plain.particle} te"
    else:
        text = plain.particle + text
    change.words[verb.i] = f"{text} {plain.fixed}" if plain.governs else text
    if plain.fixed and not plain.governs:
        start = clauses.verb_cluster(verb).start
        if match.fixed and match.fixed[0].i < verb.i:
            change.words[match.fixed[0].i] = plain.fixed
        elif start and verb.doc[start - 1].tag_ == "VZ|fin" and verb.doc[start - 1] != match.particle:
            raise Unsure
        else:
            change.inserted[start] = plain.fixed
