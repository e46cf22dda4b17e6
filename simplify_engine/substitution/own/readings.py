"""What the encoders make of a hard word in its sentence. Each encoder reads it once, however many candidates it has."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from simplify_engine.models.encoder import Vectors
from simplify_engine.models.masked_model import MaskedModel
from simplify_engine.models.vectors import highest, normalised
from simplify_engine.substitution.own.vocabulary import Vocabulary, vocabulary
from simplify_engine.substitution.targets import Target

_HINT_PIECES = 3
_CONTEXT_PIECES = 8
_CONTEXT_CHARACTERS = 200
_LONGEST_WORD = 12
_AGREEING = 10
_TOKENISED = ((r" (?=[,.;:?!)]|'s\b|n't\b)|(?<=\() ", ""), (r"`` ?| ?''", '"'))

_remembered: WeakKeyDictionary[Target, "Reading"] = WeakKeyDictionary()
"""For as long as the hard word is being worked on, and no longer."""


@dataclass(frozen=True)
class View:
    """One way to look at the hard word: a direction in some space, and how far each word of the vocabulary goes."""

    vector: Vectors
    best: list[int]
    """Places in the vocabulary, best first."""
    scores: Vectors
    """Those of the best."""

    @classmethod
    def all_of(cls, vectors: Vectors, scores: Vectors) -> list["View"]:
        bests = [highest(row, 100) for row in scores]
        return [cls(vector, best, row[best]) for vector, best, row in zip(vectors, bests, scores, strict=True)]


@dataclass(frozen=True)
class Reading:
    gap: View
    """What the masked-word model expects in the word's place, having seen the word."""
    word: View
    """What it would put for the word itself, which is not masked."""
    usage: View
    meaning: View
    piece: Vectors
    """The word's own vector in the masked-word model."""
    agreed_usage: Vectors
    """The middle of the model's best guesses, which tells the sense that the word has here."""
    agreed_meaning: Vectors


def readings(targets: Sequence[Target]) -> list[Reading]:
    if missing := [target for target in targets if target not in _remembered]:
        _remembered.update(zip(missing, _read(missing, vocabulary(missing[0].lang)), strict=True))
    return [_remembered[target] for target in targets]


def _read(targets: Sequence[Target], known: Vocabulary) -> list[Reading]:
    texts = [target.text for target in targets]
    at_gap, at_word = (_expected(vectors, known) for vectors in expectations(targets, known.model))
    usages, meanings = known.usage_of(texts), known.meaning_of(texts)
    return [
        Reading(
            gap,
            word,
            usage,
            meaning,
            normalised(known.vectors_of(pieces).mean(0)),
            normalised(known.usages[gap.best[:_AGREEING]].sum(0)),
            normalised(known.meanings.vectors[gap.best[:_AGREEING]].sum(0)),
        )
        for gap, word, usage, meaning, pieces in zip(
            at_gap,
            at_word,
            View.all_of(usages, usages @ known.usages.T),
            View.all_of(meanings, meanings @ known.meanings.vectors.T),
            known.pieces_of(texts),
            strict=True,
        )
    ]


def _expected(vectors: Vectors, known: Vocabulary) -> list[View]:
    logits = vectors @ known.piece_vectors.T + known.piece_biases
    return View.all_of(vectors, np.where(known.is_whole, logits[:, known.first_pieces], -np.inf))


def expectations(targets: Sequence[Target], model: MaskedModel) -> tuple[Vectors, Vectors]:
    """At the gap and at the word.

    LSBert shows the whole sentence twice, the second time with the word masked. A few pieces around the word do
    as well for the first showing, and a few more for the second, in a third of the time.
    """
    sequences, places = [], []
    for target in targets:
        before, word, after = model.pieces(_in_three(target))
        first = [model.start, *before[-_HINT_PIECES:]]
        second = [*word[:_LONGEST_WORD], *after[:_HINT_PIECES], model.end, *before[-_CONTEXT_PIECES - 1 :]]
        sequences.append([*first, *second, model.mask, *after[:_CONTEXT_PIECES], model.end])
        places.append((len(first) + len(second), len(first)))
    states = np.stack([each[list(at)] for each, at in zip(model.encoder.states(sequences), places, strict=True)])
    return model.expectations(states[:, 0]), model.expectations(states[:, 1])


def _in_three(target: Target) -> list[str]:
    """As people write it, also if a data set has put spaces around every mark."""
    text, (start, end) = target.words[0].doc.text, target.span
    before, after = text[:start][-_CONTEXT_CHARACTERS:], text[end:][:_CONTEXT_CHARACTERS]
    for pattern, replacement in _TOKENISED:
        before, after = (re.sub(pattern, replacement, side) for side in (before, after))
    if target.lang == "en":
        before = re.sub(r"\b[Aa]n? $", "a(n) ", before)  # Or the article would settle the first sound of each guess.
    return [before[:1].upper() + before[1:], target.text, after]
