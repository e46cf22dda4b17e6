"""The selectors of section 4.1. Each keeps those of the inflected candidates that fit the sentence."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from simplify_engine.checks.stems import function_words
from simplify_engine.models.vectors import normalised
from simplify_engine.substitution.forms import in_form
from simplify_engine.substitution.paper.generators import describe, senses_of
from simplify_engine.substitution.paper.learning import LinearModel
from simplify_engine.substitution.resources.shelf import shelf
from simplify_engine.substitution.targets import Target
from simplify_engine.substitution.wordnet import Sense, words_of

Selector = Callable[[Target, list[str]], list[str]]

_CANDIDATE_CEILING = 0.1
_COMMON_FLOOR = 0.01


def no_selection(target: Target, candidates: list[str]) -> list[str]:
    return candidates


def first_sense(target: Target, candidates: list[str]) -> list[str]:
    return _of_senses(senses_of(target)[:1], target, candidates)


def lesk(target: Target, candidates: list[str]) -> list[str]:
    """Takes the sense whose definition shares most words with the sentence."""
    context = {*target.before, *target.after} - function_words(target.lang)

    def overlap(sense: Sense) -> int:
        return len(context.intersection(re.findall(r"\w+", describe(sense, target).lower())))

    return _of_senses(sorted(senses_of(target), key=overlap, reverse=True)[:1], target, candidates)


def _of_senses(senses: Sequence[Sense], target: Target, candidates: list[str]) -> list[str]:
    synonyms = {in_form(word, target.slot) for word in words_of(senses)}
    return [word for word in candidates if word in synonyms]


def aluisio(target: Target, candidates: list[str]) -> list[str]:
    return [word for word in candidates if shelf(target.lang).tags.share(word, target.slot.tag)]


def belder(target: Target, candidates: list[str]) -> list[str]:
    clusters = shelf(target.lang).clusters
    return [word for word in candidates if word in clusters and clusters[word] == clusters.get(target.text)]


def biran(target: Target, candidates: list[str]) -> list[str]:
    """The paper prints both comparisons the other way round, which would keep only what shares no context with the
    target. A candidate must share some with the target here, and must not belong to the sentence's own subject.
    """
    near = shelf(target.lang).cooccurrences
    sentence, own = normalised(near.of_sentence([*target.before, *target.after])), near.of_word(target.text)

    def fits(candidate: str) -> bool:
        vector = near.of_word(candidate)
        common = normalised(np.minimum(vector, own))
        return bool(common @ sentence >= _COMMON_FLOOR and normalised(vector) @ sentence <= _CANDIDATE_CEILING)

    return list(filter(fits, candidates))


def paetzold(boundary: LinearModel) -> Selector:
    def better_half(target: Target, candidates: list[str]) -> list[str]:
        scores = dict(zip(candidates, boundary(target, candidates), strict=True))
        return sorted(candidates, key=lambda word: -scores[word])[: (len(candidates) + 1) // 2]

    return better_half
