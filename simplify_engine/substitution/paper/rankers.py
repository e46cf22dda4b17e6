"""The rankers of section 5.1 that need no training. Each gives a score to every candidate: the higher, the simpler."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from simplify_engine.models.vectors import normalised
from simplify_engine.substitution.forms import lemma_of
from simplify_engine.substitution.paper.features import in_context, log_count, web_frequency
from simplify_engine.substitution.paper.generators import senses_of
from simplify_engine.substitution.resources.shelf import shelf
from simplify_engine.substitution.targets import Target
from simplify_engine.substitution.wordnet import HYPERNYM, HYPONYM, SIMILAR, wordnet, words_of

Ranker = Callable[[Target, Sequence[str]], list[float]]

_FURTHEST_SENSE = 2


def devlin(target: Target, candidates: Sequence[str]) -> list[float]:
    return [shelf(target.lang).standard_counts.count(word) for word in candidates]


def biran(target: Target, candidates: Sequence[str]) -> list[float]:
    """Equation 2 measures complexity. One is added to each count, or an unseen word would have none."""
    hard, plain = shelf(target.lang).complex_counts, shelf(target.lang).simple_counts
    return [-(hard.count(*word.split()) + 1) / (plain.count(*word.split()) + 1) * len(word) for word in candidates]


def bott(target: Target, candidates: Sequence[str]) -> list[float]:
    """Equations 3 and 4. Length counts against a word."""
    plain = shelf(target.lang).simple_counts
    return [log_count(plain, *word.split()) - math.sqrt(max(len(word) - 4, 0)) for word in candidates]


def yamamoto(target: Target, candidates: Sequence[str]) -> list[float]:
    """The sum of frequency, trigram frequency, co-occurrence with the sentence, and nearness to the target."""
    ngrams, near = shelf(target.lang).ngrams, shelf(target.lang).cooccurrences
    sentence, own = near.of_sentence([*target.before, *target.after]), normalised(near.of_word(target.text))
    distances = _distances(target)
    metrics = np.array(
        [
            [
                log_count(ngrams, *word.split()),
                sum(log_count(ngrams, *in_context(target, word, left, 2 - left)) for left in range(3)),
                math.log1p(near.of_word(word) @ sentence),
                normalised(near.of_word(word)) @ own,
                -distances.get(lemma_of(word, target.slot), _FURTHEST_SENSE + 1),
            ]
            for word in candidates
        ]
    )
    return list((metrics / (metrics.std(0) + 1e-9)).sum(1))


def _distances(target: Target) -> dict[str, int]:
    """In steps through WordNet, for the words that are near."""
    senses, distances = senses_of(target), dict[str, int]()
    for steps in range(_FURTHEST_SENSE + 1):
        senses = wordnet(target.lang).linked(senses, HYPERNYM, HYPONYM, SIMILAR) if steps else senses
        distances = dict.fromkeys(words_of(senses), steps) | distances
    return distances


def glavas(target: Target, candidates: Sequence[str]) -> list[float]:
    """The mean of the ranks by similarity to the target and to its context, by frequency, and by the n-grams."""
    vectors, ngrams = shelf(target.lang).glove, shelf(target.lang).ngrams
    metrics = np.array(
        [
            vectors.similarities(target.text, candidates),
            vectors.of(candidates) @ vectors.of([*target.before[-3:], *target.after[:3]]).sum(0),
            [web_frequency(target, word) for word in candidates],
            [ngrams.log_probability(*in_context(target, word, 2, 2)) for word in candidates],
        ]
    )
    beaten = (metrics[:, :, None] > metrics[:, None, :]).sum(2)
    return list(beaten.mean(0))
