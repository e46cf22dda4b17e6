"""A subordinate clause in the word order of a question or a statement."""

from dataclasses import replace

from simplify_engine.engines.rewrite.grammar import (
    PAST,
    conjugated,
    finite_reading,
    has_loose_particle,
    joins,
    noun_phrase,
)
from simplify_engine.engines.rewrite.informal import je_is_subject
from simplify_engine.engines.rewrite.passage import Passage, finite_of, listed, require
from simplify_engine.text import verbs
from simplify_engine.text.clauses import COORDINATORS, Clause, is_passive
from simplify_engine.text.tagged import Word
from simplify_engine.text.verbs import Form


def verb_first(passage: Passage, clause: Clause, start: int, stop: int) -> list[Word]:
    """The words from `start` to `stop` as in a question: "u de brief hebt gelezen" gives "hebt u de brief gelezen"."""
    second = passage.next_to(clause)
    if second is None:
        return _fronted(passage, clause, start, stop)
    require(passage.at(second.start - 1).lower in ("en", "of") and not passage.next_to(second))
    require(start < clause.cluster.start and second.start < second.cluster.start)
    verb, *rest = _fronted(passage, second, second.start, stop)
    return [*_fronted(passage, clause, start, second.start), verb, *_lacking_subject(passage, clause, second), *rest]


def as_statement(passage: Passage, clause: Clause, stop: int) -> list[Word]:
    """The clause without its conjunction, with its first phrase, mostly the subject, and then the verb."""
    start = clause.start + 1
    first = passage.at(start)
    require(not passage.next_to(clause))
    is_je = je_is_subject(passage, clause, start)
    if is_je or first.lower == "er" or (first.lower in ("het", "dit", "dat", "deze") and first.is_subject):
        opening = range(start, start + 1)
    elif first.tagged("VZ|init") and passage.at(start + 1).lower in ("deze", "dit", "uw"):
        opening = range(start, noun_phrase(passage, start + 1).stop)
        require(opening.stop < clause.cluster.start and passage.subjects(clause))
    else:
        opening = noun_phrase(passage, start, ("van", "voor", "over", "tegen", "op", "aan", "in", "bij"))
        # A phrase right before the verb may be what the verb needs: "dat de auto op de stoep staat".
        links = {passage.words[index].lower for index in opening if passage.words[index].tagged("VZ")}
        is_passive_clause = is_passive(passage.words, clause.verbs(passage.words)[-2:])
        require(opening.stop < clause.cluster.start or links <= ({"van", "voor"} if is_passive_clause else {"van"}))
        require(set(passage.subjects(clause)) <= set(opening) and passage.spoken(opening) != "je")
        require(
            len(opening) == 1
            or passage.at(opening.stop).lower not in ("voor", "over")
            or passage.at(opening.stop + 1).tagged("TW")
        )
    require(not passage.at(opening.stop).is_mark)
    verb, *rest = _fronted(passage, clause, start, stop)
    if is_je:
        verb = replace(verb, text=verbs.conjugate(*finite_reading(passage.words[finite_of(clause)])).verb)
    return [*rest[: len(opening)], verb, *rest[len(opening) :]]


def _fronted(passage: Passage, clause: Clause, start: int, stop: int) -> list[Word]:
    position, cluster = finite_of(clause), clause.cluster
    require(clause.verbs(passage.words) and passage.at(cluster.start - 1).lower not in COORDINATORS)
    require(passage.at(start).lower not in COORDINATORS and not passage.at(start).is_mark)
    require(all(passage.at(index - 1).lower == "te" and index > position for index in clause.more_verbs))
    # After "en" there may be more of this clause than was recognised, which would keep its old order.
    require(not any(passage.at(inner.start - 1).lower in COORDINATORS for inner in passage.inside(clause)))
    require(not joins(passage, cluster.stop) or cluster.stop + 1 == stop)
    verb, form = finite_reading(passage.words[position])
    if form not in PAST and je_is_subject(passage, clause, start):
        form = Form.FIRST
    front, particle = conjugated(passage.words[position], verb, form, passage.at(start))
    middle = list(passage.words[start : cluster.start])
    others = [passage.words[index] for index in cluster if index != position]
    if others and has_loose_particle(passage, clause):
        joined = middle.pop().text + others[0].text
        require(len(others) == 1 and verbs.analyse(joined))
        others = [replace(others[0], text=joined)]
    return [front, *middle, *particle, *others, *passage.words[cluster.stop : stop]]


def _lacking_subject(passage: Passage, first: Clause, second: Clause) -> list[Word]:
    """The subject to repeat after "en" or "of": "Krijgt u bijstand en gaat u op vakantie?"."""
    opening = passage.words[second.start]
    if opening.lower in listed("personal") | {"er"} and opening.lower != "je":
        return []
    if passage.subjects(second) or opening.lower in listed("definite"):
        # "Of uw inkomen verandert" reads as well with "uw inkomen" for its object, so the verb must rule that out.
        verb = finite_reading(passage.words[second.verbs(passage.words)[-1]]).infinitive
        require(verbs.may_take_zijn(verb) and opening.lower in listed("definite"))
        require(verb not in ("wijzigen", "verliezen", "vergeten") or passage.subjects(second))
        return []
    subject = passage.words[first.start + 1]
    require(subject.lower == "u" and len(first.cluster) == len(second.cluster))
    # "Als u het formulier invult en op tijd terugstuurt" shares its object too.
    roles = [{passage.words[index].role for index in part.own} for part in (first, second)]
    verb = finite_reading(passage.words[finite_of(second)]).infinitive
    require("obj" not in roles[0] or "obj" in roles[1] or verbs.takes_zijn(verb))
    return [replace(subject)]
