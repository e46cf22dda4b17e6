"""One step of each task. The slow part runs outside any transaction; a letter's results are saved in one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from django.db.models import Q

from simplify_engine.formats.contained import read_contained
from simplify_engine.pipeline import BATCH_SIZE
from webapp.engines.choosing import drafting_tasks, simplifier_for
from webapp.jobs import queue
from webapp.jobs.models import Job, Priority, Task
from webapp.review.drafts import draft_sentences, keep_drafts, lay_out, start_drafting, undrafted

FIRST_BATCH = 12
"""Small, since an editor is looking at an empty page. The language model does a whole batch at once."""
BATCH = 96


def companions(job: Job) -> Iterator[Job]:
    """Claims other letters for the same translators and glossary, since one letter leaves most of a GPU idle."""
    if job.task != Task.PIVOT or job.priority == Priority.WAITED_FOR or job.attempts:
        return
    alike = Q(letter__team=job.letter.team_id, letter__domain=job.letter.domain)
    alike &= Q(attempts=0, priority__lt=Priority.WAITED_FOR)
    room = BATCH_SIZE - undrafted(job.letter, job.task).count()
    while room > 0 and (other := queue.claim(job.holder, [Task.PIVOT], alike)):
        room -= undrafted(other.letter, other.task).count() or 1
        yield other


def step(jobs: Sequence[Job]) -> None:
    if jobs[0].task == Task.READ:
        read(jobs[0])
    else:
        draft(jobs)


def read(job: Job) -> None:
    document = read_contained(job.letter.file())
    with queue.saving(job, finished=True):
        lay_out(job.letter, document)
        start_drafting(job.letter, job.priority)


def draft(jobs: Sequence[Job]) -> None:
    first = jobs[0]
    wanted = first.letter.may_be_sent if first.task == Task.GPT else first.task in drafting_tasks(first.letter)
    if not wanted:  # It was switched off while the job waited.
        with queue.saving(first, finished=True):
            return
    size = _batch_size(first)
    waiting = {job: list(undrafted(job.letter, job.task).prefetch_related("block")[: size + 1]) for job in jobs}
    batch = [sentence for own in waiting.values() for sentence in own[:size]]
    outcomes, scores = draft_sentences(simplifier_for(first.letter, first.task), batch)
    for job, own in waiting.items():
        with suppress(queue.LeaseLost), queue.saving(job, finished=len(own) <= size):
            keep_drafts(job.task, {sentence: outcomes[sentence] for sentence in own[:size]}, scores)


def _batch_size(job: Job) -> int:
    """Halved for each one that was broken off, which may have been for its size."""
    size = BATCH
    if job.priority == Priority.WAITED_FOR and job.task != Task.GPT:
        size = FIRST_BATCH
    elif job.task == Task.DRAFT:
        # These engines read the whole letter for each batch, which must not take over in a book.
        size = max(BATCH, job.letter.blocks.count() // 10)
    return max(size >> job.attempts, 1)
