"""The generators of section 3.1. Each gives words for a target in any of its senses, and in any form."""

import re
from collections.abc import Callable, Iterable

from simplify_engine.checks.stems import function_words, stem
from simplify_engine.models.vectors import WordVectors
from simplify_engine.substitution.forms import in_form, lemma_of
from simplify_engine.substitution.resources.corpus import tag
from simplify_engine.substitution.resources.embeddings import with_pos
from simplify_engine.substitution.resources.shelf import shelf
from simplify_engine.substitution.targets import Target
from simplify_engine.substitution.wordnet import HYPERNYM, Sense, wordnet, words_of

Generator = Callable[[Target], list[str]]

NEIGHBOURS = 10
_SEARCHED = 60
"""Enough neighbours to have ten left without the target's own forms."""


def senses_of(target: Target) -> list[Sense]:
    """In its own word class, unless WordNet does not have it there."""
    net = wordnet(target.lang)
    return net.senses(target.lemma, target.slot.pos) or net.senses(target.text)


def describe(sense: Sense, target: Target) -> str:
    """Open Dutch WordNet has no definitions, so the words of the senses around it serve as one."""
    if target.lang == "en":
        return sense.definition
    return ", ".join(words_of([sense, *wordnet(target.lang).linked([sense], HYPERNYM)]))


def devlin(target: Target) -> list[str]:
    return words_of(senses_of(target))


def biran(target: Target) -> list[str]:
    """Of all pairs of a complex and a simple corpus's words, those that are synonyms or hypernyms."""
    simple, senses = shelf(target.lang).simple_counts, senses_of(target)
    related = words_of([*senses, *wordnet(target.lang).linked(senses, HYPERNYM)])
    return [
        word
        for word in related
        if word.isalpha() and word not in function_words(target.lang) and word != target.lemma
        if simple.count(word) or simple.count(in_form(word, target.slot))
    ]


def yamamoto(target: Target) -> list[str]:
    """The words of the target's definitions that are of its own class."""
    definitions = [describe(sense, target) for sense in senses_of(target)]
    return [word.text for line in tag(definitions, target.lang) for word in line if word.pos == target.slot.pos]


def horn(target: Target) -> list[str]:
    """What any form of the target was aligned with."""
    forms = [target.text, *(in_form(target.lemma, slot) for slot in target.slot.siblings), target.lemma]
    return [word for form in forms for word in shelf(target.lang).alignments.get(form, [])]


def glavas(target: Target) -> list[str]:
    return nearest(target, shelf(target.lang).glove)


def glavas_cbow(target: Target) -> list[str]:
    return nearest(target, shelf(target.lang).cbow)


def paetzold(target: Target) -> list[str]:
    pos = target.slot.pos
    neighbours = shelf(target.lang).tagged_cbow.neighbours(with_pos(target.text, pos), 5 * _SEARCHED)
    return _other_words(target, (each.removesuffix(f"/{pos}") for each in neighbours if each.endswith(f"/{pos}")))


def nearest(target: Target, vectors: WordVectors) -> list[str]:
    return _other_words(target, vectors.neighbours(target.text, _SEARCHED))


def _other_words(target: Target, neighbours: Iterable[str]) -> list[str]:
    """The first ten that are no morphological variant of the target or of each other."""
    own = stem(target.text, target.lang)
    others = (word for word in neighbours if re.fullmatch(r"[^\W\d]+", word) and stem(word, target.lang) != own)
    return [word for word in dict.fromkeys(lemma_of(word, target.slot) for word in others) if word != target.lemma][
        :NEIGHBOURS
    ]


GENERATORS: dict[str, Generator] = {
    "Devlin": devlin,
    "Biran": biran,
    "Yamamoto": yamamoto,
    "Horn": horn,
    "Glavas": glavas,
    "Paetzold": paetzold,
}
