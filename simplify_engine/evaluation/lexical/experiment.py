"""Running systems on a set of instances, so that nothing that learns is tested on a word that it was trained on."""

import zlib
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import TypeVar

from simplify_engine.substitution.instances import FOLDS, Instance, targets_of
from simplify_engine.substitution.own import network, system
from simplify_engine.substitution.own.training import lessons
from simplify_engine.substitution.paper import learning
from simplify_engine.substitution.paper.generators import Generator
from simplify_engine.substitution.paper.rankers import Ranker
from simplify_engine.substitution.paper.systems import Proposals, combine
from simplify_engine.substitution.stages import Stages
from simplify_engine.substitution.targets import Target
from simplify_engine.text.parsing import Lang

T = TypeVar("T")


class Experiment:
    def __init__(self, instances: Sequence[Instance], lang: Lang, lexmturk: Sequence[Instance] = ()) -> None:
        self.instances, self.lang, self.lexmturk = instances, lang, lexmturk
        self.targets = targets_of(instances, lang)
        self.gold = [instance.gold for instance in instances]
        self.model = cache(self._model)
        self.network = cache(self._network)
        self.generated = cache(self._generated)

    def by_folds(self, work: Callable[[int, list[Target]], Sequence[T]]) -> list[T]:
        """`work` gets the number of a fold and its targets. The results come back in the order of the instances."""
        results: dict[Target, T] = {}
        for fold in range(FOLDS):
            if targets := [
                target for target, each in zip(self.targets, self.instances, strict=True) if each.fold == fold
            ]:
                results.update(zip(targets, work(fold, targets), strict=True))
        return [results[target] for target in self.targets]

    def proposed(self, stages: Callable[[int], Stages[Target]]) -> list[Proposals]:
        return self.by_folds(lambda fold, targets: stages(fold).propose(targets))

    def ranked(self, ranker: Callable[[int], Ranker]) -> list[list[str]]:
        """The gold substitutes in the ranker's order. They are shuffled first, or a tie would give the answer away."""
        gold = dict(zip(self.targets, self.gold, strict=True))

        def rank(ranker: Ranker, target: Target) -> list[str]:
            words = sorted(gold[target], key=lambda word: zlib.crc32(word.encode()))
            scores = dict(zip(words, ranker(target, words) if words else [], strict=True))
            return sorted(words, key=lambda word: -scores[word])

        return self.by_folds(lambda fold, targets: [rank(ranker(fold), target) for target in targets])

    @cached_property
    def own(self) -> list[Proposals]:
        return self.proposed(lambda fold: system.stages(self.network(fold)))

    def _generated(self, generator: Generator) -> list[list[str]]:
        return texts(combine(generator).propose(self.targets))

    def _model(self, name: str, fold: int, on_lexmturk: bool = False) -> learning.LinearModel:
        chosen = self._lexmturk if on_lexmturk and self.lexmturk else zip(self.targets, self.instances, strict=True)
        return learning.train(name, [(target, each.gold) for target, each in chosen if each.fold != fold])

    @cached_property
    def _lexmturk(self) -> list[tuple[Target, Instance]]:
        return list(zip(targets_of(self.lexmturk, self.lang), self.lexmturk, strict=True))

    def _network(self, fold: int) -> network.Network:
        return network.train(
            [lesson for lesson, each in zip(self._lessons, self.instances, strict=True) if each.fold != fold]
        )

    @cached_property
    def _lessons(self) -> list[network.Lesson]:
        return lessons(self.instances, self.targets)


def texts(choices: Sequence[Proposals]) -> list[list[str]]:
    return [[proposal.text for proposal in proposals] for proposals in choices]
