"""A "niet" that came, went or moved, and words turned into their opposites.

Each denial needs an answer of its own in the other text: another denial, or a word with one in it, as "ontbreekt".
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product

from simplify_engine.checks.findings import Finding
from simplify_engine.checks.meaning.bounds import turned_round
from simplify_engine.checks.meaning.reading import Cue, Reading, warning, whole_words
from simplify_engine.checks.stems import are_synonyms
from simplify_engine.i18n import gettext as _
from simplify_engine.tables import read_table
from simplify_engine.text.parsing import Lang

_FIRM = ("not", "denial")


def compare(source: Reading, draft: Reading) -> Iterator[Finding]:
    old, new = _negatives(source, draft), _negatives(draft, source)
    for kind, was, now in _opposites(source, draft):
        if _denies(source, was) == _denies(draft, now):
            yield warning(kind, _("'{old}' has become '{new}', which means something else."), was, now)
            return
        # "niet open" is "dicht".
        old, new = _apart_from(old, was), _apart_from(new, now)
    for was, now in turned_round(source, draft):
        # "niet meer dan" is "maximaal".
        _drop_surplus(old, was, new, now)
    answers = _paired(source, old, draft, new)
    lost = _unanswered(source, old, draft, answers)
    added = _unanswered(draft, new, source, {now: was for was, now in answers.items()}, may_elaborate=True)
    if lost and added:
        yield warning("negation", _("'{new}' now denies something else than in the original."), lost, added)
    elif lost:
        yield warning("negation", _("The original says '{old}', and the new text does not."), lost)
    elif added:
        yield warning("negation", _("The new text says '{new}', and the original does not."), None, added)


def _negatives(text: Reading, other: Reading) -> list[Cue]:
    """The text's denials, and the words in it that can answer one of the other's."""
    cues = text.cues(*_FIRM, "except") + text.new_cues(other, "implied not", "un-")
    if text.cues("disagreeing") and other.cues("objecting") and not other.cues("agreeing"):
        # "Bent u het er niet mee eens?" only spells out when one objects.
        cues = [cue for cue in cues if cue.span not in {aside.span for aside in text.cues("disagreeing")}]
    if other.cues("need"):
        cues += text.new_cues(other, "may", "choice")
    found = list({cue.span.start: cue for cue in reversed(cues)}.values())[::-1]
    # "alleen als X" and "eerst X" say "niet als niet X", and so answer two denials.
    if other.cues("except", "not until", "if", "if or as", "yet") or len(other.cues(*_FIRM)) > 1:
        words = ("only", "provided") + (("need", "must", "first") if other.cues("without", "not before") else ())
        found += [cue._replace(name=name) for cue in text.new_cues(other, *words)[:1] for name in ("only", "only if")]
    return found


def _denies(text: Reading, word: Cue) -> bool:
    return any(not cue.span.overlaps(word.span) for cue in text.cues("not", within=word.clause))


def _apart_from(negatives: list[Cue], word: Cue) -> list[Cue]:
    denial = next((cue for cue in negatives if cue.name == "not" and cue.clause is word.clause), None)
    return [cue for cue in negatives if cue is not denial and not cue.span.overlaps(word.span)]


def _drop_surplus(old: list[Cue], was: Cue, new: list[Cue], now: Cue) -> None:
    """Takes out the denial that went into a limit, from the text that has more of them."""
    in_old, in_new = ([cue for cue in cues if cue.name in _FIRM] for cues in (old, new))
    if len(in_old) != len(in_new):
        cues, firm, limit = (old, in_old, was) if len(in_old) > len(in_new) else (new, in_new, now)
        cues.remove(min(firm, key=lambda cue: cue.clause is not limit.clause))


def _paired(source: Reading, old: list[Cue], draft: Reading, new: list[Cue]) -> dict[Cue, Cue]:
    """Which negative of the draft answers which of the source, the likeliest pairs first."""

    def likeness(pair: tuple[Cue, Cue]) -> tuple[bool, bool, int, int]:
        was, now = pair
        is_same_word = was.name != "not" and are_synonyms(was.words.lower(), now.words.lower(), source.lang)
        are_twins = draft.counterpart(was.clause) is now.clause and source.counterpart(now.clause) is was.clause
        return is_same_word, are_twins, (was.name in _FIRM) + (now.name in _FIRM), was.clause.shared(now.clause)

    answers: dict[Cue, Cue] = {}
    for was, now in sorted(product(old, new), key=likeness, reverse=True):
        if was in answers or now in answers.values():
            continue
        if not (_is_affirmed(source, was, draft, new) and _is_affirmed(draft, now, source, old)):
            answers[was] = now
    return answers


def _is_affirmed(text: Reading, cue: Cue, other: Reading, negatives: list[Cue]) -> bool:
    """Whether the cue's clause is in the other text too, with nothing negative in it."""
    twin = other.counterpart(cue.clause)
    return bool(twin and text.counterpart(twin) is cue.clause and all(own.clause is not twin for own in negatives))


def _unanswered(
    text: Reading, negatives: list[Cue], other: Reading, answers: dict[Cue, Cue], *, may_elaborate: bool = False
) -> Cue | None:
    left = [cue for cue in negatives if cue.name in _FIRM and cue not in answers]
    answered = {cue.clause: twin.clause for cue, twin in answers.items() if cue.name in _FIRM}
    for cue in left:
        if {own.name for own in left if own.clause is cue.clause} == {*_FIRM}:
            continue  # "niet geweigerd" denies nothing.
        # A sentence that is split says its denial twice, and two that are joined say it once.
        is_repeated = any(twin in other.closest(cue.clause) for twin in answered.values())
        is_elaboration = may_elaborate and bool(answered) and not other.closest(cue.clause)
        is_listed = cue.clause in answered and len({own.name for own in text.cues(*_FIRM, within=cue.clause)}) == 1
        if not (is_listed or (cue.clause not in answered and (is_repeated or is_elaboration))):
            return cue
    return None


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
    yield from (("negation", word, root) for word, root in _without_prefix(source, draft))
    yield from (("negation", root, word) for word, root in _without_prefix(draft, source))


def _without_prefix(text: Reading, other: Reading) -> Iterator[tuple[Cue, Cue]]:
    """ "onveilig" in the text, and "veilig" in the other."""
    for cue in text.new_cues(other, "un-"):
        root = cue.words.lower()[2:].removesuffix("e")
        if any(root in kept.words.lower() for kept in other.cues("implied not", "un-")):
            continue
        bare = re.compile(rf"\b{re.escape(root)}e?\b")
        if len(found := other.find(bare)) > len(text.find(bare)):
            yield cue, found[0]
