"""Passive into active: "Uw aanvraag wordt door ons beoordeeld" becomes "We beoordelen uw aanvraag"."""

from dataclasses import replace

from simplify_engine.engines.rewrite.actors import Actor, actor_of, is_party
from simplify_engine.engines.rewrite.grammar import (
    PAST,
    conjugated,
    finite_reading,
    has_loose_particle,
    infinitive,
    stands_alone,
)
from simplify_engine.engines.rewrite.passage import Edits, Passage, Rewrite, finite_of, listed, require
from simplify_engine.text import verbs
from simplify_engine.text.clauses import Clause, Type, auxiliary, is_passive
from simplify_engine.text.tagged import Verb
from simplify_engine.text.verbs import Form

_OBJECT_FOR = {"ik": "mij", "hij": "hem", "wij": "ons", "we": "ons", "jij": "jou"}
_LONGEST_MOVED_SUBJECT = 8


def active(passage: Passage, clause: Clause) -> Rewrite:
    order = clause.verbs(passage.words)
    require(is_passive(passage.words, order[-2:]))
    require("te" not in passage.says(clause.cluster) and not has_loose_particle(passage, clause))
    *modals, helper = (auxiliary(passage.words[index]) or "" for index in order[:-1])
    require(set(modals) <= {"moeten", "kunnen", "mogen", "zullen"} and (helper == "worden" or not modals))
    require(not passage.says(clause.own) & {"zij", "men", "zich", "zichzelf", "elkaar"})
    verb = infinitive(passage.words[order[-1]], Form.PARTICIPLE)
    actor = actor_of(passage, clause, verb, [*modals, helper])
    actor = actor._replace(
        words=[replace(w, role="nsubj:agent") if w.role.startswith("obl") else w for w in actor.words]
    )
    edits: Edits = _subject_as_object(passage, clause) | {index: [] for index in actor.phrase}
    edits |= _active_verbs(passage, clause, verb, actor.form)
    if not stands_alone(passage, clause):
        edits |= _second_participle(passage, clause, actor, modals)
    place = _place_in_main if clause.type is Type.MAIN else _place_in_subordinate
    return Rewrite(actor.rule, passage.words[order[-2]], passage.edited(edits | place(passage, clause, actor, edits)))


def _subject_as_object(passage: Passage, clause: Clause) -> Edits:
    return {
        index: [replace(word, text=_OBJECT_FOR.get(word.lower, word.text), role="obj")]
        for index in clause.own
        if (word := passage.words[index]).is_subject or word.lower in _OBJECT_FOR
    }


def _active_verbs(passage: Passage, clause: Clause, verb: str, form: Form) -> Edits:
    order = clause.verbs(passage.words)
    top, helper, participle = order[0], order[-2], order[-1]
    word, lexical = passage.words[top], passage.words[participle]
    tensed, old_form = finite_reading(word)
    if old_form in PAST:
        form = Form.PAST_PLURAL if form is Form.INFINITIVE else Form.PAST
    if tensed == "zijn":
        return {top: [conjugated(word, "hebben", form)[0]]}
    if top != helper:
        edits: Edits = {top: [conjugated(word, tensed, form)[0]], helper: [], participle: []}
        last = clause.cluster.stop - 1
        return edits | {last: [*edits.get(last, [passage.words[last]]), lexical.becomes(verb, Verb.INFINITIVE)]}
    if clause.type is Type.MAIN:
        front, particle = conjugated(lexical, verb, form)
        return {top: [front], participle: particle}
    return {top: [], participle: [lexical.becomes(verbs.conjugate(verb, form).joined, Verb.FINITE)]}


def _second_participle(passage: Passage, clause: Clause, actor: Actor, modals: list[str]) -> Edits:
    """For "moet worden ingevuld en ondertekend", if the same one does both."""
    position = clause.cluster.stop + 1
    require(modals and clause.more_verbs == [position] and passage.at(position - 1).lower in ("en", "of"))
    require(len(passage.clauses) == 1 and passage.at(position + 1).text == ".")
    word = passage.words[position]
    verb = infinitive(word, Form.PARTICIPLE)
    require(actor_of(passage, clause, verb, [*modals, "worden"]).rule == actor.rule and not verbs.takes_zijn(verb))
    return {position: [word.becomes(verb, Verb.INFINITIVE)]}


