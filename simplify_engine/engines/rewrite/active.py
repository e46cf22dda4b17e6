"""Passive into active: "Uw aanvraag wordt door ons beoordeeld" becomes "We beoordelen uw aanvraag"."""

from dataclasses import replace

from simplify_engine.engines.rewrite.actors import Actor, actor_of, is_party
from simplify_engine.engines.rewrite.grammar import (
    PLACE_WORDS,
    conjugated,
    count,
    has_loose_particle,
    infinitive,
    stands_alone,
)
from simplify_engine.engines.rewrite.passage import NEGATIONS, Passage, Rewrite, finite_of, require
from simplify_engine.text import verbs
from simplify_engine.text.clauses import Clause, Type, is_passive
from simplify_engine.text.clusters import auxiliary
from simplify_engine.text.tagged import Verb, Word
from simplify_engine.text.verbs import Form

Edits = dict[int, list[Word]]

_OBJECT_FOR = {"ik": "mij", "hij": "hem", "wij": "ons", "we": "ons", "jij": "jou"}
_DEFINITE = frozenset(
    {"de", "het", "uw", "je", "jouw", "deze", "dit", "die", "dat", "onze", "ons", "u", "ze", *_OBJECT_FOR}
)
_LONGEST_MOVED_SUBJECT = 8


def active(passage: Passage, clause: Clause) -> Rewrite:
    order = clause.verbs(passage.words)
    require(is_passive(passage.words, order[-2:]) and stands_alone(passage, clause))
    require("te" not in passage.says(clause.cluster) and not has_loose_particle(passage, clause))
    helpers = [auxiliary(passage.words[index]) or "" for index in order[:-1]]
    require(
        set(helpers[:-1]) <= {"moeten", "kunnen", "mogen", "zullen"} and (helpers[-1] == "worden" or len(helpers) == 1)
    )
    require(not passage.says(clause.own) & {"zij", "men", "zich", "zichzelf", "elkaar"})
    verb = infinitive(passage.words[order[-1]], Form.PARTICIPLE)
    actor = actor_of(passage, clause, verb, helpers)
    edits: Edits = {index: [] for index in actor.phrase}
    edits |= _active_verbs(passage, clause, verb, actor)
    for index in clause.own:
        word = passage.words[index]
        if word.is_subject or word.lower in _OBJECT_FOR:
            edits.setdefault(index, [replace(word, text=_OBJECT_FOR.get(word.lower, word.text), role="obj")])
    subject = [replace(word, role="nsubj") if word.role.startswith("obl") else word for word in actor.words]
    place = _place_in_main if clause.type is Type.MAIN else _place_in_subordinate
    edits |= place(passage, clause, actor._replace(words=subject), edits)
    return Rewrite(actor.rule, passage.words[order[-2]], passage.edited(edits))


def _active_verbs(passage: Passage, clause: Clause, verb: str, actor: Actor) -> Edits:
    order = clause.verbs(passage.words)
    top, helper, participle = order[0], order[-2], order[-1]
    word, form = passage.words[top], actor.form
    tensed = auxiliary(word) or ""
    if any(word.lower == verbs.conjugate(tensed, past).verb for past in (Form.PAST, Form.PAST_PLURAL)):
        form = Form.PAST_PLURAL if form is Form.INFINITIVE else Form.PAST
    if tensed == "zijn":
        return {top: [conjugated(word, "hebben", form)[0]]}
    lexical = passage.words[participle]
    if top != helper:
        edits: Edits = {top: [conjugated(word, tensed, form)[0]], helper: [], participle: []}
        last = clause.cluster.stop - 1
        return edits | {last: [*edits.get(last, [passage.words[last]]), lexical.becomes(verb, Verb.INFINITIVE)]}
    if clause.type is Type.MAIN:
        front, particle = conjugated(lexical, verb, form)
        return {top: [front], participle: particle}
    return {top: [], participle: [lexical.becomes(verbs.conjugate(verb, form).joined, Verb.FINITE)]}


