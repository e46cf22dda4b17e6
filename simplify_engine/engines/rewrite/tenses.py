"""Simpler tenses: the present for the future, and the simple past for what happened at a stated time."""

import re

from simplify_engine.engines.rewrite.grammar import (
    conjugated,
    has_loose_particle,
    infinitive,
    present_form,
    stands_alone,
)
from simplify_engine.engines.rewrite.passage import NEGATIONS, Passage, Rewrite, finite_of, require
from simplify_engine.text import verbs
from simplify_engine.text.clauses import Clause, Type
from simplify_engine.text.clusters import auxiliary
from simplify_engine.text.tagged import Verb, Word, text_of
from simplify_engine.text.verbs import Form

_MONTH = "januari|februari|maart|april|mei|juni|juli|augustus|september|oktober|november|december"
_FUTURE = re.compile(
    rf"\b({_MONTH}|20\d\d|(maan|dins|woens|donder|vrij|zater|zon)dag|morgen|straks|binnenkort|volgende?|komende?|daarna"
    r"|dan|vanaf|voortaan|toekomst|tijdens|gedurende|na|als|zodra|binnen|later|tijdelijk)\b"
)
_PAST = re.compile(
    rf"\b(op (\w+dag )?\d+ ({_MONTH})|(in|begin|eind) (({_MONTH}) )?(19|20)\d\d|in ({_MONTH})|gisteren|vorige? (week|maand|jaar)"
    r"|geleden|onlangs|destijds|toen)\b"
)
_STILL_RELEVANT = frozenset(
    {
        "sinds",
        "sedert",
        "al",
        "reeds",
        "nog",
        "inmiddels",
        "tot",
        "vanaf",
        "per",
        "nu",
        "uiterlijk",
        "als",
        "zodra",
        "ooit",
    }
)
_GUESSES = frozenset(
    {"wel", "vast", "ongetwijfeld", "waarschijnlijk", "misschien", "zeker", "vermoedelijk", "wellicht", "toch"}
)
# In the present tense these say that something is so now, unless the sentence says when.
_STATES = frozenset(
    """zijn hebben liggen staan zitten bestaan gelden bedragen wonen werken kunnen mogen willen weten kennen begrijpen
    hoeven kosten vinden merken zien bevatten beschikken vallen spelen lukken leiden zorgen blijken""".split()  # noqa: SIM905
)


def future(passage: Passage, clause: Clause) -> Rewrite:
    position = finite_of(clause)
    word = passage.words[position]
    require(word.lower in ("zal", "zult", "zul", "zullen") and passage.words[-1].text != "?")
    order = clause.verbs(passage.words)
    require(len(order) > 1 and stands_alone(passage, clause) and not has_loose_particle(passage, clause))
    require(not passage.says(clause.own) & _GUESSES or (passage.words[order[1]].lower == "worden" and len(order) > 2))
    verb = infinitive(passage.words[order[1]], Form.INFINITIVE)
    require(verb not in _STATES or _FUTURE.search(text_of(passage.words).lower()))
    require(verb not in ("hebben", "zijn") or len(order) == 2)
    # Under a verb in the past, or one that predicts, "zal" is what marks the future.
    require(
        clause.type is Type.MAIN
        or verb in ("worden", "moeten")
        or _FUTURE.search(text_of(passage.words[clause.start + 1 : clause.end]).lower())
    )
    form = present_form(passage, clause, plural=word.lower == "zullen")
    return Rewrite("future", word, _without_auxiliary(passage, clause, order[1], verb, form))


def simple_past(passage: Passage, clause: Clause) -> Rewrite:
    word = passage.words[finite_of(clause)]
    require(clause.type is Type.MAIN and word.lower in ("heb", "hebt", "heeft", "hebben") and passage.is_statement)
    order = clause.verbs(passage.words)
    require(len(order) == 2 and passage.words[order[1]].verb is Verb.PARTICIPLE and stands_alone(passage, clause))
    require(
        not passage.says(clause.own) & (_STILL_RELEVANT | NEGATIONS)
        and not any(other.follows for other in passage.clauses)
    )
    require(not any(inner.start < order[0] for inner in passage.inside(clause)))
    # A date after "van" or the like dates a letter or a decision, not what the clause tells.
    require(_PAST.search(" ".join(passage.words[index].lower for index in clause.own if index < order[1])))
    verb = infinitive(passage.words[order[1]], Form.PARTICIPLE)
    require(not has_loose_particle(passage, clause) and not passage.at(order[1] - 1).verb)
    form = Form.PAST_PLURAL if word.lower == "hebben" else Form.PAST
    # "We berichtten" sounds like the present, and looks like a mistake.
    require(not re.search("(tt|dd)en?$", verbs.conjugate(verb, form).verb))
    return Rewrite("simple-past", word, _without_auxiliary(passage, clause, order[1], verb, form))


def has_turned_out(passage: Passage, clause: Clause) -> Rewrite:
    """What "is gebleken" from something still "blijkt" from it."""
    word = passage.words[finite_of(clause)]
    order = clause.verbs(passage.words)
    require(
        clause.type is Type.MAIN
        and word.lower == "is"
        and len(order) == 2
        and passage.words[order[1]].lower == "gebleken"
    )
    require(passage.says(clause.own) & {"uit", "hieruit", "daaruit"} and stands_alone(passage, clause))
    require(not _PAST.search(" ".join(passage.words[index].lower for index in clause.own)))
    return Rewrite("present", word, _without_auxiliary(passage, clause, order[1], "blijken", Form.THIRD))


def _without_auxiliary(passage: Passage, clause: Clause, position: int, verb: str, form: Form) -> list[Word]:
    """The words with the verb at `position` made finite in place of the auxiliary."""
    word, helper = passage.words[position], finite_of(clause)
    front, particle = conjugated(word, verb, form)
    if clause.type is Type.MAIN:
        require(not particle or not auxiliary(word))
        return passage.edited({helper: [front], position: particle})
    return passage.edited({helper: [], position: [word.becomes(verbs.conjugate(verb, form).joined, Verb.FINITE)]})
