"""The configuration that drafts Dutch: the lexicon's substitutes, in the order that the sentence favours."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from simplify_engine.lexicon.finding import find_matches
from simplify_engine.lexicon.matches import Match, VerbMatch
from simplify_engine.lexicon.wordings import Adjective, Noun, Phrase, Verb
from simplify_engine.models.masked import Filling, fit
from simplify_engine.substitution.changes import pieces
from simplify_engine.substitution.dutch.inflecting import inflect
from simplify_engine.substitution.stages import Proposal, Stages, Substitute

if TYPE_CHECKING:
    from spacy.tokens import Span

Proposals = list[Proposal[Match]]

LOWEST_FIT = -6.5
"""A mean log probability below which the model vetoes a substitute."""
HEAD_START = 0.7
"""How much better the model must find a substitute than the one before it in the lexicon."""
REPEATABLE = frozenset(
    "als omdat over voor door met via bij op van in na naar om tot uit aan volgens en of dit dat die deze niet".split()  # noqa: SIM905
)


def listed_at(words: Span) -> Match | None:
    """The row for just these words. What stands for "in relatie tot" is no substitute for "relatie"."""
    for match in find_matches(words.doc):
        hard = match.entry.hard
        is_its_verb = isinstance(match, VerbMatch) and isinstance(hard, Verb) and not hard.fixed and match.verb in words
        if is_its_verb or match.words == tuple(words):
            return match
    return None


def from_lexicon(matches: Sequence[Match]) -> list[list[Substitute]]:
    entries = (match.entry for match in matches)
    return [[Substitute(wording, wording in entry.safe) for wording in entry.substitutes] for entry in entries]


def hold_back_repeats(proposals: Proposals) -> Proposals:
    return [
        each.judged(safe=False) if each.substitute.safe and not _is_new_to_sentence(each) else each
        for each in proposals
    ]


def _is_new_to_sentence(proposal: Proposal[Match]) -> bool:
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
    return not any(f" {form} " in f" {others} " for form in forms if form)


def rank_in_context(choices: Sequence[Proposals]) -> list[Proposals]:
    """The safe proposals go first, best first. Those that the model vetoes are only offered, like the rest.

    The model is only asked where the lexicon has several safe substitutes, since then the sentence decides.
    """
    safe = [[proposal for proposal in proposals if proposal.substitute.safe] for proposals in choices]
    asked = [proposal for proposals in safe for proposal in proposals if len(proposal.match.entry.safe) > 1]
    fits = dict(zip(map(id, asked), fit([_filling(proposal) for proposal in asked]), strict=True))
    ranked = []
    for proposals, offered in zip(safe, choices, strict=True):
        scores = [(fits.get(id(proposal), 0.0), place, proposal) for place, proposal in enumerate(proposals)]
        scores.sort(key=lambda scored: HEAD_START * scored[1] - scored[0])
        best = [proposal for score, _place, proposal in scores if score >= LOWEST_FIT]
        ranked.append(best + [proposal.judged(safe=False) for proposal in offered if proposal not in best])
    return ranked


def _filling(proposal: Proposal[Match]) -> Filling:
    change = proposal.change
    texts = pieces(proposal.match.words[0].doc, [change])
    here = texts[change.anchor].lstrip()
    start = max(here.lower().find(change.replacement.lower()), 0)
    end = start + len(change.replacement)
    before = "".join(texts[: change.anchor]) + " " + here[:start]
    return Filling(before, here[start:end], here[end:] + "".join(texts[change.anchor + 1 :]))


LEXICON = Stages(find_matches, listed_at, from_lexicon, inflect, hold_back_repeats, rank_in_context)
