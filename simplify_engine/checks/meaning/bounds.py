"""At least, at most, before, up to and including: the limits that go with a number or a date."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from simplify_engine.checks.facts.matching import Stated
from simplify_engine.checks.findings import Finding
from simplify_engine.checks.meaning.reading import BOUND_SIDES, NEGATIVES, Cue, Reading, warning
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
    if changed := [(old.cue, new.cue) for old, new in product(lost, added) if _share_fact(old, new, source)]:
        yield warning("bound", _("The limit '{old}' has become '{new}'."), *changed[0])
    elif lost := [bound for bound in lost if bound.fact and not _is_implied(bound, source, draft)]:
        yield warning("bound", _("The limit '{old}' is missing from the new text."), lost[0].cue)
    elif added := [bound for bound in added if bound.fact and not _is_implied(bound, draft, source)]:
        yield warning("bound", _("The limit '{new}' is not in the original."), None, added[0].cue)
    elif (gone := source.cues("qualifier")) and not (
        draft.cues("qualifier") or draft.new_cues(source, "implied qualifier")
    ):
        yield warning("bound", _("The original says '{old}', and the new text does not."), gone[0])


def turned_round(source: Reading, draft: Reading) -> list[tuple[Cue, Cue]]:
    """The limits that became their reverse and took in a denial: "niet meer dan" is "maximaal"."""
    pairs = product(_bounds(source), _bounds(draft))
    return list({old.fact: (old.cue, new.cue) for old, new in pairs if _is_turned(old, source, new, draft)}.values())


def _bounds(text: Reading) -> list[Bound]:
    facts = [fact for fact in text.facts if fact.kind in _BOUNDED]
    bounds: list[Bound] = []
    for side in BOUND_SIDES:
        for cue in text.cues(f"{side}, in front", f"{side}, in front of a moment", f"{side}, in front of a period"):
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
    kind, sides = other.fact and other.fact.kind, {side, other.side}
    if sides in ({"at least", "above"}, {"at most", "below"}):
        # Nobody hits a time or a weight on the dot, and "na 5 dagen" is "vanaf 5 dagen".
        return kind in (FactKind.TIME, FactKind.MEASURE) or other.cue.name.endswith("period")
    is_day = kind in (FactKind.DATE, FactKind.WEEKDAY)
    return len(sides) == 1 or sides == {"until", "below"} or (sides == {"until", "at most"} and not is_day)


def _is_reverse(one: Bound, other: Bound, text: Reading) -> bool:
    return _share_fact(one, other, text) and (
        _agree(_NEGATED.get(one.side, ""), other) or _agree(_NEGATED.get(other.side, ""), one)
    )


def _is_turned(one: Bound, text: Reading, other: Bound, other_text: Reading) -> bool:
    """The denial may be in the limit's own clause, or in what follows from it: "Ouder dan 18? Dan niet"."""
    differs = text.is_negated(one.cue.clause) != other_text.is_negated(other.cue.clause)
    differs &= len(text.cues("not", "forbidden")) != len(other_text.cues("not", "forbidden"))
    return _is_reverse(one, other, text) and (differs or _denies(text, other_text) or _denies(other_text, text))


def _denies(text: Reading, other: Reading) -> bool:
    return bool(text.cues("not", "denial", "ending")) and not other.cues(*NEGATIVES)


def _unanswered(text: Reading, other: Reading) -> Iterator[Bound]:
    own, theirs = _bounds(text), _bounds(other)
    stated = Stated("", other.lang, [fact for fact in other.facts if not fact.loose or fact.kind != FactKind.WEEKDAY])
    answered = [
        bound
        for bound, twin in product(own, theirs)
        if (_share_fact(bound, twin, text) and (_agree(bound.side, twin) or _agree(twin.side, bound)))
        or _is_turned(bound, text, twin, other)
    ]
    for bound in own:
        # A fact that is gone has an error of its own.
        if bound in answered or (bound.fact and not stated.states(bound.fact)):
            continue
        # "het maximum van 6 niet overschrijden" sets one limit twice.
        if not any(kept.fact == bound.fact and _is_turned_within(bound, kept, text) for kept in answered):
            yield bound


def _is_turned_within(one: Bound, other: Bound, text: Reading) -> bool:
    return one.cue.clause is other.cue.clause and text.is_negated(one.cue.clause) and _is_reverse(one, other, text)


def _is_implied(bound: Bound, text: Reading, other: Reading) -> bool:
    """ "binnen 6 weken" is in "u hebt 6 weken de tijd", and "vanaf 1 mei" in "het begint op 1 mei"."""
    if bound.fact and bound.fact.loose and bound.side == "above":
        return True
    if any(
        twin.fact and _share_fact(bound, twin, other) and twin.side == _NEGATED.get(bound.side)
        for twin in _bounds(other)
    ):
        return False
    is_plain_date = bound.cue.name == "at least, in front of a moment"  # "per 1 juli" is as good as "op 1 juli".
    is_denied = bound.side in ("above", "below") and text.is_negated(bound.cue.clause)
    sides = (bound.side, _NEGATED[bound.side]) if is_denied else (bound.side,)
    return is_plain_date or bool(other.cues(*(f"{side}, implied" for side in sides)))
