"""Undoing one of an engine's changes. The sentence is drafted again without it, so that its grammar stays right."""

from dataclasses import replace

from django.utils.translation import gettext as _

from simplify_engine.engines.base import Failure
from simplify_engine.errors import BadInput
from simplify_engine.pipeline import in_context
from simplify_engine.text.spans import Span
from webapp.engines.choosing import simplifier_for
from webapp.jobs.models import Task
from webapp.review.models import Revision
from webapp.review.rows import Row
from webapp.review.stored import as_json


def without_step(row: Row, key: str) -> Revision:
    """An unsaved revision with the row's text as it is without that step."""
    alignment, wording = row.alignment, row.wording
    if wording is None or not row.can_undo_steps or key not in [step.key for step in wording.steps]:
        raise BadInput(_("This change is no longer in the sentence."))
    undone = [*(alignment.revision.undone if alignment.revision else []), key]
    span = Span(alignment.position, alignment.position + len(alignment.source))
    sentence = replace(in_context(alignment.block.plain(), span), undone=frozenset(undone))
    [engine] = [each for each in simplifier_for(alignment.letter, Task.DRAFT).engines if each.name == wording.engine]
    [answer] = engine.draft([sentence])
    if isinstance(answer, Failure):
        raise BadInput(answer.reason)
    text, steps = (answer[0].text, answer[0].steps) if answer else (alignment.source, ())
    started_from = alignment.revision.started_from if alignment.revision else wording.text
    return Revision(
        text=text, engine=wording.engine, started_from=started_from, undone=undone, stored_steps=as_json(steps)
    )
