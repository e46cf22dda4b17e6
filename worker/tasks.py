"""One step of each task. The slow part runs outside any transaction; the result is saved in one."""

from simplify_engine.formats.contained import read_contained
from simplify_engine.pipeline import Simplifier, in_context
from simplify_engine.text.parsing import shared_parses
from webapp.datasets.knowledge import knowledge_of
from webapp.jobs import queue
from webapp.jobs.models import Job, Priority, Task
from webapp.review.drafts import keep_drafts, lay_out, undrafted
from webapp.review.stored import Scores

FIRST_BATCH = 12
"""Small, since an editor is looking at an empty page."""
BATCH = 96


def read(job: Job) -> None:
    document = read_contained(job.letter.file())
    with queue.saving(job, finished=True):
        lay_out(job.letter, document)
        queue.enqueue(job.letter, Task.DRAFT, job.priority)


def draft(job: Job) -> None:
    size = FIRST_BATCH if job.priority == Priority.WAITED_FOR else BATCH
    waiting = list(undrafted(job.letter, job.task).prefetch_related("block")[: size + 1])
    batch = waiting[:size]
    simplifier = Simplifier(knowledge=knowledge_of(job.letter.team_id))
    with shared_parses():
        drafted = simplifier.draft([in_context(sentence.block.plain(), sentence.span) for sentence in batch])
        outcomes = dict(zip(batch, drafted, strict=True))
        texts = [draft.text for outcome in outcomes.values() for draft in outcome.drafts]
        scores = dict(zip(texts, Scores.of(texts), strict=True))
    with queue.saving(job, finished=len(waiting) <= size):
        keep_drafts(job.task, outcomes, scores)


STEPS = {Task.READ.value: read, Task.DRAFT.value: draft}
