"""Roundabout ways to say must, may, can and want: "dient te betalen" becomes "moet betalen"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from simplify_engine.engines.rewrite.actors import usual_actor
from simplify_engine.engines.rewrite.grammar import PAST, conjugated, finite_reading, present_form
from simplify_engine.engines.rewrite.passage import Edits, Passage, Rewrite, Unsure, finite_of, listed, require
from simplify_engine.tables import read_table
from simplify_engine.text import verbs
from simplify_engine.text.clauses import COORDINATORS, Clause, Type, auxiliary
from simplify_engine.text.tagged import Verb, Word

# "Dient niet te" can forbid or excuse. These phrases leave no such doubt.
_HARMLESS_NEGATION = re.compile(r"niet alleen|al dan niet|bij geen")
_LIMIT = re.compile(r"\bniet (meer|langer|hoger|groter|breder|later|ouder|zwaarder|harder)( te zijn)? dan\b")
_ALLOWED = re.compile(r"het (?:is (?:u )?(?P<no>niet toegestaan|verboden)|is (?:u )?toegestaan|staat u vrij) ")
_POSSIBLE = re.compile(
    r"(het is|is het) (ook |dan |wel |altijd )?(voor u )?mogelijk "
    r"|(er bestaat|bestaat( er)?) (ook |dan )?de mogelijkheid "
)


def must(passage: Passage, clause: Clause) -> Rewrite:
    upper, lower = _with_te(passage, clause, "dienen")
    rule, verb = ("must-not", "mogen") if _is_negated(passage, clause) else ("must", "moeten")
    require(rule == "must" or _forbids(passage, clause))
    word = passage.words[upper]
    modal = word.becomes(verbs.conjugate(verb, finite_reading(word).form).verb, word.verb)
    return Rewrite(rule, word, passage.edited(_bare_infinitives(passage, clause, lower) | {upper: [modal]}))


def want(passage: Passage, clause: Clause) -> Rewrite:
    upper, lower = _with_te(passage, clause, "wensen")
    word = passage.words[upper]
    require(upper == clause.finite and finite_reading(word).form not in PAST)
    modal, _particle = conjugated(word, "willen", present_form(passage, clause, plural=word.lower == "wensen"))
    return Rewrite("want", word, passage.edited(_bare_infinitives(passage, clause, lower) | {upper: [modal]}))


def modal_phrase(passage: Passage, clause: Clause) -> Rewrite:
    """A phrase from data/nl/rewrite/modals.tsv: "U bent verplicht om te betalen"."""
    position = finite_of(clause)
    word = passage.words[position]
    start = position + 1 + (passage.at(position + 1).lower in listed("personal"))
    start += passage.at(start).lower in listed("short adverb")
    for verb, phrase, modal in _phrases():
        stop = start + len(phrase.split())
        if auxiliary(word) == verb and passage.spoken(range(start, stop)) == phrase:
            require(clause.type is Type.MAIN and finite_reading(word).form not in PAST)
            require("het" not in (passage.at(position - 1).lower, passage.at(position + 1).lower))
            form = present_form(passage, clause, plural=word.lower == verb)
            finite, _particle = conjugated(word, modal, form, passage.at(position + 1))
            front = [*passage.words[:position], finite, *passage.words[position + 1 : start]]
            return Rewrite("modal", word, governed_by_modal(passage, front, position, stop))
    raise Unsure


def permission(passage: Passage, clause: Clause) -> Rewrite:
    """So "Het is niet toegestaan om hier te parkeren" becomes "U mag hier niet parkeren"."""
    opening = _ALLOWED.match(passage.spoken(range(6)))
    if not opening or clause.start or not passage.is_statement:
        raise Unsure
    front = [Word.pronoun("u"), passage.words[1].becomes("mag", Verb.FINITE)]
    words = governed_by_modal(passage, front, 1, len(opening[0].split()))
    require(passage.setting.addresses_reader and not {word.lower for word in words} & {"zijn", "voor"})
    return Rewrite("permission", passage.words[1], [*front, *_denied(words[2:])] if opening["no"] else words)


def possibility(passage: Passage, clause: Clause) -> Rewrite:
    """So "Het is mogelijk om in termijnen te betalen" becomes "U kunt in termijnen betalen"."""
    position = finite_of(clause)
    start = position - (passage.spoken(range(clause.start, position)) in ("het", "er"))
    opening = _POSSIBLE.match(passage.spoken(range(start, start + 7)))
    if not opening or clause.type is not Type.MAIN or not passage.setting.addresses_reader:
        raise Unsure
    # In "Voor uw partner is het mogelijk" it is the partner who can.
    require(passage.is_statement and not (passage.at(clause.start).lower == "voor" and "mogelijk " in opening[0]))
    word, stop = passage.words[position], start + len(opening[0].split())
    kunt, u = word.becomes("kunt", Verb.FINITE), Word.pronoun("u")
    front = [*passage.words[:start], *([u, kunt] if start < position else [kunt, u])]
    adverbs = [adverb for adverb in passage.words[position:stop] if adverb.lower in listed("short adverb")]
    rewritten = passage.with_words(governed_by_modal(passage, [*front, *adverbs], position, stop))
    own = next((each for each in rewritten.clauses if each.finite == position), None)
    if own is None or not own.cluster or {"u", "ons"} & rewritten.says(range(len(front), own.cluster.start)):
        raise Unsure
    require(usual_actor(rewritten.words[own.cluster[-1]].lower, rewritten.spoken(own.own), ["kunnen"]) == "reader")
    return Rewrite("possibility", word, list(rewritten.words))


def governed_by_modal(passage: Passage, front: Sequence[Word], modal: int, start: int) -> list[Word]:
    """`front`, with a modal verb at `modal`, followed by the clause with (om) te that begins at `start`."""
    start += passage.at(start).text == ","
    start += passage.at(start).lower == "om" and (
        passage.at(start).role == "mark" or not passage.at(start + 1).tagged("TW")
    )
    # "Dient" takes the same te-infinitive, which lets the clause be read before its verbs change.
    stand_in = Word("dient", verb=Verb.FINITE)
    trial = passage.with_words([*front[:modal], stand_in, *front[modal + 1 :], *passage.words[start:]])
    clause = next((clause for clause in trial.clauses if clause.finite == modal), None)
    if clause is None or trial.next_to(clause) or _is_negated(trial, clause):
        raise Unsure
    _upper, lower = _with_te(trial, clause, "dienen")
    return trial.edited(_bare_infinitives(trial, clause, lower) | {modal: [front[modal]]})


def _with_te(passage: Passage, clause: Clause, verb: str) -> tuple[int, int]:
    """Where a form of `verb` stands, and the te-infinitive under it."""
    for upper, lower in pairwise(clause.verbs(passage.words)):
        if passage.at(lower - 1).lower == "te" and finite_reading(passage.words[upper]).infinitive == verb:
            return upper, lower
    raise Unsure


def _bare_infinitives(passage: Passage, clause: Clause, first: int) -> Edits:
    """Takes "te" from the infinitive at `first`, and from those that "en" or "of" join to it."""
    for index in (index for index in clause.own if index < first - 2):
        word, following = passage.words[index].lower, passage.at(index + 1)
        require(word not in ("ertoe", "teneinde") and (word != "om" or following.tagged("TW")))
        require(word != "te" or not following.text.startswith(("worden", "zijn")))
    require(all(passage.at(index - 1).lower != "te" for inner in passage.inside(clause) for index in inner.more_verbs))
    edits, previous, has_complement = _without_te(passage, clause, first), clause.cluster.stop, False
    for index in (index for index in clause.more_verbs if index > first and passage.at(index - 1).lower == "te"):
        between = passage.says(range(previous, index))
        if between & (COORDINATORS | {",", "alsmede", "dan"}):
            # In "dient te proberen te bellen en te mailen" there is no telling what "en" joins.
            require(not has_complement and not between & {"door", "om", "zonder", "dan"})
            edits |= _without_te(passage, clause, index)
        else:
            has_complement = True
        previous = index + 1
    return edits


def _without_te(passage: Passage, clause: Clause, position: int) -> Edits:
    """Turns "aan te vragen" into "aanvragen", for the infinitive at `position`."""
    particle, verb = passage.at(position - 2), passage.words[position]
    is_parsed_so = particle.role == "compound:prt"
    if particle.lower not in verbs.PARTICLES or particle.verb or (particle.tagged("N|") and not is_parsed_so):
        return {position - 1: []}
    joined = particle.lower + verb.text
    is_verb = joined in listed("two verbs") or any(verbs.conjugate(*found).particle for found in verbs.analyse(joined))
    is_preposition = particle.tagged("VZ")
    belongs_to_er = is_preposition and passage.has("place", clause.own) and not passage.at(position - 3).tagged("VZ")
    if is_verb and (is_parsed_so or not belongs_to_er):
        return {position - 2: [], position - 1: [], position: [replace(verb, text=joined)]}
    require(not is_preposition or belongs_to_er or auxiliary(verb))
    return {position - 1: []}


def _denied(words: list[Word]) -> list[Word]:
    """With "geen" or "niet" in its place, where the first words leave only one place for it."""
    require(not {word.lower for word in words} & {"en", "of"})
    if words[0].lower == "zonder":
        return [Word.adverb("niet"), *words]
    place = int(words[0].lower in ("hier", "daar"))
    if words[place].lower == "een" or words[place].tagged("N|soort"):
        return [*words[:place], Word("geen", "VNW|onbep|det"), *words[place + (words[place].lower == "een") :]]
    is_one_phrase = words[place].tagged("VZ") and sum(word.tagged("N|") for word in words) == 1
    require(words[place].verb or is_one_phrase)
    return [*words[:place], Word.adverb("niet"), *words[place:]]


def _is_negated(passage: Passage, clause: Clause) -> bool:
    said = passage.spoken(index for index in clause.own if index < clause.cluster.stop)
    return not listed("negation").isdisjoint(_HARMLESS_NEGATION.sub("", said).split())


def _forbids(passage: Passage, clause: Clause) -> bool:
    """Whether "dient niet te" sets a limit, or is about something that nobody would be obliged to do."""
    if clause.more_verbs or passage.next_to(clause):
        return False
    readings = verbs.analyse(passage.words[clause.verbs(passage.words)[-1]].text)
    return any(reading.infinitive in listed("forbidden") for reading in readings) or bool(
        _LIMIT.search(passage.spoken(clause.own))
    )


@cache
def _phrases() -> list[tuple[str, str, str]]:
    return [(row["verb"], row["phrase"], row["modal"]) for row in read_table("nl/rewrite/modals.tsv")]
