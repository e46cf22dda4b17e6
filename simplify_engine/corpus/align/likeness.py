"""How alike the sentences of two letters are. Each measure is a matrix: a row an original, a column a simple one."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np
from rapidfuzz.fuzz import partial_ratio
from rapidfuzz.process import cdist

from simplify_engine.checks.stems import function_words, stem
from simplify_engine.lexicon.entries import entries
from simplify_engine.models.embeddings import embed
from simplify_engine.models.encoder import Vectors
from simplify_engine.text.facts import find_facts
from simplify_engine.text.phrases import blanked

_WORD = re.compile(r"[^\W\d_]{2,}")
_CLAUSE_END = re.compile(r"[,;:] | (?=(?:en|maar|want|omdat|als|dat|of|door|teneinde|zodat) )")
_SHORTEST_CLAUSE = 3
_UNRELATED = 0.45
"""The cosine of two words that have nothing to do with each other."""
_SHORTEST_PART = 4
"""Letters of a stem that counts when it is found within a compound."""
_FACT = "#"


def by_meaning(source: Sequence[str], simple: Sequence[str]) -> dict[str, Vectors]:
    """Of whole sentences, and of their clauses: half of a split sentence resembles only half of the original."""
    (old, old_starts), (new, new_starts) = _with_clauses(source), _with_clauses(simple)
    cosines = embed(old) @ embed(new).T
    return {
        "sentence": cosines[np.ix_(old_starts, new_starts)],
        "clause": np.maximum.reduceat(np.maximum.reduceat(cosines, old_starts), new_starts, axis=1),
    }


def _with_clauses(sentences: Sequence[str]) -> tuple[list[str], list[int]]:
    """Each sentence followed by its clauses, and where each sentence stands in that list."""
    texts: list[str] = []
    starts = []
    for sentence in sentences:
        starts.append(len(texts))
        clauses = [clause for clause in _CLAUSE_END.split(sentence) if len(clause.split()) >= _SHORTEST_CLAUSE]
        texts += dict.fromkeys([sentence, *clauses])
    return texts, starts


def by_words(source: Sequence[str], simple: Sequence[str], near: Vectors) -> dict[str, Vectors]:
    """Only sentences that are `near` each other compete for a word."""
    (old, old_terms), (new, new_terms) = _indexed(source), _indexed(simple)
    alike = _alike(old, new)
    simple_covered, simple_explained = _coverage(alike, old_terms, new_terms, near)
    source_covered, source_explained = _coverage(alike.T, new_terms, old_terms, near.T)
    return {
        "simple_covered": simple_covered,
        "simple_explained": simple_explained,
        "source_covered": source_covered.T,
        "source_explained": source_explained.T,
        "facts": _shared_facts(_facts(old, old_terms), _facts(new, new_terms)),
    }


def _indexed(sentences: Sequence[str]) -> tuple[list[str], list[list[int]]]:
    """The distinct terms, and for each sentence the numbers of its own."""
    numbers: dict[str, int] = {}
    terms = [[numbers.setdefault(term, len(numbers)) for term in _terms(sentence)] for sentence in sentences]
    return list(numbers), terms


def _terms(sentence: str) -> list[str]:
    """Its content words, and its facts by value, so that "zes weken" is "6 weken". Never none."""
    facts = [fact for fact in find_facts(sentence) if not fact.loose]
    words = _WORD.findall(blanked(sentence, (fact.span for fact in facts)).lower())
    content = [word for word in words if word not in function_words("nl")]
    return list(dict.fromkeys([*content, *(f"{_FACT}{fact.value}" for fact in facts)])) or [sentence.lower()]


def _alike(old: Sequence[str], new: Sequence[str]) -> Vectors:
    """From 0 to 1 for each two terms: by meaning, by spelling, or because the lexicon gives one for the other."""
    old_stems, new_stems = ([stem(term, "nl") for term in terms] for terms in (old, new))
    meaning = (embed(old) @ embed(new).T - _UNRELATED) / (1 - _UNRELATED)
    old_long, new_long = ([len(each) >= _SHORTEST_PART for each in stems] for stems in (old_stems, new_stems))
    within = (cdist(old_stems, new_stems, scorer=partial_ratio, score_cutoff=100) > 0) & np.outer(old_long, new_long)
    alike: Vectors = np.maximum(meaning.clip(0, 1), np.float32(0.8) * within)
    columns = defaultdict(list)
    for column, each in enumerate(new_stems):
        columns[each].append(column)
    for row, each in enumerate(old_stems):
        plainer = [column for other in _plainer_stems().get(each, ()) for column in columns.get(other, ())]
        alike[row, plainer] = alike[row, plainer].clip(min=0.8)
    alike[[term.startswith(_FACT) for term in old]] = 0
    alike[:, [term.startswith(_FACT) for term in new]] = 0
    for row, each in enumerate(old_stems):
        alike[row, columns.get(each, [])] = 1
    return alike


@cache
def _plainer_stems() -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for entry in entries():
        for hard in _stems(entry.hard.label):
            found[hard] |= _stems(" ".join(entry.alternatives))
    return dict(found)


def _stems(text: str) -> set[str]:
    return {stem(word, "nl") for word in _WORD.findall(text.lower()) if word not in function_words("nl")}


def _coverage(
    alike: Vectors, givers: list[list[int]], takers: list[list[int]], near: Vectors
) -> tuple[Vectors, Vectors]:
    """How much of each taker's terms each giver has, and how much of them it has better than any other giver."""
    best = np.stack([alike[terms].max(axis=0) for terms in givers])
    covered, explained = [], []
    for terms, rivals in zip(takers, near.T, strict=True):
        has = best[:, terms] * rivals[:, None]
        # A term that half the letter has says little about where a sentence came from.
        rarity = 1 / np.sqrt(np.maximum(1, (has**2).sum(axis=0)))
        covered.append(has @ rarity / rarity.sum())
        own = has**5 / np.maximum((has**4).sum(axis=0), 1e-6)
        explained.append(own.sum(axis=1) / len(terms) ** 0.5)
    return np.stack(covered, axis=1), np.stack(explained, axis=1)


def _facts(terms: Sequence[str], sentences: list[list[int]]) -> list[set[str]]:
    return [{terms[number] for number in own if terms[number].startswith(_FACT)} for own in sentences]


def _shared_facts(old: list[set[str]], new: list[set[str]]) -> Vectors:
    counts = Counter(fact for facts in old for fact in facts)
    return np.array([[min(1, sum(1 / counts[fact] for fact in a & b)) for b in new] for a in old], dtype=np.float32)
