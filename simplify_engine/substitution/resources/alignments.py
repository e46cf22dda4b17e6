"""Which simple word stands for which complex one in a parallel corpus (Horn and others, 2014).

IBM model 1 with a preference for the diagonal (Dyer and others, 2013) stands in for GIZA++.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from simplify_engine.substitution.resources.corpus import TaggedCorpus, Word

_ROUNDS = 4
_TENSION = 4.0
_LONGEST_SENTENCE = 80

Pair = tuple[str, str]
Sentences = tuple[list[Word], list[Word]]


def load_alignments(folder: Path) -> dict[str, list[str]]:
    return dict(json.loads((folder / "alignments.json").read_text(encoding="utf-8")))


def build_alignments(hard: TaggedCorpus, plain: TaggedCorpus, folder: Path, stop_words: frozenset[str]) -> None:
    """Saves for each complex word the simple words that were linked to it, the most frequent first."""
    chances: dict[Pair, float] = {}
    for _round in range(_ROUNDS):
        chances = _improved(chances, _sentences(hard, plain))
    links = Counter(
        (old.text, new.text)
        for sentences in _sentences(hard, plain)
        for old, new in _links(chances, sentences)
        if old.text != new.text and old.tag == new.tag and old.text not in stop_words
        if "PROPN" not in (old.pos, new.pos)
    )
    found = defaultdict(list)
    for (old_text, new_text), _count in links.most_common():
        found[old_text].append(new_text)
    (folder / "alignments.json").write_text(json.dumps(found), encoding="utf-8")


def _sentences(hard: TaggedCorpus, plain: TaggedCorpus) -> Iterator[Sentences]:
    from tqdm import tqdm

    pairs = tqdm(zip(hard, plain, strict=True), desc="alignments", unit=" pairs", leave=False)
    return (pair for pair in pairs if all(0 < len(side) <= _LONGEST_SENTENCE for side in pair))


def _weights(chances: dict[Pair, float], sentences: Sentences) -> NDArray[np.float64]:
    """For each complex word (a row) and simple word (a column), the chance that the one gave the other."""
    hard, plain = sentences
    lexical = [[chances.get((old.text, new.text), 0.01) + (old.text == new.text) for new in plain] for old in hard]
    distance = np.abs(np.linspace(0, 1, len(hard))[:, None] - np.linspace(0, 1, len(plain)))
    weights = np.array(lexical) * np.exp(-_TENSION * distance) + 1e-12
    shares: NDArray[np.float64] = weights / weights.sum(0)
    return shares


def _improved(chances: dict[Pair, float], corpus: Iterator[Sentences]) -> dict[Pair, float]:
    counts: dict[Pair, float] = defaultdict(float)
    totals: dict[str, float] = defaultdict(float)
    for hard, plain in corpus:
        for old, row in zip(hard, _weights(chances, (hard, plain)).tolist(), strict=True):
            totals[old.text] += sum(row)
            for new, weight in zip(plain, row, strict=True):
                counts[old.text, new.text] += weight
    return {pair: count / totals[pair[0]] for pair, count in counts.items()}


def _links(chances: dict[Pair, float], sentences: Sentences) -> list[tuple[Word, Word]]:
    """Words that are each other's best match."""
    (hard, plain), weights = sentences, _weights(chances, sentences)
    origins = weights.argmax(0)
    return [(hard[old], plain[new]) for old, new in enumerate(weights.argmax(1)) if origins[new] == old]
