"""Must, may and can."""

from collections.abc import Iterator

from simplify_engine.checks.findings import Finding
from simplify_engine.checks.meaning.reading import Clause, Cue, Reading, warning
from simplify_engine.checks.stems import stem
from simplify_engine.i18n import gettext as _

_DUTY = ("must", "need", "implied must", "request", "provided")
_FREEDOM = ("may", "can", "maybe", "right")


def compare(source: Reading, draft: Reading) -> Iterator[Finding]:
    old, new = _forces(source), _forces(draft)
    if change := _changed(source, old, draft, new):
        yield warning("modality", _("'{old}' has become '{new}': that changes what must or may be done."), *change)
    elif lost := _lost_duty(old, draft, new) or _lost_doubt(source, draft):
        yield warning("modality", _("The original says '{old}', and the new text does not."), lost)
    elif added := _new_duty(source, new) or _lost_doubt(draft, source):
        yield warning("modality", _("The new text says '{new}', and the original does not."), None, added)


def _forces(text: Reading) -> list[tuple[str, Cue]]:
    """What each modal word asks of the reader, given the rest of its clause."""
    forces = [("forbidden", cue) for cue in text.cues("forbidden") if not text.is_negated(cue.clause)]
    for cue in text.cues("must", "need", "may", "can", "right", "advice"):
        if text.is_question(cue.clause) and not text.text.rstrip().endswith("?"):
            continue  # "Moet u werken? Dan …" sets a condition, not a duty.
        is_negated = text.is_negated(cue.clause)
        # "mag maximaal" and "dient maximaal", "kan alleen" and "moet" come to the same.
        limits = text.cues("only", "at most", "except", "above" if is_negated else "until, in front", within=cue.clause)
        if is_negated and cue.name == "need":
            force = "exempt"
        elif limits and cue.name != "advice":
            force = "limited" if is_negated or cue.name in ("may", "can", "right") else "duty within limits"
        elif is_negated:
            force = "forbidden"
        else:
            force = {"must": "duty", "need": "duty", "advice": "advice"}.get(cue.name, "free")
        if not (force == "free" and text.cues("advice", within=cue.clause)):
            forces.append((force, cue))
    return forces


def _changed(
    source: Reading, old: list[tuple[str, Cue]], draft: Reading, new: list[tuple[str, Cue]]
) -> tuple[Cue, Cue] | None:
    clashes = ({"duty", "free"}, {"duty", "advice"}, {"exempt", "forbidden"}, {"duty within limits", "free"})
    for was, old_cue in old:
        for now, new_cue in new:
            if {was, now} not in clashes:
                continue
            is_gone, is_new = was not in dict(new), now not in dict(old)
            are_twins = (
                draft.counterpart(old_cue.clause) is new_cue.clause
                and source.counterpart(new_cue.clause) is old_cue.clause
            )
            is_alone = not any(force == was and cue.clause is new_cue.clause for force, cue in new) and not any(
                force == now and cue.clause is old_cue.clause for force, cue in old
            )
            # "U kunt bezwaar maken binnen 6 weken" may well become two sentences, one with "kunt" and one with "moet".
            if (is_gone and is_new) or (are_twins and is_alone and len(old) > 1):
                return old_cue, new_cue
    return None


def _commands(text: Reading) -> bool:
    """Whether a sentence, or the main clause after a condition, opens with a verb and has no subject."""
    return bool(text.cues("command")) or any(_is_command(text, clause) for clause in text.clauses)


def _is_command(text: Reading, clause: Clause) -> bool:
    words = [token for token in text.doc if token.is_alpha and clause.span.start <= token.idx < clause.span.end]
    if not words or text.is_question(clause):
        return False
    first = words[0]
    if text.lang == "en" or first.is_stop:
        return first.tag_ == "VB"
    # The parser often takes a bare verb for a noun, as in "Test de rookmelder". Then the clause has no finite verb.
    is_bare_verb = first.tag_.startswith("WW|pv|tgw|ev") and not first.lower_.endswith("t")
    return is_bare_verb or (len(words) > 2 and not any("|pv|" in word.tag_ or word.lower_ == "u" for word in words[1:]))


def _lost_duty(old: list[tuple[str, Cue]], draft: Reading, new: list[tuple[str, Cue]]) -> Cue | None:
    # "U kunt tot 9 mei reageren" keeps the limit of "u moet uiterlijk 9 mei reageren".
    forces = ("duty",) if "limited" in dict(new) else ("duty", "duty within limits")
    duties = [cue for force, cue in old if force in forces and cue.name == "must"]
    # "U betaalt binnen 14 dagen" is an instruction too.
    if duties and not (draft.cues(*_DUTY, "only", "forbidden", "may", "reader acts") or _commands(draft)):
        return duties[0]
    return None


def _new_duty(source: Reading, new: list[tuple[str, Cue]]) -> Cue | None:
    duties = [cue for force, cue in new if force == "duty" and cue.name == "must"]
    if duties and not (
        source.cues(
            *_DUTY,
            "only",
            "forbidden",
            "at most",
            "at least",
            "at most, in front",
            "reader acts",
            "except",
            "not before",
        )
        or _commands(source)
    ):
        return duties[0]
    return None


def _lost_doubt(text: Reading, other: Reading) -> Cue | None:
    """Something that can or may happen in the text, and simply happens in the other."""
    if other.cues(*_FREEDOM, "advice", "request", "must") or other.new_cues(text, "implied can") or _commands(other):
        return None
    for cue in text.cues("maybe", "may", "can"):
        if (cue.name != "maybe" and text.is_negated(cue.clause)) or text.cues(
            "purpose", "only", "if", within=cue.clause
        ):
            continue
        if cue.name == "maybe" or text.cues("risk", within=cue.clause):
            return cue
        # "U kunt het lezen op de site" and "U leest het op de site" both only point the way.
        verbs = (
            token
            for token in text.doc
            if token.pos_ == "VERB" and cue.clause.span.start <= token.idx < cue.clause.span.end
        )
        points_the_way = cue.name == "can" and (text.cues("reader", within=cue.clause) or other.cues("reader acts"))
        if not points_the_way and any(other.has_stem(stem(verb.lower_, text.lang)) for verb in verbs):
            return cue
    return None
