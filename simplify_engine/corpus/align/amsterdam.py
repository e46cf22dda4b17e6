"""The method with which the City of Amsterdam made its data set: the nearest sentence by TF-IDF, and a clean-up."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from rapidfuzz.distance import Levenshtein

from simplify_engine.corpus.align.lines import Line, Link, text_of

THRESHOLD = 0.1
"""The lowest cosine of a link. The paper gives none; this one scores best on the first two rounds of our letters."""

_WORD = re.compile(r"\w+")


def link(source: Sequence[Line], simple: Sequence[Line]) -> list[Link]:
    """Before the clean-up: each simple sentence with the nearest one in the nearest paragraph of the original."""
    source_paragraphs, simple_paragraphs = _paragraphs(source), _paragraphs(simple)
    texts = [text_of(source, each) for each in source_paragraphs], [text_of(simple, each) for each in simple_paragraphs]
    cosines = _cosines([line.text for line in source], [line.text for line in simple])
    found: dict[int, list[int]] = defaultdict(list)
    for paragraph, nearness in zip(simple_paragraphs, _cosines(*texts), strict=True):
        candidates = source_paragraphs[nearness.index(max(nearness))]
        for index in paragraph:
            nearest = max(candidates, key=cosines[index].__getitem__)
            if cosines[index][nearest] >= THRESHOLD:
                found[nearest].append(index)
    return [Link((index,), tuple(parts), min(cosines[part][index] for part in parts)) for index, parts in found.items()]


def cleaned(links: Sequence[Link], source: Sequence[Line], simple: Sequence[Line]) -> list[Link]:
    """No duplicates and no pairs that differ only in case or punctuation. Of several versions, the closest stays."""
    versions: dict[str, list[Link]] = defaultdict(list)
    for each in links:
        original = text_of(source, each.source)
        changed = [index for index in each.simple if _words(simple[index].text) != _words(original)]
        distinct = {simple[index].text: index for index in reversed(changed)}
        versions[original] += [Link(each.source, run, each.certainty) for run in _runs(sorted(distinct.values()))]
    return [
        min(found, key=lambda version: Levenshtein.distance(original, text_of(simple, version.simple)))
        for original, found in versions.items()
        if found
    ]


def _runs(indexes: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Sentences that follow each other are the parts of one split sentence."""
    for _gap, run in groupby(enumerate(indexes), key=lambda item: item[1] - item[0]):
        yield tuple(index for _place, index in run)


def _paragraphs(lines: Sequence[Line]) -> list[list[int]]:
    return [list(run) for _number, run in groupby(range(len(lines)), key=lambda index: lines[index].paragraph)]


def _cosines(originals: Sequence[str], simples: Sequence[str]) -> list[list[float]]:
    """For each simple text, its cosine with each original."""
    from gensim.corpora import Dictionary
    from gensim.models import TfidfModel
    from gensim.similarities import SparseMatrixSimilarity

    texts = [_words(text) for text in (*originals, *simples)]
    dictionary = Dictionary(texts)
    model = TfidfModel(dictionary=dictionary)
    vectors = [model[dictionary.doc2bow(words)] for words in texts]
    index = SparseMatrixSimilarity(vectors[: len(originals)], num_features=max(1, len(dictionary)))
    return [
        [float(cosine) for cosine in index[vector]] if vector else [0.0] * len(originals)
        for vector in vectors[len(originals) :]
    ]


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())
