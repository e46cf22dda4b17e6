"""The facts check: a fact that is lost, changed, invented or swapped is an error. It needs no model."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from simplify_engine.checks.facts import messages
from simplify_engine.checks.facts.matching import Stated, missing, reworded, torn_apart
from simplify_engine.checks.facts.repeats import changed_to_known
from simplify_engine.checks.facts.roles import swapped
from simplify_engine.checks.findings import Finding, Pair
from simplify_engine.text.facts import Fact, FactKind
from simplify_engine.text.parsing import Lang

_NUMERIC = {
    FactKind.NUMBER,
    FactKind.ORDINAL,
    FactKind.AMOUNT,
    FactKind.PERCENTAGE,
    FactKind.DURATION,
    FactKind.MEASURE,
}
# "een week" and "de jaarlijkse" may go unmissed, but may not become "een maand" and "de maandelijkse".
_TELLING_WHEN_LOOSE = {
    FactKind.DURATION,
    FactKind.MEASURE,
    FactKind.RATE,
    FactKind.CODE,
    FactKind.STREET,
    FactKind.WEEKDAY,
}


@dataclass(frozen=True)
class _Difference:
    source: Stated
    draft: Stated
    lost: list[Fact]
    gained: list[Fact]


def check(pairs: Sequence[Pair]) -> list[list[Finding]]:
    # Each sentence is also some others' neighbour. The cache ends with the call, and the letter's text with it.
    difference = cache(_difference)
    return [[] if pair.source == pair.draft else list(_findings(pair, difference)) for pair in pairs]


def _difference(source: str, draft: str, lang: Lang) -> _Difference:
    old, new = Stated(source, lang), Stated(draft, lang)
    lost, gained = missing(old, new), missing(new, old)
    same = [*reworded(old, lost, new, gained), *reworded(new, gained, old, lost)]
    same += [*torn_apart(old, lost, gained), *torn_apart(new, gained, lost)]
    return _Difference(old, new, _without(lost, same), _without(gained, same))


def _findings(pair: Pair, difference: Callable[[str, str, Lang], _Difference]) -> Iterator[Finding]:
    own = difference(pair.source, pair.draft, pair.lang)
    lost, gained = own.lost, own.gained
    for index, neighbour in enumerate(pair.neighbours if lost or gained else ()):
        theirs = difference(neighbour.source, neighbour.draft, neighbour.lang)
        left, came = _among(lost, theirs.gained, pair.lang), _among(gained, theirs.lost, pair.lang)
        if left and came and _only_traded_values(pair, neighbour):
            continue
        yield from (messages.moved_out(pair, fact, index) for fact in left if not fact.loose)
        yield from (messages.moved_in(pair, fact, index) for fact in came if not fact.loose)
        lost, gained = _without(lost, left), _without(gained, came)

    swaps = list(swapped(own.source, own.draft))
    changes = _changes(lost, gained)
    if not swaps:
        explained = {*own.lost, *own.gained}
        changes += [
            change for change in changed_to_known(own.source, own.draft).items() if explained.isdisjoint(change)
        ]
    yield from (messages.changed(pair, old, new) for old, new in changes)
    yield from (messages.lost(pair, fact) for fact in _without(lost, [old for old, _ in changes]) if not fact.loose)
    yield from (
        messages.invented(pair, fact) for fact in _without(gained, [new for _, new in changes]) if not fact.loose
    )
    yield from (messages.swapped(pair, old, new) for old, new in swaps)


def _among(facts: list[Fact], others: list[Fact], lang: Lang) -> list[Fact]:
    return list(filter(Stated("", lang, others).states, facts))


def _without(facts: list[Fact], others: list[Fact]) -> list[Fact]:
    unwanted = set(others)
    return [fact for fact in facts if fact not in unwanted]


def _only_traded_values(pair: Pair, neighbour: Pair) -> bool:
    """Two sentences that keep their words and trade their amounts have not moved anything: both are wrong."""
    source, draft = f"{pair.source}\n{neighbour.source}", f"{pair.draft}\n{neighbour.draft}"
    return any(swapped(Stated(source, pair.lang), Stated(draft, pair.lang)))


def _changes(lost: list[Fact], gained: list[Fact]) -> list[tuple[Fact, Fact]]:
    """Lost facts paired with the new ones that took their place: of the same kind first, then of a like kind."""
    changes: list[tuple[Fact, Fact]] = []
    for family in (lambda fact: fact.kind, _family):
        waiting: dict[FactKind, deque[Fact]] = defaultdict(deque)
        for fact in sorted(_without(gained, [new for _, new in changes]), key=lambda fact: fact.loose):
            waiting[family(fact)].append(fact)
        for old in sorted(_without(lost, [old for old, _ in changes]), key=lambda fact: fact.loose):
            if (queue := waiting[family(old)]) and _is_change(old, queue[0]):
                changes.append((old, queue.popleft()))
    return changes


def _family(fact: Fact) -> FactKind:
    if fact.kind in _NUMERIC:
        return FactKind.NUMBER
    return FactKind.ADDRESS if fact.kind is FactKind.STREET else fact.kind


def _is_change(old: Fact, new: Fact) -> bool:
    if old.loose and new.loose:
        return old.kind is new.kind and old.kind in _TELLING_WHEN_LOOSE
    return old.kind is new.kind or not (old.loose or new.loose)
