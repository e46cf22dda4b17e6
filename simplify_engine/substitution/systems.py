"""The systems by name, and the substitutes that they give for a word in a sentence."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from simplify_engine.substitution.dutch.lexicon import LEXICON
from simplify_engine.substitution.dutch.unlisted import from_any_row, from_model
from simplify_engine.substitution.instances import Instance, places_of
from simplify_engine.substitution.own.system import MOST_SUBSTITUTES, shipped_stages
from simplify_engine.substitution.paper import learning
from simplify_engine.substitution.paper.systems import SYSTEMS
from simplify_engine.substitution.stages import BATCH, Proposal, Stages
from simplify_engine.text.parsing import Lang

_LIKELY = 0.3
DEFAULT = "default"
NAMES = (DEFAULT, *map(str.lower, SYSTEMS))


def system(name: str, lang: Lang) -> list[Stages[Any]]:
    """One or more configurations of the stages. The substitutes of an earlier one come first."""
    if name != DEFAULT:
        return [SYSTEMS[name.capitalize()](partial(learning.load, lang=lang))]
    return [shipped_stages("en")] if lang == "en" else [LEXICON, from_any_row(), from_model()]


def substitutes(instances: Sequence[Instance], lang: Lang, name: str = DEFAULT) -> Iterator[list[str]]:
    """For each instance up to ten, best first, in the form that its sentence asks for."""
    configurations = system(name, lang)
    for start in range(0, len(instances), BATCH):
        # Only the Dutch lexicon needs to know how the words hang together.
        places = places_of(instances[start : start + BATCH], lang, tags_only=lang == "en")
        found: list[list[Proposal[Any]]] = [[] for _place in places]
        for stages in configurations:
            matches = {number: match for number, words in enumerate(places) if (match := stages.point(words))}
            for number, proposals in zip(matches, stages.propose(list(matches.values())), strict=True):
                found[number] += proposals
        for proposals in found:
            if len(configurations) > 1:
                proposals.sort(key=_precedence)
            yield list(dict.fromkeys(proposal.text for proposal in proposals))[:MOST_SUBSTITUTES]


def _precedence(proposal: Proposal[Any]) -> int:
    """One likely word reads more easily than a phrase, and a listed phrase is better than a mere guess."""
    if " " in proposal.text:
        return 1
    return 0 if proposal.substitute.chance > _LIKELY else 2
