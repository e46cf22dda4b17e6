"""Simpler tenses: the present for the future, and the simple past for what happened at a stated time."""

import re

from simplify_engine.engines.rewrite.grammar import (
    conjugated,
    has_loose_particle,
    infinitive,
    present_form,
    stands_alone,
)
from simplify_engine.engines.rewrite.notation import MONTHS
from simplify_engine.engines.rewrite.passage import Edits, Passage, Rewrite, finite_of, listed, require
from simplify_engine.text import verbs
from simplify_engine.text.clauses import Clause, Type, auxiliary
from simplify_engine.text.tagged import Verb
from simplify_engine.text.verbs import Form

_PERFECT = ("heb", "hebt", "heeft", "hebben", "ben", "bent", "is", "zijn")
_MONTH = f"({'|'.join(MONTHS)})"
_DATED = re.compile(rf"\b({_MONTH}|(in|per|tot) 20\d\d|om \d+)\b")
_PAST = re.compile(
    rf"\b(op (\w+dag )?\d+ {_MONTH}|(in|begin|eind) ({_MONTH} )?(19|20)\d\d|in {_MONTH}"
    r"|gisteren|vorige? (week|maand|jaar)|geleden|onlangs|destijds|toen|^(daarna|eerder|vervolgens)"
    r"|(eind|halverwege|medio) 20\d\d|(tijdens|in) (dit|dat|het|ons) \w*(gesprek|bezoek))\b"
)


def future(passage: Passage, clause: Clause) -> Rewrite:
    word, order = passage.words[finite_of(clause)], clause.verbs(passage.words)
    require(word.lower in ("zal", "zult", "zul", "zullen") and passage.words[-1].text != "?")
    require(len(order) > 1 and not has_loose_particle(passage, clause))
    verb = infinitive(passage.words[order[1]], Form.INFINITIVE)
    require(not passage.has("guess", clause.own) or (verb == "worden" and len(order) > 2))
    require(_stays_future(passage, clause, verb) and (verb != "hebben" or len(order) == 2))
    form = present_form(passage, clause, plural=word.lower == "zullen")
    edits = without_auxiliary(passage, clause, verb, form)
    if not stands_alone(passage, clause):
        edits |= _second_verb(passage, clause, form)
    return Rewrite("future", word, passage.edited(edits))


def simple_past(passage: Passage, clause: Clause) -> Rewrite:
    word, order = passage.words[finite_of(clause)], clause.verbs(passage.words)
    require(clause.type is Type.MAIN and word.lower in _PERFECT and len(order) == 2)
    verb = infinitive(passage.words[order[1]], Form.PARTICIPLE)
    is_dated = _PAST.search(passage.spoken(index for index in clause.own if index < order[1]))
    require(passage.is_statement and (is_dated or verb in listed("telling")))
    require(not passage.has("still relevant", clause.own) and not passage.has("negation", clause.own))
    require(stands_alone(passage, clause) and not has_loose_particle(passage, clause))
    # Its tense must not start to differ from a neighbour's, and after a condition the perfect looks ahead.
    require(not any(other.follows or (other.parent and other.start < order[0]) for other in passage.clauses))
    require(passage.words[order[1]].verb is Verb.PARTICIPLE and passage.at(clause.start).lower != "dan")
    # "Wij ontvingen uw brief goed" is not how it is said.
    require(not passage.at(order[1] - 1).tagged("ADJ|vrij"))
    require(auxiliary(word) == "hebben" or (verbs.takes_zijn(verb) and verb != "zijn"))
    # In "wij hebben het gesprek op 3 mei gepland" the date is not that of the planning.
    require(verb not in listed("sets a date") or _PAST.match(passage.spoken(clause.own)))
    form = Form.PAST_PLURAL if word.lower in ("hebben", "zijn") else Form.PAST
    # "We berichtten" sounds like the present, and looks like a mistake.
    require(not re.search("(tt|dd)en?$", verbs.conjugate(verb, form).verb))
    return Rewrite("simple-past", word, passage.edited(without_auxiliary(passage, clause, verb, form)))


def turned_out(passage: Passage, clause: Clause) -> Rewrite:
    """What "is gebleken" from something still "blijkt" from it."""
    require(clause.type is Type.MAIN and passage.spoken(clause.verbs(passage.words)) == "is gebleken")
    require(passage.says(clause.own) & {"uit", "hieruit", "daaruit"} and stands_alone(passage, clause))
    require(not _PAST.search(passage.spoken(clause.own)))
    edits = without_auxiliary(passage, clause, "blijken", Form.THIRD)
    return Rewrite("present", passage.words[finite_of(clause)], passage.edited(edits))


def comes_to(passage: Passage, clause: Clause) -> Rewrite:
    """What "komt te vervallen" simply "vervalt"."""
    order = clause.verbs(passage.words)
    require(
        re.fullmatch("(komt|komen) (vervallen|overlijden)", passage.spoken(order)) and stands_alone(passage, clause)
    )
    helper, verb = (passage.words[index] for index in order)
    require(passage.at(order[1] - 1).lower == "te")
    edits = without_auxiliary(passage, clause, verb.lower, Form.THIRD if helper.lower == "komt" else Form.INFINITIVE)
    return Rewrite("filler", helper, passage.edited(edits | {order[1] - 1: []}))


def _stays_future(passage: Passage, clause: Clause, verb: str) -> bool:
    """Without "zal", a forecast would read as a claim about today. A promise or a dated event would not."""
    if passage.has("future", clause.own) or _DATED.search(passage.spoken(clause.own)):
        return True
    if verb in listed("ahead by itself"):
        return True
    is_personal = passage.says(passage.subjects(clause)) & {"ik", "we", "wij", "u"} and "nooit" not in passage.says(
        clause.own
    )
    return bool(is_personal) and clause.type is Type.MAIN and verb not in listed("state")


def without_auxiliary(passage: Passage, clause: Clause, verb: str, form: Form) -> Edits:
    """Makes the verb under the auxiliary finite."""
    helper, position, *rest = clause.verbs(passage.words)
    word = passage.words[position]
    front, particle = conjugated(word, verb, form, passage.at(helper + 1))
    if clause.type is Type.MAIN:
        require(not (particle and rest))
        return {helper: [front], position: particle}
    return {helper: [], position: [word.becomes(verbs.conjugate(verb, form).joined, Verb.FINITE)]}


def _second_verb(passage: Passage, clause: Clause, form: Form) -> Edits:
    """For "zal in mei starten en een week duren", where "zal" serves two verbs."""
    link = clause.cluster.stop
    require(
        clause.type is Type.MAIN and len(clause.cluster) == len(clause.more_verbs) == 1 and len(passage.clauses) == 1
    )
    position = clause.more_verbs[0]
    word, between = passage.words[position], range(link + 1, position)
    require(passage.at(link).lower == "en" and passage.at(position - 1).lower != "te" and between)
    require(all(index < finite_of(clause) for index in passage.subjects(clause)))
    require(not auxiliary(word) and passage.at(position - 1).lower not in verbs.PARTICLES)
    # In "zal de boom kappen en daarna afvoeren" they share an object too.
    objects = [index for index in clause.own if passage.words[index].role == "obj"]
    require(not objects or objects[-1] in between)
    front, particle = conjugated(word, infinitive(word, Form.INFINITIVE), form)
    return {link: [passage.words[link], front], position: particle}
