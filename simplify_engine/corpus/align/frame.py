"""Linking what stands around the running text, one to one: headings, the salutation, addresses."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from rapidfuzz.fuzz import token_sort_ratio
from rapidfuzz.utils import default_process

from simplify_engine.corpus.align.lines import Line, Link, Part, indexes_of

_LEAST_LIKENESS = {Part.HEADING: 0.8, Part.DETAILS: 0.5, Part.SUBJECT: 0, Part.SALUTATION: 0}

_Candidate = tuple[float, int, int]


def link(body: Sequence[Link], source: Sequence[Line], simple: Sequence[Line]) -> Iterator[Link]:
    sources = {index for each in body for index in each.source}
    simples = {index for each in body for index in each.simple}
    candidates = [*_same(source, simple), *_alike(source, simple), *_headings(body, source, simple)]
    for _likeness, old, new in sorted(candidates, key=lambda each: (-each[0], abs(each[1] - each[2]))):
        if old not in sources and new not in simples:
            sources.add(old)
            simples.add(new)
            yield Link((old,), (new,))


def _same(source: Sequence[Line], simple: Sequence[Line]) -> Iterator[_Candidate]:
    """In whatever part: the same line may be read as a heading in one letter and as a sentence in the other."""
    places = defaultdict(list)
    for old, line in enumerate(source):
        places[line.text].append(old)
    return ((1, old, new) for new, line in enumerate(simple) for old in places[line.text])


def _alike(source: Sequence[Line], simple: Sequence[Line]) -> Iterator[_Candidate]:
    for part, least in _LEAST_LIKENESS.items():
        for old, new in product(indexes_of(source, part), indexes_of(simple, part)):
            likeness = token_sort_ratio(source[old].text, simple[new].text, processor=default_process) / 100
            if likeness > least:
                yield likeness, old, new


def _headings(body: Sequence[Link], source: Sequence[Line], simple: Sequence[Line]) -> Iterator[_Candidate]:
    """Those above two paragraphs that have most of their links with each other."""
    ends = [
        (source[old].paragraph, simple[new].paragraph)
        for each in body
        for old, new in product(each.source, each.simple)
    ]
    olds, news = Counter(old for old, _new in ends), Counter(new for _old, new in ends)
    old_above, new_above = (
        {lines[index].paragraph + 1: index for index in indexes_of(lines, Part.HEADING)} for lines in (source, simple)
    )
    for (old, new), count in Counter(ends).items():
        share = count / max(olds[old], news[new])
        if share > 1 / 2 and old in old_above and new in new_above:
            yield share, old_above[old], new_above[new]
