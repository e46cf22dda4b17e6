"""At least, at most, before, up to and including: the limits that go with a number or a date."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from simplify_engine.checks.facts.matching import Stated
from simplify_engine.checks.findings import Finding
from simplify_engine.checks.meaning.reading import BOUND_SIDES, Clause, Cue, Reading, warning
from simplify_engine.i18n import gettext as _
from simplify_engine.text.facts import Fact, FactKind

_MOMENTS = {FactKind.DATE, FactKind.TIME, FactKind.WEEKDAY}
_BOUNDED = _MOMENTS | {
    FactKind.NUMBER,
    FactKind.ORDINAL,
    FactKind.AMOUNT,
    FactKind.PERCENTAGE,
    FactKind.DURATION,
    FactKind.MEASURE,
    FactKind.PLACEHOLDER,
}
_NEGATED = {"at most": "above", "below": "at least", "until": "at least", "at least": "below", "above": "at most"}


class Bound(NamedTuple):
    side: str
    cue: Cue
    fact: Fact | None


def compare(source: Reading, draft: Reading) -> Iterator[Finding]:
    lost, added = list(_unanswered(source, draft)), list(_unanswered(draft, source))
    if lost and added:
        yield warning("bound", _("The limit '{old}' has become '{new}'."), lost[0].cue, added[0].cue)
    elif lost := [bound for bound in lost if bound.fact and not _is_implied(bound, draft)]:
        yield warning("bound", _("The limit '{old}' is missing from the new text."), lost[0].cue)
    elif added := [bound for bound in added if bound.fact and not _is_implied(bound, source)]:
        yield warning("bound", _("The limit '{new}' is not in the original."), None, added[0].cue)
    elif (gone := source.cues("qualifier")) and not (
        draft.cues("qualifier") or draft.new_cues(source, "implied qualifier")
    ):
        yield warning("bound", _("The original says '{old}', and the new text does not."), gone[0])


def turned_by_negation(source: Reading, draft: Reading) -> tuple[set[Clause], set[Clause]]:
    """The clauses of either text whose denial went into a limit: "niet meer dan" is "maximaal"."""
    turned = [
        (old, new) for old, new in product(_bounds(source), _bounds(draft)) if _is_turned(old, source, new, draft)
    ]
    return {old.cue.clause for old, _new in turned}, {new.cue.clause for _old, new in turned}


def _bounds(text: Reading) -> list[Bound]:
    facts = [fact for fact in text.facts if fact.kind in _BOUNDED]
    bounds: list[Bound] = []
    for side in BOUND_SIDES:
        for cue in text.cues(f"{side}, in front", f"{side}, in front of a moment"):
            fact = next((fact for fact in facts if 0 <= fact.span.start - cue.span.end <= 1), None)
            if (
                fact
                and (fact.kind in _MOMENTS or not cue.name.endswith("moment"))
                and not (fact.loose and fact.kind is not FactKind.DURATION)
            ):
                bounds.append(Bound(side, cue, fact))
        for cue in text.cues(f"{side}, behind"):
            bounds += [Bound(side, cue, fact) for fact in facts if 0 <= cue.span.start - fact.span.end <= 1]
        for cue in text.cues(side):
            near = [
                fact
                for fact in facts
                if fact.span.overlaps(cue.clause.span) and not (fact.loose and abs(fact.span.start - cue.span.end) > 1)
            ]
            bounds.append(
                Bound(side, cue, next((f for f in near if f.span.start >= cue.span.end), near[-1] if near else None))
            )
    return bounds


def _share_fact(one: Bound, other: Bound, text: Reading) -> bool:
    return not one.fact or not other.fact or Stated("", text.lang, [other.fact]).states(one.fact)


def _agree(side: str, other: Bound) -> bool:
    """ "tot € 500" takes in € 500, but "tot 19 april" may or may not take in that day."""
    is_day = other.fact is not None and other.fact.kind in (FactKind.DATE, FactKind.WEEKDAY)
    sides = {side, other.side}
    is_clock = other.fact is not None and other.fact.kind is FactKind.TIME
    if sides == {"at least", "above"} or sides == {"at most", "below"}:
        return is_clock
    return len(sides) == 1 or sides == {"until", "below"} or (sides == {"until", "at most"} and not is_day)


def _is_turned(one: Bound, text: Reading, other: Bound, other_text: Reading) -> bool:
    differs = text.is_negated(one.cue.clause) != other_text.is_negated(other.cue.clause)
    return (
        differs
        and _share_fact(one, other, text)
        and _agree(_NEGATED.get(one.side, ""), other) | _agree(_NEGATED.get(other.side, ""), one)
    )


def _unanswered(text: Reading, other: Reading) -> Iterator[Bound]:
    theirs, stated = (
        _bounds(other),
        Stated("", other.lang, [fact for fact in other.facts if not (fact.loose and fact.kind is FactKind.WEEKDAY)]),
    )
    for bound in _bounds(text):
        # A fact that is gone has an error of its own.
        if bound.fact and not stated.states(bound.fact):
            continue
        if not any(
            (_share_fact(bound, twin, text) and _agree(bound.side, twin)) or _is_turned(bound, text, twin, other)
            for twin in theirs
        ):
            yield bound


def _is_implied(bound: Bound, other: Reading) -> bool:
    """ "binnen 6 weken" is in "u hebt 6 weken de tijd", and "vanaf 1 mei" in "het begint op 1 mei"."""
    if bound.fact and bound.fact.loose and bound.side == "above":
        return True
    if any(
        twin.fact and _share_fact(bound, twin, other) and twin.side == _NEGATED.get(bound.side)
        for twin in _bounds(other)
    ):
        return False
    is_plain_date = bound.cue.name == "at least, in front of a moment"  # "per 1 juli" is as good as "op 1 juli".
    return is_plain_date or bool(other.cues(f"{bound.side}, implied"))
