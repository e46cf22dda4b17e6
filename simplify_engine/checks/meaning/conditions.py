"""Conditions, exceptions, "only", and "and" against "or"."""

from collections.abc import Iterator

from simplify_engine.checks.findings import Finding
from simplify_engine.checks.meaning.reading import NEGATIVES, Cue, Reading, warning
from simplify_engine.i18n import gettext as _

_CONDITIONAL = ("if", "if or as", "in case of", "provided", "question", "except", "verb first")


def compare(source: Reading, draft: Reading) -> Iterator[Finding]:
    if lost := _exception(source, draft) or _condition(source, draft) or _restriction(source, draft):
        yield warning("condition", _("The condition or exception with '{old}' is missing or has changed."), lost)
    elif added := _exception(draft, source) or _new_condition(source, draft) or _restriction(draft, source):
        yield warning("condition", _("The condition or exception with '{new}' is not in the original."), None, added)
    # What one may do "zowel zus als zo", one may do "zus of zo".
    is_choice = draft.cues("or") and draft.cues("can", "may")
    if (both := source.cues("both")) and not (draft.cues("both", "and", "too") or is_choice):
        yield warning("condition", _("The original says '{old}', and the new text does not."), both[0])
    for was, now in (("and", "or"), ("or", "and")):
        if change := _relinked(source, was, draft, now):
            yield warning("condition", _("'{old}' has become '{new}', which means something else."), *change)


def _conditions(text: Reading) -> list[Cue]:
    """ "als" also compares and names a role; only as a conjunction does it set a condition."""
    conjunctions = {
        token.idx for token in text.doc if token.head.pos_ in ("VERB", "AUX", "ADJ") and token.dep_ == "mark"
    }
    openers = [
        cue
        for cue in text.cues("if or as")
        if cue.span.start in conjunctions and cue.span.start - cue.clause.span.start <= len(", ")
    ]
    return text.cues("if", "provided", "in case of") + ([] if text.cues("both") else openers)


def _exception(text: Reading, other: Reading) -> Cue | None:
    """ "tenzij X" may become "X? Dan niet" or "alleen als": either way something turns round."""
    if not text.cues("except") or other.cues("except"):
        return None
    own, theirs = (len({cue.span.start for cue in one.cues(*NEGATIVES)}) for one in (text, other))
    # "mits X" is "tenzij niet X", never "tenzij X".
    is_reversed = own == theirs and any(
        _linked(text, cue)[1] == _linked(other, twin)[1]
        for cue in text.cues("except")
        for twin in other.cues("provided")
    )
    turns = not is_reversed and (
        own != theirs
        or len(other.cues("not")) != len(text.cues("not"))
        or other.new_cues(text, "only", "provided", "yet")
    )
    return None if turns and not other.new_cues(text, "also") else text.cues("except")[0]


def _condition(source: Reading, draft: Reading) -> Cue | None:
    if not (conditions := _conditions(source)) or draft.cues(*_CONDITIONAL):
        return None
    if conditions[0].name == "provided" and draft.new_cues(source, "must", "need"):
        return None
    is_implied = draft.new_cues(source, "implied if") and not draft.new_cues(source, "because")
    return None if is_implied else conditions[0]


def _new_condition(source: Reading, draft: Reading) -> Cue | None:
    if source.cues(*_CONDITIONAL):
        return None
    for cue in _conditions(draft):
        is_new = len(cue.clause.stems) > 1 and not any(map(source.has_stem, cue.clause.stems))
        if source.new_cues(draft, "because") or (
            is_new and not source.new_cues(draft, "implied if") and all(map(draft.has_stem, source.stems))
        ):
            return cue
    return None


def _restriction(text: Reading, other: Reading) -> Cue | None:
    if other.cues("only", "provided", "except", "implied only") or other.new_cues(
        text, "not", "ending", "must", "need", "at most"
    ):
        return None
    if other.cues("not") and text.cues("other"):
        return None  # "Dit is alleen voor u, niet voor een ander."
    return next(iter(text.cues("only")), None)


def _relinked(source: Reading, was: str, draft: Reading, now: str) -> tuple[Cue, Cue] | None:
    if len(draft.cues(now)) <= len(source.cues(now)) or len(draft.cues(was)) >= len(source.cues(was)):
        return None
    for old in source.cues(was):
        for new in draft.cues(now):
            # "geen honden en katten" is "geen honden of katten".
            if not source.is_negated(old.clause) and all(
                a & b for a, b in zip(_linked(source, old), _linked(draft, new), strict=True)
            ):
                return old, new
    return None


def _linked(text: Reading, link: Cue) -> tuple[set[str], set[str]]:
    """The content on either side of the link."""
    before = [stem for stem, span in text.content if span.start < link.span.start]
    return set(before[-3:]), {stem for stem, _span in text.content[len(before) : len(before) + 3]}
