"""What the paper's selectors and rankers measure of a candidate in its sentence."""

import math

from simplify_engine.substitution.forms import frequency, lemma_of
from simplify_engine.substitution.resources.counts import Ngrams
from simplify_engine.substitution.resources.embeddings import with_pos
from simplify_engine.substitution.resources.shelf import shelf
from simplify_engine.substitution.targets import Target
from simplify_engine.substitution.wordnet import HYPERNYM, HYPONYM, wordnet, words_of

_WINDOWS = ((1, 0), (0, 1), (1, 1), (2, 0), (0, 2))
"""Words to the left and to the right of the candidate."""


def in_context(target: Target, candidate: str, left: int, right: int) -> list[str]:
    return [*target.before[max(len(target.before) - left, 0) :], *candidate.split(), *target.after[:right]]


def log_count(counts: Ngrams, *words: str) -> float:
    return math.log1p(counts.count(*words))


def web_frequency(target: Target, candidate: str) -> float:
    """wordfreq stands in for the single words of Google 1T."""
    return math.log(frequency(candidate, target.lang) + 1e-9)


def for_boundary_selection(target: Target, candidate: str) -> list[float]:
    """Section 4.1: five n-grams, the similarity of the tagged words, and the chance of the target's tag."""
    resources, pos = shelf(target.lang), target.slot.pos
    return [
        *(resources.ngrams.log_probability(*in_context(target, candidate, *window)) for window in _WINDOWS),
        float(resources.tagged_cbow.similarities(with_pos(target.text, pos), [with_pos(candidate, pos)])[0]),
        resources.tags.share(candidate, target.slot.tag),
    ]


def for_boundary_ranking(target: Target, candidate: str) -> list[float]:
    """Morphological, semantic and n-gram features, of which training keeps ten."""
    net, ngrams = wordnet(target.lang), shelf(target.lang).ngrams
    senses = net.senses(lemma_of(candidate, target.slot))
    return [
        *for_boundary_selection(target, candidate),
        *(
            ngrams.log_probability(*in_context(target, candidate, *window))
            for window in ((0, 0), (2, 1), (1, 2), (2, 2))
        ),
        len(candidate),
        sum(letter in "aeiouy" for letter in candidate),
        math.log1p(len(senses)),
        math.log1p(len(words_of(senses))),
        math.log1p(len(net.linked(senses, HYPERNYM))),
        math.log1p(len(net.linked(senses, HYPONYM))),
    ]


def for_svm(target: Target, candidate: str) -> list[float]:
    """Horn's: how the pair was aligned, and frequencies alone and in context in the three corpora."""
    resources = shelf(target.lang)
    corpora = (resources.simple_counts, resources.complex_counts, resources.ngrams)
    aligned = resources.alignments.get(target.text, [])
    return [
        1 / (1 + aligned.index(candidate)) if candidate in aligned else 0,
        web_frequency(target, candidate),
        *(log_count(counts, *candidate.split()) for counts in corpora),
        *(counts.log_probability(*in_context(target, candidate, 2, 2)) for counts in corpora),
        *(log_count(resources.ngrams, *in_context(target, candidate, *window)) for window in _WINDOWS),
    ]
