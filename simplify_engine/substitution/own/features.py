"""What the ranker knows of each candidate: its fit, its likeness to the hard word, and its simplicity."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from rapidfuzz.distance import Indel, Prefix

from simplify_engine.checks.stems import function_words
from simplify_engine.models.encoder import Vectors
from simplify_engine.models.vectors import normalised
from simplify_engine.substitution.forms import Slot, frequency, in_form, lemma_of, may_be
from simplify_engine.substitution.own.readings import Reading, View
from simplify_engine.substitution.own.relations import RELATIONS, related
from simplify_engine.substitution.own.vocabulary import vocabulary
from simplify_engine.substitution.targets import Target
from simplify_engine.substitution.wordnet import wordnet

Columns = dict[str, Vectors | Sequence[float] | float]

_UNRELATED = [0.0] * len(RELATIONS)
_OWN_QUALITIES = ("zipf", "lemma_zipf", "length", "in_form", "in_class", "function_word", "phrase", "senses")


def describe(target: Target, reading: Reading, candidates: Sequence[str]) -> dict[str, Vectors]:
    """A number for each candidate, by the feature's name."""
    columns = _fit(target, reading, candidates) | _likeness(target, reading, candidates)
    columns |= _relations(target, candidates) | _simplicity(target, candidates)
    if target.lang == "nl":
        columns |= _tags(target, candidates)
    zeros = np.zeros(len(candidates), np.float32)
    return {name: zeros + np.asarray(column, np.float32) for name, column in columns.items()}


def _fit(target: Target, reading: Reading, candidates: Sequence[str]) -> Columns:
    known = vocabulary(target.lang)
    words = known.pieces_of([*candidates, target.text])
    pieces, lengths = [piece for word in words for piece in word], np.array(list(map(len, words)))
    firsts, vectors = np.cumsum(lengths) - lengths, known.vectors_of(pieces)
    columns: Columns = {
        "pieces": np.log(lengths[:-1]),
        "own_pieces": math.log(lengths[-1]),
        "piece_likeness": normalised(np.add.reduceat(vectors, firsts))[:-1] @ reading.piece,
    }
    for name, view in (("gap", reading.gap), ("word", reading.word)):
        logits = vectors @ view.vector + known.model.biases[pieces]
        total = float(np.logaddexp.reduce(view.scores))
        columns |= _standing(name, view, logits[firsts[:-1]])
        columns[name] = logits[firsts[:-1]] - total
        columns[f"{name}_own"] = float(logits[firsts[-1]]) - total
        columns[f"{name}_all_pieces"] = (np.add.reduceat(logits, firsts) / lengths)[:-1] - view.scores[10]
    return columns


def _likeness(target: Target, reading: Reading, candidates: Sequence[str]) -> Columns:
    known = vocabulary(target.lang)
    lemmas = [lemma_of(word, target.slot) for word in candidates]
    usages = known.usage_of(candidates)
    meanings = known.meaning_of(
        [a if a in known or b not in known else b for a, b in zip(candidates, lemmas, strict=True)]
    )
    return {
        **_standing("usage", reading.usage, usages @ reading.usage.vector),
        **_standing("meaning", reading.meaning, meanings @ reading.meaning.vector),
        "agreed_usage": usages @ reading.agreed_usage,
        "agreed_meaning": meanings @ reading.agreed_meaning,
        "same_start": [min(Prefix.similarity(word, target.text), 6) for word in candidates],
        "same_letters": [Indel.normalized_similarity(word, target.text) for word in candidates],
        "in_sentence": [word in target.before or word in target.after for word in candidates],
    }


def _standing(name: str, view: View, scores: Vectors) -> Columns:
    """Measured against the whole vocabulary, so that it does not matter which other candidates there are."""
    return {
        name: scores,
        f"{name}_place": np.log1p(np.searchsorted(-view.scores, -scores - 1e-4)),
        f"{name}_lead": scores - view.scores[10],
    }


def _relations(target: Target, candidates: Sequence[str]) -> Columns:
    lemmas, own = [lemma_of(word, target.slot) for word in candidates], related(target.lemma, target.slot)
    strengths = np.sqrt([own.get(lemma, _UNRELATED) for lemma in lemmas])
    return dict(zip(RELATIONS, strengths.T, strict=True))


def _tags(target: Target, candidates: Sequence[str]) -> Columns:
    tags, own = [vocabulary("nl").tags.get(word, "") for word in candidates], target.slot.tag.split("|")
    return {
        "tagged": list(map(bool, tags)),
        "tagged_class": [tag.split("|")[0] == own[0] for tag in tags],
        "tagged_form": [tag.split("|")[:3] == own[:3] for tag in tags],
        "tagged_alike": [tag == target.slot.tag for tag in tags],
    }


def _simplicity(target: Target, candidates: Sequence[str]) -> Columns:
    qualities = np.array([_qualities(word, target.slot) for word in candidates])
    own = dict(zip(_OWN_QUALITIES, _qualities(target.text, target.slot), strict=True))
    return {
        **dict(zip(_OWN_QUALITIES, qualities.T, strict=True)),
        **{f"own_{name}": own[name] for name in ("zipf", "length", "senses")},
        **{pos.lower(): target.slot.pos == pos for pos in ("NOUN", "VERB", "ADJ")},
    }


@lru_cache(1 << 15)
def _qualities(word: str, slot: Slot) -> tuple[float, ...]:
    lemma = lemma_of(word, slot)
    return (
        *(math.log10(frequency(form, slot.lang) * 1e9 + 10) for form in (word, lemma)),
        min(len(word), 16),
        in_form(word, slot) == word,
        may_be(word, slot),
        word in function_words(slot.lang),
        " " in word,
        math.log1p(len(wordnet("en").senses(lemma, slot.pos))) if slot.lang == "en" else 0,
    )
