"""Two facts that traded places: every value is still there, but each now belongs to the other's words."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from itertools import pairwise

from simplify_engine.checks.facts.matching import Stated
from simplify_engine.checks.stems import stems_in, synonyms
from simplify_engine.text.facts import Date, Fact, FactKind, Quantity
from simplify_engine.text.facts.wording import before, wording
from simplify_engine.text.parsing import Lang
from simplify_engine.text.phrases import blanked, folded
from simplify_engine.text.spans import Span

# A word in a fact's own clause says more about its role than one in a clause nearby.
_OWN_CLAUSE, _NEARBY = 2, 1


def swapped(source: Stated, draft: Stated) -> Iterator[tuple[tuple[Fact, Fact], tuple[Fact, Fact]]]:
    """Two facts in the source, and the same two in the draft."""
    for sort in dict.fromkeys(map(_sort, source.facts)):
        old, new = ([fact for fact in text.facts if _sort(fact) == sort and not fact.loose] for text in (source, draft))
        in_source, in_draft = ({_identity(fact): fact for fact in facts} for facts in (old, new))
        if sort is FactKind.ARTICLE or len(in_source.keys() & in_draft.keys()) < 2:
            continue
        crossings = _crossed_ends(source, old, draft, new) or _crossed_words(source, old, draft, new)
        for first, second in crossings:
            if all(value in facts for value in (first, second) for facts in (in_source, in_draft)):
                yield (in_source[first], in_source[second]), (in_draft[first], in_draft[second])


def _sort(fact: Fact) -> Hashable:
    """Facts of one sort can trade places. A weight is no rival of a dose in millilitres, but tells whose it is."""
    return fact.value.unit if fact.kind is FactKind.MEASURE and isinstance(fact.value, Quantity) else fact.kind


def _end(lower: str, fact: Fact, lang: Lang) -> str | None:
    return next((role for role in ("to", "from") if before(lower, fact.span.start, lang, role)), None)


def _identity(fact: Fact) -> Hashable:
    is_day = isinstance(fact.value, Date) and fact.value.day
    return fact.value._replace(year=None) if isinstance(fact.value, Date) and is_day else fact.value


def _crossed_ends(source: Stated, old: list[Fact], draft: Stated, new: list[Fact]) -> list[tuple[Hashable, Hashable]]:
    """ "van € 100 naar € 120" against "van € 120 naar € 100"."""
    in_source, in_draft = _from_and_to(source, old), _from_and_to(draft, new)
    return [ends for ends in in_source if ends not in in_draft and ends[::-1] in in_draft]


def _from_and_to(text: Stated, facts: list[Fact]) -> dict[tuple[Hashable, Hashable], None]:
    lower = folded(text.text)
    roles = [_end(lower, fact, text.lang) for fact in facts]
    ends: dict[tuple[Hashable, Hashable], None] = {}
    for index in range(len(facts) - 1):
        first, second = _identity(facts[index]), _identity(facts[index + 1])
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


def _crossed_words(source: Stated, old: list[Fact], draft: Stated, new: list[Fact]) -> list[tuple[Hashable, Hashable]]:
    if re.search(wording(source.lang, "respectively"), folded(f"{source.text} {draft.text}")):
        return []
    same_ends = _from_and_to(source, old).keys() & _from_and_to(draft, new).keys()
    settled = _listed(source, old) | _listed(draft, new) | {frozenset(ends) for ends in same_ends}
    owners_before, owners_after = _owners(source, old), _owners(draft, new)
    votes: Counter[tuple[Hashable, Hashable]] = Counter()
    for stem, (owner, weight) in owners_before.items():
        if twins := [twin for twin in _alike(stem, source.lang) if twin in owners_after]:
            new_owner, new_weight = owners_after[twins[0]]
            votes[owner, new_owner] += min(weight, new_weight)
    crossed: dict[frozenset[Hashable], tuple[Hashable, Hashable]] = {}
    for (first, second), count in votes.items():
        back, straight = votes[second, first], votes[first, first] + votes[second, second]
        # The words beside the first fact may name the subject of the whole sentence, and so go with either.
        outweighs = not straight or (count >= 2 * _OWN_CLAUSE and first != _identity(old[0]))
        if min(count, back) >= _OWN_CLAUSE and first == _identity(old[0]) == _identity(new[0]):
            straight = votes[second, second]
        is_plain = len(old) == len(new) == 2 and not votes[first, first] and count >= _OWN_CLAUSE and outweighs
        if (
            first != second
            and frozenset((first, second)) not in settled
            and (is_plain or (back and count + back > straight))
        ):
            crossed.setdefault(frozenset((first, second)), (first, second))
    return list(crossed.values())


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
        frozenset((_identity(first), _identity(second)))
        for first, second in pairwise(facts)
        if link.fullmatch(lower, first.span.end, second.span.start)
    }


def _landmarks(text: Stated, sort: Hashable) -> list[tuple[Hashable, Span]]:
    """The facts of other sorts. One that comes twice differs by its side: "tot 30 kg", "vanaf 30 kg"."""
    lower, counts = folded(text.text), Counter(fact.value for fact in text.facts)
    others = [fact for fact in text.facts if _sort(fact) != sort or fact.loose]
    sided = [((fact.value, _end(lower, fact, text.lang)), fact.span) for fact in others if counts[fact.value] > 1]
    return [*((fact.value, fact.span) for fact in others), *sided]


def _owners(text: Stated, facts: list[Fact]) -> dict[Hashable, tuple[Hashable, int]]:
    """For each word or other fact that goes with just one of these facts: which one, and how surely."""
    lower = blanked(folded(text.text), (fact.span for fact in text.facts))
    clause_ends = [match.start() for match in re.finditer(rf"[.,;!()\n]|\b{wording(text.lang, 'and')}\b", lower)]
    # A question and its answer count as one sentence.
    sentence_ends = [match.start() for match in re.finditer(r"[.;!\n]", lower)]
    starts = [fact.span.start for fact in facts]
    crowd = Counter(bisect_left(clause_ends, start) for start in starts)
    others = _landmarks(text, _sort(facts[0]))
    owners: dict[Hashable, dict[Hashable, int]] = defaultdict(dict)
    for stem, span in (*stems_in(lower, text.lang), *others):
        index = bisect_left(starts, span.start)
        around = facts[max(0, index - 1) : index + 1]
        own = [
            fact for fact in around if bisect_left(clause_ends, fact.span.start) == bisect_left(clause_ends, span.start)
        ]
        near = [
            fact
            for fact in around
            if bisect_left(sentence_ends, fact.span.start) == bisect_left(sentence_ends, span.start)
        ]
        if own:
            nearest = min(own, key=lambda fact: max(fact.span.start - span.end, span.start - fact.span.end))
            if crowd[bisect_left(clause_ends, span.start)] == 1:
                owners[stem][_identity(nearest)] = _OWN_CLAUSE
            elif counted := [fact for fact in own if span.start - fact.span.end == 1]:
                owners[stem][_identity(counted[0])] = _NEARBY
            elif 0 < nearest.span.start - span.end <= len(" van "):
                owners[stem][_identity(nearest)] = _NEARBY
        elif near:
            owners[stem].setdefault(_identity(near[-1]), _NEARBY)
    return {stem: next(iter(found.items())) for stem, found in owners.items() if len(found) == 1}
