"""A value that changed into one that the text already has, so that no value is new or gone."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from decimal import Decimal

from rapidfuzz.distance import Levenshtein

from simplify_engine.checks.facts.matching import Stated
from simplify_engine.checks.facts.ties import identity
from simplify_engine.checks.stems import stems_in
from simplify_engine.text.facts import Fact, FactKind
from simplify_engine.text.facts.wording import after, before
from simplify_engine.text.phrases import folded
from simplify_engine.text.spans import Span


def changed_to_known(source: Stated, draft: Stated) -> dict[Fact, Fact]:
    return dict([*_recounted(source, draft), *_replaced(source, draft)])


def _replaced(source: Stated, draft: Stated) -> Iterator[tuple[Fact, Fact]]:
    """Where "€ 5, € 5 en € 9" became "€ 5, € 9 en € 9"."""
    old, new = ([fact for fact in text.facts if not fact.loose] for text in (source, draft))
    was, now = ([fact.value for fact in facts] for facts in (old, new))
    fewer, more = Counter(was) - Counter(now), Counter(now) - Counter(was)
    for edit in Levenshtein.editops(was, now) if fewer and more else ():
        if edit.tag == "replace":
            one, other = old[edit.src_pos], new[edit.dest_pos]
            is_other_value = one.kind is other.kind and identity(one) != identity(other)
            is_other_value &= not Stated("", source.lang, [other]).states(one)
            is_known = draft.states(one) and source.states(other)
            if is_other_value and is_known and one.value in fewer and other.value in more:
                yield one, other


def _recounted(source: Stated, draft: Stated) -> Iterator[tuple[Fact, Fact]]:
    """Where "tweemaal daags een tablet" became "2 keer per dag 2 tabletten"."""
    if not any(fact.kind is FactKind.NUMBER for fact in source.facts):
        return
    old, new = _counts(source), _counts(draft)
    bare_before, bare_after = _uncounted(source, old), _uncounted(draft, new)
    for thing in old:
        if len(old[thing]) == 1 == len(new.get(thing, ())):
            [was], [now] = old[thing], new[thing]
            if now.value in bare_before and was.value in bare_after:
                continue  # "2 tabletten, hooguit 8 per dag" names the tablets once, with either number.
            if was.value != now.value and not now.loose and (source.states(now) or not was.loose):
                yield was, now


def _uncounted(text: Stated, counts: dict[str, list[Fact]]) -> set[Hashable]:
    counted = {fact for thing, facts in counts.items() if not thing.endswith(" number") for fact in facts}
    return {fact.value for fact in text.facts if fact not in counted}


def _counts(text: Stated) -> dict[str, list[Fact]]:
    """The numbers by what they count. The article is a loose one."""
    lower, counts = folded(text.text), defaultdict(list)
    numbers = {fact.span.end: fact for fact in text.facts if fact.kind is FactKind.NUMBER}
    often = {end for end in numbers if any(side(lower, end, text.lang, "so many times") for side in (before, after))}
    counts["times"] = [numbers[end] for end in sorted(often)]
    words = list(stems_in(lower, text.lang))
    starts, by_start = {span.start for _stem, span in words}, {fact.span.start: fact for fact in numbers.values()}
    for stem, span in words:
        if (end := span.start - 1) in numbers and end not in often:
            counts[stem].append(numbers[end])
        elif end not in numbers and (article := before(lower, span.start, text.lang, "a")):
            counts[stem].append(Fact(FactKind.NUMBER, Decimal(1), Span(article.start(), end), loose=True))
        # "balie 4" names something, unless the number counts what follows.
        if (label := by_start.get(span.end + 1)) and label.span.end + 1 not in starts:
            counts[f"{stem} number"].append(label)
    return counts
