"""The stages from a sentence to ranked substitutes. Each is a plain function that another can stand in for."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from simplify_engine.engines.lexical.changes import Agreement, Change, pieces
from simplify_engine.engines.lexical.inflecting import inflect
from simplify_engine.lexicon.finding import find_matches
from simplify_engine.lexicon.matches import Match
from simplify_engine.lexicon.wordings import Adjective, Noun, Phrase, Wording
from simplify_engine.models.masked import Filling, fit

if TYPE_CHECKING:
    from spacy.tokens import Doc

LOWEST_FIT = -6.5
"""A mean log probability below which the model vetoes a substitute."""
HEAD_START = 0.7
"""How much better the model must find a substitute than the one before it in the lexicon."""
REPEATABLE = frozenset(
    "als omdat over voor door met via bij op van in na naar om tot uit aan volgens en of dit dat die deze niet".split()  # noqa: SIM905
)


class Substitute(NamedTuple):
    wording: Wording
    safe: bool
    """Whether a draft may use it unasked."""


class Proposal(NamedTuple):
    """A substitute in its place, as if it were the only change to the sentence."""

    match: Match
    substitute: Substitute
    change: Change


def from_lexicon(match: Match) -> list[Substitute]:
    return [Substitute(wording, wording in match.entry.safe) for wording in match.entry.substitutes]


def is_new_to_sentence(proposal: Proposal) -> bool:
    """A writer who uses both words means two things by them, and "ook ... ook" reads badly."""
    match, wording = proposal.match, proposal.substitute.wording
    first, last = match.words[0], match.words[-1]
    doc, words = first.doc, proposal.change.replacement.lower().split()
    if words[0] == doc[: first.i][-1:].text.lower() or words[-1] == doc[last.i + 1 :][:1].text.lower():
        return False
    if first.i and first.nbor(-1).tag_ == "VZ|init" and words[0] in REPEATABLE and first.pos_ in ("ADJ", "ADV"):
        return False  # Two prepositions in a row.
    others = " ".join(word.lower_ for word in doc if word not in match.words)
    if isinstance(wording, Noun):
        forms = [wording.singular, wording.plural]
    elif isinstance(wording, Adjective):
        forms = [wording.label, wording.inflected]
    elif isinstance(wording, Phrase):
        forms = [wording.label] if wording.label not in REPEATABLE else []
    else:
        forms = [word.lower_ for word in match.words[0].conjuncts if word.lower_ in words]
    return not any(re.search(rf"(?<!\S){re.escape(form)}(?!\S)", others) for form in forms if form)


def rank_in_context(choices: Sequence[Sequence[Proposal]]) -> list[list[Proposal]]:
    """For each hard word its safe proposals, best first, without those that the model vetoes.

    The model is only asked where the lexicon has several safe substitutes, since then the sentence decides.
    """
    asked = [proposal for proposals in choices for proposal in proposals if len(proposal.match.entry.safe) > 1]
    fits = dict(zip(map(id, asked), fit([_filling(proposal) for proposal in asked]), strict=True))
    ranked = []
    for proposals in choices:
        scores = [(fits.get(id(proposal), 0.0), place, proposal) for place, proposal in enumerate(proposals)]
        scores.sort(key=lambda scored: HEAD_START * scored[1] - scored[0])
        ranked.append([proposal for score, _place, proposal in scores if score >= LOWEST_FIT])
    return ranked


def _filling(proposal: Proposal) -> Filling:
    change = proposal.change
    texts = pieces(proposal.match.words[0].doc, [change])
    here = texts[change.anchor].lstrip()
    start = max(here.lower().find(change.replacement.lower()), 0)
    end = start + len(change.replacement)
    before = "".join(texts[: change.anchor]) + " " + here[:start]
    return Filling(before, here[start:end], here[end:] + "".join(texts[change.anchor + 1 :]))


@dataclass(frozen=True)
class Stages:
    identify: Callable[[Doc], list[Match]] = find_matches
    generate: Callable[[Match], list[Substitute]] = from_lexicon
    inflect: Callable[[Match, Wording, Mapping[int, Agreement]], Change] = inflect
    select: Callable[[Proposal], bool] = is_new_to_sentence
    rank: Callable[[Sequence[Sequence[Proposal]]], list[list[Proposal]]] = rank_in_context
