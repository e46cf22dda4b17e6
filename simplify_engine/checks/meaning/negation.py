"""A "niet" that came, went or moved, and words turned into their opposites."""

import re
from collections.abc import Iterator
from functools import cache

from simplify_engine.checks.findings import Finding
from simplify_engine.checks.meaning.bounds import turned_by_negation
from simplify_engine.checks.meaning.reading import Clause, Cue, Reading, warning, whole_words
from simplify_engine.i18n import gettext as _
from simplify_engine.tables import read_table
from simplify_engine.text.parsing import Lang


def compare(source: Reading, draft: Reading) -> Iterator[Finding]:
    in_source, in_draft = turned_by_negation(source, draft)
    for kind, old, new in _opposites(source, draft):
        if source.is_negated(old.clause) != draft.is_negated(new.clause):
            in_source.add(old.clause)
            in_draft.add(new.clause)
        else:
            yield warning(kind, _("'{old}' has become '{new}', which means something else."), old, new)
            return
    lost, added = _unanswered(source, draft, in_source), _unanswered(draft, source, in_draft)
    if lost and added:
        yield warning("negation", _("'{new}' now denies something else than in the original."), lost, added)
    elif lost:
        yield warning("negation", _("The original says '{old}', and the new text does not."), lost)
    elif added:
        yield warning("negation", _("The new text says '{new}', and the original does not."), None, added)


@cache
def _listed_opposites(lang: Lang) -> list[tuple[str, re.Pattern[str], re.Pattern[str]]]:
    rows = read_table(f"{lang}/meaning/opposites.tsv")
    return [(row["kind"], whole_words(row["one"]), whole_words(row["other"])) for row in rows]


def _opposites(source: Reading, draft: Reading) -> Iterator[tuple[str, Cue, Cue]]:
    for kind, one, other in _listed_opposites(source.lang):
        for was, now in ((one, other), (other, one)):
            old = source.find(was)
            if old and (new := draft.find(now)) and not draft.find(was) and not source.find(now):
                yield kind, old[0], new[0]
                return
    for text, rewrite in ((source, draft), (draft, source)):
        for cue in text.new_cues(rewrite, "un-"):
            root = cue.words.lower()[2:].removesuffix("e")
            bare = re.compile(rf"\b{re.escape(root)}e?\b")
            if any(root in implied.words for implied in rewrite.cues("implied not")):
                continue
            if len(found := rewrite.find(bare)) > len(text.find(bare)) and root not in re.findall(
                r"\b[ou]n(\w+?)e?\b", rewrite.lower
            ):
                yield ("negation", cue, found[0]) if text is source else ("negation", found[0], cue)


def _unanswered(text: Reading, other: Reading, explained: set[Clause]) -> Cue | None:
    """A denial in the text to which nothing in the other answers."""
    own = [cue for cue in text.cues("not") if cue.clause not in explained]
    if other.cues("objecting") and not other.cues("agreeing"):
        # "Bent u het er niet mee eens?" only spells out when one objects.
        own = [cue for cue in own if cue.span not in {aside.span for aside in text.cues("disagreeing")}]
    theirs = other.cues("not")
    hidden = other.new_cues(text, "denial", "implied not", "un-", "except")
    # "niet, tenzij X" is "alleen als X"; "hoeft niet" is "mag".
    if text.cues("except", "not until") or len(own) > 1 or text.cues("if"):
        hidden += other.new_cues(text, "only", "provided")
    if text.cues("without"):
        hidden += other.new_cues(text, "need", "must", "implied must")
    if text.cues("need"):
        hidden += other.new_cues(text, "may")
    if not theirs and not hidden:
        return next(iter(own or ([] if other.cues("denial") or text.cues("not") else text.cues("denial"))), None)
    if hidden:
        # "afgewezen" and "niet geweigerd": the new word only takes the place of the old one.
        doubled = [cue for cue in own if text.cues("denial", within=cue.clause)]
        return doubled[0] if doubled and not theirs and other.cues("denial") else None
    for cue in own:
        twin = other.counterpart(cue.clause)
        if twin and not other.is_negated(twin):
            # When several clauses became one, the other's denial may sit in any of them.
            is_mutual = text.counterpart(twin) is cue.clause
            if is_mutual and (len(own) > len(theirs) or _is_elsewhere(text, other)):
                return cue
    return own[-1] if len(own) > len(theirs) and len({cue.clause for cue in own}) == 1 == len(other.clauses) else None


def _is_elsewhere(text: Reading, other: Reading) -> bool:
    twins = (text.counterpart(cue.clause) for cue in other.cues("not"))
    return any(twin and not text.is_negated(twin) for twin in twins)
