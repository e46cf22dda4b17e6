"""Two facts that traded places: every value is still there, but each now belongs to the other's words."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from itertools import pairwise

from simplify_engine.checks.facts.matching import Stated
from simplify_engine.checks.facts.ties import OWN_CLAUSE, Ties, by_contrast, by_place, by_words, identity, range_end
from simplify_engine.checks.stems import synonyms
from simplify_engine.text.facts import Fact, FactKind, Quantity
from simplify_engine.text.facts.wording import wording
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import folded

_Two = tuple[Hashable, Hashable]
_Votes = Counter[_Two]
"""How much of what was tied to one value in the source is tied to the other, or still to itself, in the draft."""


def swapped(source: Stated, draft: Stated) -> Iterator[tuple[tuple[Fact, Fact], tuple[Fact, Fact]]]:
    """Two facts in the source, and the same two in the draft."""
    draft = _as_read_in(source, draft)
    old, new = ([f for f in text.facts if not f.loose and f.kind is not FactKind.ARTICLE] for text in (source, draft))
    in_source, in_draft = ({identity(fact): fact for fact in facts} for facts in (old, new))
    kept = {value: _sort(fact) for value, fact in in_source.items() if value in in_draft}
    crossings: list[_Two] = []
    for sort in (sort for sort, count in Counter(kept.values()).items() if count > 1):
        was, now = ([fact for fact in facts if _sort(fact) == sort] for facts in (old, new))
        crossings += _crossed_ends(source, was, draft, now) or _crossed_rivals(source, was, draft, now)
    if not crossings and len(set(kept.values())) > 1:
        crossings = [two for two in _crossed_strangers(source, old, draft, new) if len(set(map(kept.get, two))) > 1]
    for first, second in {frozenset(two): two for two in reversed(crossings)}.values():
        if first in kept and second in kept:
            yield (in_source[first], in_source[second]), (in_draft[first], in_draft[second])


def _as_read_in(source: Stated, draft: Stated) -> Stated:
    """The draft, with each fact read as the source has it: "half acht" beside "19.30 uur" is in the evening."""
    twins = {reading: fact for fact in source.facts for reading in fact.also if not fact.loose}
    twins |= {fact.value: fact for fact in source.facts if not fact.loose}
    facts = []
    for fact in draft.facts:
        twin = next((twins[reading] for reading in fact.readings if reading in twins), fact)
        facts.append(replace(fact, kind=twin.kind, value=twin.value))
    return Stated(draft.text, draft.lang, facts)


def _sort(fact: Fact) -> Hashable:
    """Facts of one sort can trade places. A weight is no rival of a dose in millilitres, but tells whose it is."""
    return fact.value.unit if fact.kind is FactKind.MEASURE and isinstance(fact.value, Quantity) else fact.kind


def _crossed_ends(source: Stated, old: list[Fact], draft: Stated, new: list[Fact]) -> list[_Two]:
    """ "van € 100 naar € 120" against "van € 120 naar € 100"."""
    in_source, in_draft = _from_and_to(source, old), _from_and_to(draft, new)
    return [ends for ends in in_source if ends not in in_draft and ends[::-1] in in_draft]


def _from_and_to(text: Stated, facts: list[Fact]) -> dict[_Two, None]:
    lower = folded(text.text)
    roles = [range_end(lower, fact, text.lang) for fact in facts]
    ends: dict[_Two, None] = {}
    for index in range(len(facts) - 1):
        first, second = identity(facts[index]), identity(facts[index + 1])
        has_dash = lower[facts[index].span.end : facts[index + 1].span.start] in ("-", " - ")
        if roles[index + 1] == "from" and roles[index] != "from":
            ends[second, first] = None
        elif (
            has_dash
            or (roles[index] != "to" and roles[index + 1] == "to")
            or roles[index : index + 2] == ["from", None]
        ):
            ends[first, second] = None
    return ends


def _crossed_rivals(source: Stated, old: list[Fact], draft: Stated, new: list[Fact]) -> list[_Two]:
    """Facts of one sort."""
    if re.search(wording(source.lang, "respectively"), folded(f"{source.text} {draft.text}")):
        return []
    words, sides, places = (_votes(ties, source, old, draft, new) for ties in (by_words, by_contrast, by_place))
    same_ends = _from_and_to(source, old).keys() & _from_and_to(draft, new).keys()
    settled = _listed(source, old) | _listed(draft, new) | {frozenset(ends) for ends in same_ends}
    crossed = [*_outvoted(words + sides, old, new), *_mirrored(sides), *_mirrored(places, words)]
    return [two for two in crossed if frozenset(two) not in settled and not all(sides[one, one] for one in two)]


def _crossed_strangers(source: Stated, old: list[Fact], draft: Stated, new: list[Fact]) -> list[_Two]:
    """An amount and a percentage, or a date and a period. These often share a role, so both must have moved."""
    old, new = ([fact for fact in facts if fact.kind is not FactKind.RATE] for facts in (old, new))
    words, sides, places = (_votes(ties, source, old, draft, new) for ties in (by_words, by_contrast, by_place))
    votes = words + sides
    firm = [
        (first, second)
        for (first, second), count in votes.items()
        if min(count, votes[second, first]) >= max(OWN_CLAUSE, votes[first, first] + votes[second, second])
    ]
    return [*firm, *_mirrored(places, words)]


def _votes(
    ties: Callable[[Stated, list[Fact]], Ties], source: Stated, old: list[Fact], draft: Stated, new: list[Fact]
) -> _Votes:
    votes, in_draft = _Votes(), ties(draft, new)
    for mark, was in ties(source, old).items():
        if now := next((in_draft[twin] for twin in _alike(mark, source.lang) if twin in in_draft), None):
            votes[was.value, now.value] += min(was.strength, now.strength)
    return votes


def _mirrored(votes: _Votes, *others: _Votes) -> list[_Two]:
    """Each took over something of the other's, and neither kept anything of its own."""
    return [
        (first, second)
        for first, second in votes
        if votes[second, first] and not any(cast[one, one] for cast in (votes, *others) for one in (first, second))
    ]


def _outvoted(votes: _Votes, old: list[Fact], new: list[Fact]) -> Iterator[_Two]:
    for (first, second), count in votes.items():
        back, straight = votes[second, first], votes[first, first] + votes[second, second]
        # The words beside the first fact may name the subject of the whole sentence, and so go with either.
        outweighs = not straight or (count >= 2 * OWN_CLAUSE and first != identity(old[0]))
        if min(count, back) >= OWN_CLAUSE and first == identity(old[0]) == identity(new[0]):
            straight = votes[second, second]
        is_plain = len(old) == len(new) == 2 and not votes[first, first] and count >= OWN_CLAUSE and outweighs
        if first != second and (is_plain or (back and count + back > straight)):
            yield first, second


def _alike(stem: Hashable, lang: Lang) -> list[Hashable]:
    """The stem, its synonyms, and what it may open or end with: "alleenstaand" becomes "alleen"."""
    if not isinstance(stem, str):
        return [stem]
    lengths = range(min(len(stem), 30) - 3, 3, -1)
    parts = (part for length in lengths for part in (stem[:length], stem[-length:]))
    return [stem, *sorted(synonyms(lang).get(stem, ())), *parts]


def _listed(text: Stated, facts: list[Fact]) -> set[frozenset[Hashable]]:
    """Facts that share one role, as in "december en januari"."""
    link, lower = re.compile(wording(text.lang, "range")), folded(text.text)
    return {
        frozenset((identity(first), identity(second)))
        for first, second in pairwise(facts)
        if link.fullmatch(lower, first.span.end, second.span.start)
    }
