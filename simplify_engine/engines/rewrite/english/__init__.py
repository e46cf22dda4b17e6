"""Plain wording and sentence splitting for English: the pivot's middle stage, and `simplify --lang en`.

Each rule makes small edits at a joint of the sentence, so one parse serves them all and the lexical engine too.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from simplify_engine.engines.base import Candidate, Sentence, Step
from simplify_engine.engines.rewrite.english import asides, joints, voice, wording
from simplify_engine.engines.rewrite.english.edits import CAPITAL, Edit, Rule
from simplify_engine.engines.rewrite.passage import Unsure
from simplify_engine.formats.blocks import Kind
from simplify_engine.lexicon.protection import protected
from simplify_engine.tables import read_table
from simplify_engine.text.spans import Span, differences, replace_spans

if TYPE_CHECKING:
    from spacy.tokens import Doc

SPLITS: tuple[Rule, ...] = (
    joints.semicolon,
    joints.first_clause,
    joints.coordination,
    joints.last_clause,
    asides.about_subject,
    asides.opening,
    asides.relative_clause,
    asides.participle,
    asides.apposition,
)
REWORDINGS: tuple[Rule, ...] = (voice.active, wording.plain_words, wording.bare_relative)
_MOST_TOKENS = 120


def rewritten(sentence: Sentence, doc: Doc, worded: Sequence[Candidate], engine: str) -> list[Candidate]:
    """`worded` is what the lexical engine made of the sentence. Where the two clash, the rule wins."""
    edits = _edits(sentence, doc)
    changes = [change for edit in edits for change in edit.changes]
    steps = [Step(edit.key, edit.span, edit.replacement(doc.text), _explanations()[edit.rule]) for edit in edits]
    for candidate in worded[:1]:
        words = [(old, new.of(candidate.text)) for old, new in differences(doc.text, candidate.text)]
        clashing = [old for old, _new in words if any(_touches(old, span) for span, _text in changes)]
        changes += [(old, new) for old, new in words if old not in clashing]
        steps += [step for step in candidate.steps if not any(map(step.span.overlaps, clashing))]
    text = re.sub(f"{CAPITAL}+(.?)", lambda match: match[1].upper(), replace_spans(doc.text, changes))
    return [Candidate(text, engine, tuple(sorted(steps, key=lambda step: step.span)))] if steps else []


def _edits(sentence: Sentence, doc: Doc) -> list[Edit]:
    if len(doc) > _MOST_TOKENS:
        return []
    may_split = sentence.kind in (Kind.PARAGRAPH, Kind.FOOTNOTE) and doc.text.rstrip().endswith(".")
    untouchable = protected(doc)
    edits: list[Edit] = []
    for rule in (*(SPLITS if may_split else ()), *REWORDINGS):
        for token in doc:
            with suppress(Unsure):
                edit = rule(token)
                is_free = not any(span.start <= token.idx < span.end for span in untouchable)
                if is_free and edit.key not in sentence.undone and not any(_clash(edit, other) for other in edits):
                    edits.append(edit)
    return edits


def _clash(one: Edit, other: Edit) -> bool:
    if one.cut is not None and other.cut is not None and abs(one.cut - other.cut) < joints.FEWEST_WORDS:
        return True
    return any(_touches(own, theirs) for own, _text in one.changes for theirs, _other in other.changes)


def _touches(one: Span, other: Span) -> bool:
    return one.overlaps(other) or one == other


@cache
def _explanations() -> dict[str, str]:
    return {row["rule"]: row["why"] for row in read_table("en/rewrite/rules.tsv")}
