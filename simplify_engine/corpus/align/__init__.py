"""Linking the sentences of a letter to those of its plain version, through splits, merges and moves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal

from rapidfuzz.fuzz import token_set_ratio
from rapidfuzz.utils import default_process

from simplify_engine.corpus.align.lines import Line, Link, Part, completed, lines_of, text_of
from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _

__all__ = ["Line", "Link", "Method", "Part", "align", "completed", "lines_of", "text_of"]

Method = Literal["embeddings", "tfidf"]

MAX_SENTENCES = 2500
"""In each letter, since every sentence is compared with every other."""

_ALIKE = 0.5


def align(source: Sequence[Line], simple: Sequence[Line], method: Method = "embeddings") -> list[Link]:
    """Every sentence is in exactly one link. The links are in the order of the original."""
    if max(len(source), len(simple)) > MAX_SENTENCES:
        message = _("A letter with more than {limit} sentences cannot be aligned. Split both letters into parts.")
        raise BadInput(message.format(limit=MAX_SENTENCES))
    pairs: list[Link] = []
    if source and simple:
        pairs = _by_tfidf(source, simple) if method == "tfidf" else _by_embeddings(source, simple)
    return completed(pairs, len(source), len(simple))


def _by_tfidf(source: Sequence[Line], simple: Sequence[Line]) -> list[Link]:
    from simplify_engine.corpus.align import amsterdam

    return amsterdam.cleaned(amsterdam.link(source, simple), source, simple)


def _by_embeddings(source: Sequence[Line], simple: Sequence[Line]) -> list[Link]:
    from simplify_engine.corpus.align import meaning

    old, new = _indexes(source, Part.BODY), _indexes(simple, Part.BODY)
    found = meaning.link([source[index] for index in old], [simple[index] for index in new]) if old and new else []
    body = [
        Link(tuple(old[index] for index in link.source), tuple(new[index] for index in link.simple), link.certainty)
        for link in found
    ]
    return [*body, *_around(body, source, simple)]


def _indexes(lines: Sequence[Line], part: Part) -> list[int]:
    return [index for index, line in enumerate(lines) if line.part is part]


def _around(body: Sequence[Link], source: Sequence[Line], simple: Sequence[Line]) -> Iterator[Link]:
    """One to one: lines that read alike, and headings above paragraphs that were linked."""
    shares = _paragraph_shares(body, source, simple)
    candidates = []
    for part in (Part.HEADING, Part.OPENING, Part.DETAILS):
        for old, new in product(_indexes(source, part), _indexes(simple, part)):
            alike = token_set_ratio(source[old].text, simple[new].text, processor=default_process) / 100
            if part is Part.HEADING:
                below = shares.get((source[old].paragraph + 1, simple[new].paragraph + 1), 0)
                alike = max(below, alike if alike > 0.8 else 0)
            if alike > _ALIKE:
                candidates.append((-alike, abs(old - new), old, new))
    sources, simples = set(), set()
    for unlike, _distance, old, new in sorted(candidates):
        if old not in sources and new not in simples:
            sources.add(old)
            simples.add(new)
            yield Link((old,), (new,), -unlike)


def _paragraph_shares(
    body: Sequence[Link], source: Sequence[Line], simple: Sequence[Line]
) -> dict[tuple[int, int], float]:
    """For two paragraphs, the share of their links that they have with each other."""
    between = Counter(
        (source[old].paragraph, simple[new].paragraph)
        for link in body
        for old, new in product(link.source, link.simple)
    )
    olds, news = (Counter(side) for side in zip(*between.elements(), strict=True)) if between else ({}, {})
    return {(old, new): count / max(olds[old], news[new]) for (old, new), count in between.items()}