def _place_in_main(passage: Passage, clause: Clause, actor: Actor, edits: Edits) -> Edits:
    position = finite_of(clause)
    front, verb = range(clause.start, position), edits[position]
    moved = [new for index in front for new in edits.get(index, [passage.words[index]])]
    emptied: Edits = {index: [] for index in front}
    if not moved and front:
        return _without_er(passage, clause, position + 1) | {position: [*actor.words, *verb]}
    if [word.lower for word in moved] == ["er"]:
        require(not _needs_er(passage, clause))
        return emptied | {position: [*actor.words, *verb]}
    is_subject = any(passage.words[index].is_subject for index in front if index in clause.own)
    is_plain = count(moved) <= _LONGEST_MOVED_SUBJECT and all(
        index in clause.own and not passage.words[index].is_mark for index in front
    )
    definite = bool(moved) and (passage.words[front.start].lower in _DEFINITE)
    opens_with_object = actor.is_pronoun and (
        not definite or [word.lower for word in moved] in (["dit"], ["dat"], ["die"], ["deze"])
    )
    if is_subject and is_plain and not opens_with_object:
        require(
            definite
            or (
                not passage.says(clause.own) & NEGATIONS
                and moved[0].tagged("LID", "N|", "ADJ|prenom", "TW", "VNW|onbep")
            )
        )
        edits = emptied | _without_er(passage, clause, position + 1)
        if passage.at(position + 1).lower in ("u", "ons", "mij", "hem") and len(moved) > 1:
            return edits | {position: [*actor.words, *verb], position + 1: [passage.words[position + 1], *moved]}
        return edits | {position: [*actor.words, *verb, *moved]}
    # With a noun on both sides of the verb, the reader would take the first for the one who acts.
    require(
        actor.is_pronoun
        or (not is_subject and (not moved or not moved[0].tagged("LID", "N|", "VNW|bez", "VNW|aanw|det")))
    )
    require([word.lower for word in moved] not in (["het"], ["u"]))
    return _without_er(passage, clause, position + 1) | {position: [*verb, *actor.words]}


def _place_in_subordinate(passage: Passage, clause: Clause, actor: Actor, edits: Edits) -> Edits:
    opener = passage.words[clause.start]
    if clause.type is Type.RELATIVE:
        # In "welke stukken worden bewaard" the opening phrase runs on past its first word.
        require(
            opener.lower in ("die", "dat", "wat")
            or opener.lower.startswith("waar")
            or (opener.lower == "hoe" and passage.at(clause.start + 1).tagged("LID", "VNW"))
        )
        require(
            actor.is_pronoun
            or opener.lower.startswith("waar")
            or not is_party(passage.at(clause.start - 1 - (passage.at(clause.start - 1).text == ",")))
        )
        require(opener.lower != "wat" or passage.at(clause.start + 1).lower != "voor")
    require(not passage.at(clause.start + 1).is_mark and passage.at(clause.start + 1).lower not in ("en", "of"))
    return _without_er(passage, clause, clause.start + 1) | {
        clause.start: [*edits.get(clause.start, [opener]), *actor.words]
    }


def _without_er(passage: Passage, clause: Clause, index: int) -> Edits:
    """An active clause has no use for the "er" of "er wordt gebouwd"."""
    if passage.at(index).lower != "er":
        return {}
    require(not _needs_er(passage, clause) or not passage.says(clause.own) & (PLACE_WORDS - {"er"}))
    return {} if _needs_er(passage, clause) else {index: []}


def _needs_er(passage: Passage, clause: Clause) -> bool:
    return any(
        passage.words[index].tagged("VZ|fin")
        or (
            passage.words[index].tagged("VZ", "TW")
            and index + 1 == clause.cluster.start
            and not passage.words[index].text[0].isdigit()
        )
        for index in clause.own
    )