def _place_in_main(passage: Passage, clause: Clause, actor: Actor, edits: Edits) -> Edits:
    """The actor opens the clause where it can, and otherwise follows the verb."""
    position = finite_of(clause)
    front, verb = range(clause.start, position), edits[position]
    emptied: Edits = {index: [] for index in front}
    er = _without_er(passage, clause, position + 1)
    if passage.spoken(front) == "er":
        require(not _needs_er(passage, clause))
        return emptied | {position: [*actor.words, *verb]}
    if front and front == actor.phrase:
        return er | {position: [*actor.words, *verb]}
    if _subject_can_move(passage, clause, actor, edits):
        moved = [
            new
            for index in range(clause.start, passage.before_comma(position))
            for new in edits.get(index, [passage.words[index]])
        ]
        if passage.at(position + 1).lower in ("u", "ons", "mij", "hem") and len(moved) > 1:
            return emptied | {position: [*actor.words, *verb], position + 1: [passage.words[position + 1], *moved]}
        return emptied | er | {position: [*actor.words, *verb, *moved]}
    # With a noun on both sides of the verb, the reader would take the first for the one who acts.
    opens_with_noun = passage.at(clause.start).tagged("LID", "N|", "VNW|bez", "VNW|aanw|det", "SPEC")
    require(actor.is_pronoun or not (opens_with_noun or set(front) & set(passage.subjects(clause))))
    is_denied = passage.has("negation", front) and passage.at(clause.start).lower != "bij"
    require(passage.spoken(front) not in ("het", "u") and not is_denied)
    return er | {position: [*verb, *actor.words]}


def _subject_can_move(passage: Passage, clause: Clause, actor: Actor, edits: Edits) -> bool:
    """Whether the subject opens the clause and would read well, and mean the same, behind the verb."""
    position, first = finite_of(clause), passage.words[clause.start]
    front = range(clause.start, position)
    if not set(front) & set(passage.subjects(clause)):
        return False
    is_plain = all(index in clause.own and not passage.words[index].is_mark for index in front)
    nothing_follows = not any(edits.get(index, [index]) for index in range(position + 1, clause.end))
    if not nothing_follows and not (is_plain and len(front) <= _LONGEST_MOVED_SUBJECT):
        return False
    if first.lower in listed("definite"):
        return not (actor.is_pronoun and passage.spoken(front) in ("dit", "dat", "die", "deze"))
    is_noun_phrase = first.tagged("LID", "N|", "ADJ|prenom", "TW", "VNW|onbep", "SPEC|deeleigen")
    return is_noun_phrase and not actor.is_pronoun and not passage.has("negation", clause.own)


def _place_in_subordinate(passage: Passage, clause: Clause, actor: Actor, edits: Edits) -> Edits:
    opener, following = passage.words[clause.start], passage.at(clause.start + 1)
    require(not following.is_mark and following.lower not in ("en", "of", "voor"))
    if clause.type is Type.RELATIVE and not opener.lower.startswith("waar"):
        # In "welke stukken worden bewaard" the opening phrase runs on past its first word.
        require(opener.lower in ("die", "dat", "wat") or (opener.lower == "hoe" and following.tagged("LID", "VNW")))
        # "De huurder die de gemeente belt" does not say who calls.
        require(actor.is_pronoun or not is_party(passage.at(passage.before_comma(clause.start) - 1)))
    opening = [*edits.get(clause.start, [opener]), *actor.words]
    return _without_er(passage, clause, clause.start + 1) | {clause.start: opening}


def _without_er(passage: Passage, clause: Clause, index: int) -> Edits:
    """An active clause has no use for the "er" of "er wordt gebouwd"."""
    if passage.at(index).lower != "er":
        return {}
    if not _needs_er(passage, clause):
        return {index: []}
    require(not passage.says(clause.own) & {"daar", "hier", "waar"})
    return {}


def _needs_er(passage: Passage, clause: Clause) -> bool:
    """As in "er wordt aan gewerkt" and "er worden twee gekapt"."""
    last = passage.at(clause.cluster.start - 1)
    return last.tagged("VZ", "TW") or any(passage.words[index].tagged("VZ|fin") for index in clause.own)
