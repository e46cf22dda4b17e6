"""Roundabout ways to say must, may, can and want: "dient te betalen" becomes "moet betalen"."""

import re
from collections.abc import Sequence
from functools import cache

from simplify_engine.engines.rewrite.grammar import PERSONAL, conjugated, present_form, without_te
from simplify_engine.engines.rewrite.passage import (
    NEGATIONS,
    Passage,
    Rewrite,
    Unsure,
    adverb,
    finite,
    finite_of,
    pronoun,
    require,
)
from simplify_engine.tables import read_table
from simplify_engine.text import verbs
from simplify_engine.text.clauses import COORDINATORS, Clause, Type
from simplify_engine.text.tagged import Word
from simplify_engine.text.verbs import Form

_MODAL_FOR = {"dienen": ("must", "moeten"), "wensen": ("want", "willen")}
# "Dient niet te" can forbid or excuse. These phrases leave no such doubt.
_HARMLESS_NEGATION = re.compile(r"niet alleen|al dan niet")


def modal_verb(passage: Passage, clause: Clause) -> Rewrite:
    order = clause.verbs(passage.words)
    for upper, lower in zip(order, order[1:], strict=False):
        word = passage.words[upper]
        readings = [reading for reading in verbs.analyse(word.text) if reading.infinitive in _MODAL_FOR]
        if readings and passage.at(lower - 1).lower == "te" and readings[0].form is not Form.PARTICIPLE:
            rule, modal = _MODAL_FOR[readings[0].infinitive]
            require(rule == "want" or not _is_negated(passage, clause))
            require(
                rule == "must"
                or passage.at(upper + 1).lower != "u"
                or "u" in passage.says(i for i in clause.own if passage.words[i].is_subject)
            )
            form = readings[0].form
            if form in (Form.SECOND, Form.THIRD):
                form = Form.THIRD if rule == "must" else present_form(passage, clause, plural=False)
            edits = _bare_infinitives(passage, clause, lower)
            return Rewrite(
                rule,
                word,
                passage.edited(edits | {upper: [word.becomes(verbs.conjugate(modal, form).verb, word.verb)]}),
            )
    raise Unsure


def modal_phrase(passage: Passage, clause: Clause) -> Rewrite:
    """A phrase from data/nl/rewrite/modals.tsv: "U bent verplicht om te betalen"."""
    position = finite_of(clause)
    word = passage.words[position]
    require(
        clause.type is Type.MAIN
        and passage.is_statement
        and "het" not in (passage.at(position - 1).lower, passage.at(position + 1).lower)
    )
    start = position + 1 + (passage.at(position + 1).lower in PERSONAL)
    start += passage.at(start).lower in ("ook", "dan", "daarom", "dus", "wel", "nog", "altijd")
    for verb, phrase, modal in _phrases():
        stop = start + len(phrase)
        forms = [reading.form for reading in verbs.analyse(word.text) if reading.infinitive == verb]
        if forms and [said.lower for said in passage.words[start:stop]] == phrase:
            require(forms[0] not in (Form.PAST, Form.PAST_PLURAL) and not _is_negated(passage, clause))
            form = present_form(passage, clause, plural=forms[0] is Form.INFINITIVE)
            front = [*passage.words[:position], conjugated(word, modal, form)[0], *passage.words[position + 1 : start]]
            return Rewrite("modal", word, governed_by_modal(passage, front, position, stop))
    raise Unsure


def permission(passage: Passage, clause: Clause) -> Rewrite:
    """So "Het is niet toegestaan om hier te parkeren" becomes "U mag hier niet parkeren"."""
    opening = re.match(
        r"het is (niet toegestaan|verboden|toegestaan) ", " ".join(word.lower for word in passage.words[:5])
    )
    if not opening or clause.start or not passage.is_statement or not passage.setting.addresses_reader:
        raise Unsure
    words = governed_by_modal(passage, [pronoun("u"), finite("mag")], 1, len(opening[0].split()))
    require(not {word.lower for word in words} & (NEGATIONS | {"zich", "zijn", "en", "of"}))
    if opening[1] == "toegestaan":
        return Rewrite("permission", passage.words[1], words)
    place = 2 + (words[2].lower in ("hier", "daar"))
    following = words[place]
    if following.lower == "een" or following.tagged("N|soort"):
        words[place : place + (following.lower == "een")] = [Word("geen", "VNW|onbep|det")]
    else:
        require(following.verb)
        words.insert(place, adverb("niet"))
    return Rewrite("permission", passage.words[1], words)


def governed_by_modal(passage: Passage, front: Sequence[Word], modal: int, start: int) -> list[Word]:
    """`front`, with a modal verb at `modal`, followed by the clause with (om) te that begins at `start`."""
    start += passage.at(start).text == ","
    start += passage.at(start).lower == "om" and passage.at(start).role == "mark"
    # "Dient" takes the same te-infinitive, which lets the clause be read before its verbs change.
    trial = passage.with_words([*front[:modal], finite("dient"), *front[modal + 1 :], *passage.words[start:]])
    clause = next((clause for clause in trial.clauses if clause.finite == modal), None)
    if clause is None or len(order := clause.verbs(trial.words)) < 2 or trial.at(order[1] - 1).lower != "te":
        raise Unsure
    require(not any(other.follows is clause for other in trial.clauses))
    return trial.edited(_bare_infinitives(trial, clause, order[1]) | {modal: [front[modal]]})


def _bare_infinitives(passage: Passage, clause: Clause, first: int) -> dict[int, list[Word]]:
    """Takes "te" from the infinitive at `first`, and from those that "en" or "of" join to it."""
    before = [index for index in clause.own if index < first - 2]
    require(not any(passage.words[index].lower == "om" and not passage.at(index + 1).tagged("TW") for index in before))
    require(not passage.says(before) & {"ertoe", "teneinde"})
    inner_verbs = [index for inner in passage.inside(clause) for index in inner.more_verbs]
    require(all(passage.at(index - 1).lower != "te" for index in inner_verbs))
    edits, previous, complement = without_te(passage, clause, first), clause.cluster.stop, False
    for index in clause.more_verbs:
        if passage.at(index - 1).lower != "te" or index < first:
            continue
        between = passage.says(range(previous, index))
        if between & (COORDINATORS | {",", "alsmede", "dan"}):
            require(not complement and not between & {"door", "om", "zonder", "dan"})
            edits |= without_te(passage, clause, index)
        else:
            complement = True
        previous = index + 1
    return edits


def _is_negated(passage: Passage, clause: Clause) -> bool:
    said = " ".join(
        passage.words[index].lower for index in clause.own if index < max(clause.cluster.stop, 1) or not clause.cluster
    )
    return bool(set(_HARMLESS_NEGATION.sub("", said).split()) & NEGATIONS)


@cache
def _phrases() -> list[tuple[str, list[str], str]]:
    return [(row["verb"], row["phrase"].split(), row["modal"]) for row in read_table("nl/rewrite/modals.tsv")]
