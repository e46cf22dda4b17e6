"""What ties a fact to its role: the words of its clause, one side of a contrast, or its very place between words."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from simplify_engine.checks.facts.matching import Stated
from simplify_engine.checks.stems import stems_in
from simplify_engine.tables import read_table
from simplify_engine.text.facts import Date, Fact
from simplify_engine.text.facts.wording import after, before, wording
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import blanked, folded
from simplify_engine.text.spans import Span

# A word in a fact's own clause says more about its role than one in a clause nearby.
OWN_CLAUSE, NEARBY = 2, 1


class Tie(NamedTuple):
    value: Hashable
    strength: int


Ties = dict[Hashable, Tie]


def identity(fact: Fact) -> Hashable:
    return fact.value._replace(year=None) if isinstance(fact.value, Date) and fact.value.day else fact.value


def range_end(lower: str, fact: Fact, lang: Lang) -> str | None:
    return next((role for role in ("to", "from") if before(lower, fact.span.start, lang, role)), None)


def by_words(text: Stated, facts: list[Fact]) -> Ties:
    """The content words and the other facts that go with just one of these facts."""
    return _tied(text, facts, (*stems_in(_wording(text), text.lang), *_landmarks(text, facts)))


def by_contrast(text: Stated, facts: list[Fact]) -> Ties:
    """ "voor" says nothing by itself, and all in a text that also has "tegen"."""
    lower, marks = _wording(text), list[tuple[Hashable, Span]]()
    for sides in _contrasts(text.lang):
        found = [(side, Span(*match.span())) for side in sides for match in side.finditer(lower)]
        if len({side for side, _span in found}) > 1:
            marks += found
    return _tied(text, facts, marks)


def by_place(text: Stated, facts: list[Fact]) -> Ties:
    """The words right in front of each fact and right behind it, however small."""
    lower, found = _wording(text), []
    edge = re.compile(rf"\0|{_clause_end(text.lang)}")
    for fact in facts:
        front = edge.split(lower[max(0, fact.span.start - 60) : fact.span.start])[-1].split()
        behind = edge.split(lower[fact.span.end : fact.span.end + 60])[0].split()
        for length in (1, 2, 3):
            tie = Tie(identity(fact), NEARBY)
            found += [((*front[-length:], ...), tie)] if len(front) >= length else []
            found += [((..., *behind[:length]), tie)] if len(behind) >= length else []
    return _unshared(found)


@cache
def _contrasts(lang: Lang) -> list[list[re.Pattern[str]]]:
    sides = defaultdict(list)
    for row in read_table(f"{lang}/facts/contrasts.tsv"):
        sides[row["contrast"]].append(re.compile(rf"(?<!\w)(?:{row['side']})(?!\w)"))
    return list(sides.values())


def _wording(text: Stated) -> str:
    return blanked(folded(text.text), (fact.span for fact in text.facts))


def _clause_end(lang: Lang) -> str:
    return rf"[.,;!()\n]|\b{wording(lang, 'and')}\b"


def _landmarks(text: Stated, rivals: list[Fact]) -> list[tuple[Hashable, Span]]:
    """The other facts. One that comes twice differs by its side: "tot 30 kg", "vanaf 30 kg"."""
    lower, counts, taken = folded(text.text), Counter(fact.value for fact in text.facts), set(rivals)
    others = [fact for fact in text.facts if fact not in taken]
    sided = [((fact.value, range_end(lower, fact, text.lang)), fact.span) for fact in others if counts[fact.value] > 1]
    return [*((fact.value, fact.span) for fact in others), *sided]


def _tied(text: Stated, facts: list[Fact], marks: Iterable[tuple[Hashable, Span]]) -> Ties:
    lower = _wording(text)
    clause_ends = [match.start() for match in re.finditer(_clause_end(text.lang), lower)]
    # A question and its answer count as one sentence.
    sentence_ends = [match.start() for match in re.finditer(r"[.;!\n]", lower)]
    starts = [fact.span.start for fact in facts]
    crowd = Counter(bisect_left(clause_ends, start) for start in starts)

    def beside(span: Span, ends: list[int]) -> list[Fact]:
        index, part = bisect_left(starts, span.start), bisect_left(ends, span.start)
        return [fact for fact in facts[max(0, index - 1) : index + 1] if bisect_left(ends, fact.span.start) == part]

    def ties() -> Iterator[tuple[Hashable, Tie]]:
        for mark, span in marks:
            if own := beside(span, clause_ends):
                nearest = min(own, key=lambda fact: max(fact.span.start - span.end, span.start - fact.span.end))
                if crowd[bisect_left(clause_ends, span.start)] == 1:
                    yield mark, Tie(identity(nearest), OWN_CLAUSE)
                elif span.start - own[0].span.end == 1:
                    yield mark, Tie(identity(own[0]), NEARBY if isinstance(mark, str) else OWN_CLAUSE)
                elif 0 < nearest.span.start - span.end <= len(" van "):
                    is_its_name = after(lower, span.end, text.lang, "of")  # "de norm van € 900"
                    yield mark, Tie(identity(nearest), OWN_CLAUSE if is_its_name else NEARBY)
            elif near := beside(span, sentence_ends):
                yield mark, Tie(identity(near[-1]), NEARBY)

    return _unshared(ties())


def _unshared(ties: Iterable[tuple[Hashable, Tie]]) -> Ties:
    found = defaultdict(set)
    for mark, tie in ties:
        found[mark].add(tie)
    return {
        mark: max(own, key=lambda tie: tie.strength)
        for mark, own in found.items()
        if len({tie.value for tie in own}) == 1
    }
