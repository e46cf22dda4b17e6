"""A "niet" that came, went or moved, and words turned into their opposites.

Each denial needs an answer of its own in the other text: another denial, or a word with one in it, as "ontbreekt".
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product

from simplify_engine.checks.findings import Finding
from simplify_engine.checks.meaning.bounds import turned_round
from simplify_engine.checks.meaning.reading import NEGATIVES, Clause, Cue, Reading, cue_rows, warning, whole_words
from simplify_engine.i18n import gettext as _
from simplify_engine.tables import read_table
from simplify_engine.text.parsing import Lang

_FIRM = ("not", "denial")


def compare(source: Reading, draft: Reading) -> Iterator[Finding]:
    old, new = _negatives(source, draft), _negatives(draft, source)
    for was, now in turned_round(source, draft):
        _drop_surplus(old, was, new, now)
    opposites = list(_opposites(source, draft))
    for kind, was, now in opposites:
        if bool(_denial_of(was, old)) == bool(_denial_of(now, new)):
            yield warning(kind, _("'{old}' has become '{new}', which means something else."), was, now)
            return
    # What is left came with a denial: "niet open" is "dicht".
    old, new = (
        _apart_from(old, [was for _kind, was, _now in opposites]),
        _apart_from(new, [now for *_rest, now in opposites]),
    )
    answers = _paired(source, old, draft, new)
    lost = _unanswered(source, old, draft, answers)
    added = _unanswered(draft, new, source, {now: was for was, now in answers.items()}, may_elaborate=True)
    lost = lost or _contradicted(source, draft)
    if lost and added:
        yield warning("negation", _("'{new}' now denies something else than in the original."), lost, added)
    elif lost:
        yield warning("negation", _("The original says '{old}', and the new text does not."), lost)
    elif added:
        yield warning("negation", _("The new text says '{new}', and the original does not."), None, added)


def _negatives(text: Reading, other: Reading) -> list[Cue]:
    """The text's denials, and the words in it that can answer one of the other's."""
    endings = [] if other.cues("lasting") else [cue._replace(name="denial") for cue in text.new_cues(other, "ending")]
    cues = text.cues(*_FIRM, "except") + endings + text.new_cues(other, "implied not", "un-")
    if text.cues("disagreeing") and other.cues("objecting") and not other.cues("agreeing"):
        # "Bent u het er niet mee eens?" only spells out when one objects.
        cues = [cue for cue in cues if cue.span not in {aside.span for aside in text.cues("disagreeing")}]
    if other.cues("need"):
        cues += text.new_cues(other, "may", "choice")
    found = list({cue.span.start: cue for cue in reversed(cues)}.values())[::-1]
    # "alleen als X" and "eerst X" say "niet als niet X", and so answer two denials.
    if other.cues("except", "not until", "yet") or len({cue.span.start for cue in other.cues(*NEGATIVES)}) > 1:
        words = ("only", "provided") + (("need", "must", "first") if other.cues("without", "not before") else ())
        found += [cue._replace(name=name) for cue in text.new_cues(other, *words)[:1] for name in ("only", "only if")]
    return found


def _denial_of(word: Cue, negatives: list[Cue]) -> Cue | None:
    beside = (cue for cue in negatives if cue.clause is word.clause and not cue.span.overlaps(word.span))
    # In "onscherp en ongeschikt" each word denies only itself.
    return next((cue for cue in beside if cue.name in _FIRM and not cue.words.lower().startswith("on")), None)


def _apart_from(negatives: list[Cue], words: list[Cue]) -> list[Cue]:
    denials = [_denial_of(word, negatives) for word in words]
    return [cue for cue in negatives if cue not in denials and not any(cue.span.overlaps(word.span) for word in words)]


def _drop_surplus(old: list[Cue], was: Cue, new: list[Cue], now: Cue) -> None:
    """Takes out the denial that went into a limit: "niet meer dan" is "maximaal"."""
    in_old, in_new = ([cue for cue in cues if cue.name in _FIRM] for cues in (old, new))
    if len(in_old) != len(in_new):
        cues, firm, limit = (old, in_old, was) if len(in_old) > len(in_new) else (new, in_new, now)
        cues.remove(min(firm, key=lambda cue: cue.clause is not limit.clause))


def _paired(source: Reading, old: list[Cue], draft: Reading, new: list[Cue]) -> dict[Cue, Cue]:
    """Which negative of the draft answers which of the source, the likeliest pairs first."""

    def likeness(pair: tuple[Cue, Cue]) -> tuple[bool, bool, bool, int, int]:
        was, now = pair
        are_kin = was.name != "not" and _family(was.words.lower(), source.lang) == _family(
            now.words.lower(), source.lang
        )
        are_twins = draft.counterpart(was.clause) is now.clause and source.counterpart(now.clause) is was.clause
        is_plain = not (was.name.startswith("only") or now.name.startswith("only"))
        is_in_place = not draft.is_question(now.clause) or len(source.clauses) > 1
        return (
            is_plain and is_in_place,
            are_kin,
            are_twins,
            (was.name in _FIRM) + (now.name in _FIRM),
            was.clause.shared(now.clause),
        )

    # "alleen als niet X" is "X? Dan niet", so with "alleen" a denial rightly goes to the other clause.
    may_move = bool(source.cues("only")) != bool(draft.cues("only"))
    answers: dict[Cue, Cue] = {}
    for was, now in sorted(product(old, new), key=likeness, reverse=True):
        if was in answers or now in answers.values():
            continue
        if _was_only_dropped(source, was, draft, now) or _was_only_dropped(draft, now, source, was):
            continue
        if may_move or not (_is_affirmed(source, was, draft, new) and _is_affirmed(draft, now, source, old)):
            answers[was] = now
    return answers


def _was_only_dropped(text: Reading, word: Cue, other: Reading, denial: Cue) -> bool:
    """ "mag gratis parkeren" is not "mag niet parkeren": no word came in its place, so the "niet" denies the verb."""
    if word.name not in ("denial", "implied not", "un-") or denial.words.lower() not in ("niet", "not"):
        return False
    tokens = [token for token in text.doc if word.span.start <= token.idx < word.span.end]
    if any(token.pos_ in ("VERB", "AUX") and token.dep_ != "amod" and "prenom" not in token.tag_ for token in tokens):
        return False
    keeps_modal = any(
        text.cues(modal, within=word.clause) and other.cues(modal, within=denial.clause)
        for modal in ("must", "may", "can")
    )
    own = {stem for stem, span in text.content if span.overlaps(word.clause.span) and not span.overlaps(word.span)}
    return keeps_modal and bool(denial.clause.stems) and denial.clause.stems <= own


def _family(words: str, lang: Lang) -> str:
    return next((row for row in cue_rows(lang, "implied not") if whole_words(row).fullmatch(words)), words)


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
        twins = other.closest(cue.clause)
        twins += [other.clause_at(twin.span.start - 1) for twin in twins if may_elaborate and _is_relative(other, twin)]
        is_repeated = any(twin in twins for twin in answered.values())
        is_elaboration = may_elaborate and bool(answered) and not twins
        is_listed = cue.clause in answered and len({own.name for own in text.cues(*_FIRM, within=cue.clause)}) == 1
        is_echo = cue.clause not in answered and not (may_elaborate and text.is_question(cue.clause))
        if not (is_listed or (is_echo and (is_repeated or is_elaboration))):
            return cue
    return None


def _is_relative(text: Reading, clause: Clause) -> bool:
    return any(cue.span.start == clause.span.start > 0 for cue in text.cues("relative"))


def _contradicted(source: Reading, draft: Reading) -> Cue | None:
    """ "niet breken of malen" against "Breek hem niet. Maal hem wel"."""
    if not source.cues("or") or source.cues("yet", "except", "only", "provided", "not until"):
        return None
    is_affirmed = any(
        not draft.is_negated(cue.clause) and any(map(source.has_stem, cue.clause.stems)) for cue in draft.cues("yet")
    )
    return next(iter(source.cues("not")), None) if is_affirmed else None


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
    """ "onveilig" or "pijnloos" in the text, and "veilig" or "pijn" in the other."""
    for cue in text.new_cues(other, "un-", "-less"):
        root = re.sub(r"^[ou]n|e?(?:loos|loze|vrije?|less)$|e$", "", cue.words.lower())
        if any(root in kept.words.lower() for kept in other.cues("implied not", "un-")):
            continue
        bare = re.compile(rf"\b{re.escape(root)}e?\b")
        if len(found := other.find(bare)) > len(text.find(bare)):
            yield cue, found[0]
