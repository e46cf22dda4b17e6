"""The paper's generators, selectors and rankers as stages, and its six round-trip systems (section 6.1)."""

from collections.abc import Callable, Sequence
from functools import partial

from simplify_engine.substitution.forms import frequency
from simplify_engine.substitution.paper import generators, rankers, selectors
from simplify_engine.substitution.paper.learning import LinearModel
from simplify_engine.substitution.stages import Proposal, Stages, Substitute
from simplify_engine.substitution.targets import Target, Uninflected, find_rare_words, put_word

Proposals = list[Proposal[Target]]
Models = Callable[[str], LinearModel]
"""Gives a trained model by its name in `learning`."""
Keeps = Callable[[Target, str], bool]
"""Whether the target is to stay, rather than make way for this candidate."""


def in_given_order(target: Target, candidates: Sequence[str]) -> list[float]:
    return [0.0] * len(candidates)


def combine(
    generator: generators.Generator,
    selector: selectors.Selector = selectors.no_selection,
    ranker: rankers.Ranker = in_given_order,
    keeps: Keeps | None = None,
) -> Stages[Target]:
    return Stages(
        identify=find_rare_words,
        point=Target.at,
        generate=lambda targets: [
            [Substitute(Uninflected(word), True) for word in generator(each)] for each in targets
        ],
        inflect=put_word,
        select=partial(_select, selector),
        rank=lambda choices: [proposals and _rank(ranker, keeps, proposals) for proposals in choices],
    )


def _select(selector: selectors.Selector, proposals: Proposals) -> Proposals:
    distinct = {proposal.text: proposal for proposal in proposals}
    return [distinct[word] for word in selector(proposals[0].match, list(distinct))]


def _rank(ranker: rankers.Ranker, keeps: Keeps | None, proposals: Proposals) -> Proposals:
    target = proposals[0].match
    scored = zip(ranker(target, [proposal.text for proposal in proposals]), proposals, strict=True)
    ranked = [proposal for _score, proposal in sorted(scored, key=lambda each: -each[0])]
    return [proposal.judged(safe=not keeps(target, proposal.text)) for proposal in ranked] if keeps else ranked


def _horn(models: Models) -> Stages[Target]:
    svm = models("svm")

    def ranks_target_higher(target: Target, candidate: str) -> bool:
        own, other = svm(target, [target.text, candidate])
        return own > other

    return combine(generators.horn, ranker=svm, keeps=ranks_target_higher)


def _is_rarer(target: Target, candidate: str) -> bool:
    return frequency(candidate, target.lang) <= frequency(target.text, target.lang)


SYSTEMS: dict[str, Callable[[Models], Stages[Target]]] = {
    "Devlin": lambda models: combine(generators.devlin, ranker=rankers.devlin),
    "Biran": lambda models: combine(generators.biran, selectors.biran, rankers.biran),
    "Yamamoto": lambda models: combine(generators.yamamoto, ranker=rankers.yamamoto),
    "Horn": _horn,
    "Glavas": lambda models: combine(generators.glavas, ranker=rankers.glavas, keeps=_is_rarer),
    "Paetzold": lambda models: combine(
        generators.paetzold, selectors.paetzold(models("boundary-selector")), models("boundary-ranker")
    ),
}
