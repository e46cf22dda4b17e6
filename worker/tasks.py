"""One step of each task. The slow part runs outside any transaction; the result is saved in one."""

from simplify_engine.formats.contained import read_contained
from webapp.engines.choosing import drafting_tasks, simplifier_for
from webapp.jobs import queue
from webapp.jobs.models import Job, Priority, Task
from webapp.review.drafts import draft_sentences, keep_drafts, lay_out, start_drafting, undrafted

FIRST_BATCH = 12
"""Small, since an editor is looking at an empty page. The language model does a whole batch at once."""
BATCH = 96


def step(job: Job) -> None:
    (read if job.task == Task.READ else draft)(job)


def read(job: Job) -> None:
    document = read_contained(job.letter.file())
    with queue.saving(job, finished=True):
        lay_out(job.letter, document)
        start_drafting(job.letter, job.priority)


def draft(job: Job) -> None:
    if job.task not in drafting_tasks(job.letter):  # It was switched off while the job waited.
        with queue.saving(job, finished=True):
            return
    size = FIRST_BATCH if job.priority == Priority.WAITED_FOR and job.task != Task.GPT else BATCH
    waiting = list(undrafted(job.letter, job.task).prefetch_related("block")[: size + 1])
    outcomes, scores = draft_sentences(simplifier_for(job.letter, job.task), waiting[:size])
    with queue.saving(job, finished=len(waiting) <= size):
        keep_drafts(job.task, outcomes, scores)
