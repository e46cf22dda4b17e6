"""What word lists say of a hard word: WordNet for English, and for Dutch the lexicon's rows for words like it."""

import re
from collections import defaultdict
from functools import cache, lru_cache

from simplify_engine.lexicon.entries import entries
from simplify_engine.substitution.forms import Slot, lemma_of
from simplify_engine.substitution.wordnet import (
    ANTONYM,
    HYPERNYM,
    HYPONYM,
    SEE_ALSO,
    SIMILAR,
    VERB_GROUP,
    wordnet,
    words_of,
)
from simplify_engine.tables import read_table

RELATIONS = ("synonym", "broader", "narrower", "similar", "defines")
_SHORTEST_HEAD = 4

Related = dict[str, list[float]]
"""For each related lemma, how strongly it has each of the relations."""


@lru_cache(1024)
def related(lemma: str, slot: Slot) -> Related:
    found: Related = defaultdict(lambda: [0.0] * len(RELATIONS))
    for relation, words, strength in _in_wordnet(lemma, slot) if slot.lang == "en" else _by_last_part(lemma):
        for word in words:
            found[word][RELATIONS.index(relation)] += strength
    return dict(found)


def _in_wordnet(lemma: str, slot: Slot) -> list[tuple[str, list[str], float]]:
    """A relation is the stronger, the commoner the sense that has it."""
    net, found = wordnet("en"), []
    for place, sense in enumerate(net.senses(lemma, slot.pos) or net.senses(lemma), 1):
        words = {
            "synonym": list(sense.words),
            "broader": words_of(net.linked([sense], HYPERNYM)),
            "narrower": words_of(net.linked([sense], HYPONYM)),
            "similar": words_of(net.linked([sense], SIMILAR, SEE_ALSO, VERB_GROUP)),
            "defines": [lemma_of(word, slot) for word in set(re.findall(r"[a-z]+", sense.definition))],
        }
        found += [(relation, each, place**-0.7) for relation, each in words.items()]
    return found


def _by_last_part(lemma: str) -> list[tuple[str, list[str], float]]:
    """A voortgangsrapportage is a kind of rapportage, and so a kind of verslag."""
    heads = [lemma[cut:] for cut in range(2, len(lemma) - _SHORTEST_HEAD + 1)]
    return [("broader", heads, 1.0), ("similar", [word for head in heads for word in listed_substitutes(head)], 1.0)]


def listed_substitutes(lemma: str) -> list[str]:
    """Of all the lexicon's rows for a Dutch word, whatever their conditions."""
    return _lexicon().get(lemma, [])


@cache
def _lexicon() -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for entry in entries():
        found[entry.hard.label] += entry.alternatives
    return {hard: list(dict.fromkeys(plain)) for hard, plain in found.items()}


def are_opposites(first: str, second: str, slot: Slot) -> bool:
    """Models take opposites for synonyms, since the two fit the same sentences."""
    return second in _opposites(first, slot)


@lru_cache(1024)
def _opposites(lemma: str, slot: Slot) -> frozenset[str]:
    found = set()
    for one, other in _opposite_parts(slot.lang):
        for old, new in ((one, other), (other, one)):
            if match := re.fullmatch(old.replace("*", "(.{3,})"), lemma):
                found.add(new.replace("*", match[1]) if match.groups() else new)
    for these, those in _opposite_words(slot.lang):
        if lemma in these | those:
            found |= those if lemma in these else these
    if slot.lang == "en":
        net = wordnet("en")
        senses = net.senses(lemma, slot.pos)
        # WordNet gives "plentiful" no opposite, but it is similar to "abundant", which has one.
        opposed = net.linked(senses, ANTONYM) or net.linked(net.linked(senses, SIMILAR), ANTONYM)
        found |= set(words_of(opposed + net.linked(opposed, SIMILAR))) - set(words_of(senses))
    return frozenset(found)


@cache
def _opposite_words(lang: str) -> list[tuple[set[str], set[str]]]:
    """The plain words among the patterns by which the meaning check knows opposites."""
    rows = read_table(f"{lang}/meaning/opposites.tsv")
    return [(_plain_words(row["one"]), _plain_words(row["other"])) for row in rows]


def _plain_words(pattern: str) -> set[str]:
    return set(filter(str.isalpha, re.sub(r"e\?|\(.*?\)", "", pattern).split("|")))


@cache
def _opposite_parts(lang: str) -> list[tuple[str, str]]:
    return [(row["one"], row["other"]) for row in read_table("opposites.tsv") if row["language"] == lang]
