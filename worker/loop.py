"""Doing the jobs in the table, batch by batch. Each queue is worked on by one thread at a time."""

import logging
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import timedelta

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Q
from django.utils.translation import gettext as _

from simplify_engine.errors import KlaartaalError
from webapp.jobs import queue
from webapp.jobs.models import MAX_ATTEMPTS, QUEUES, Job, Task, queue_of
from webapp.outages import outage_of
from worker.outages import surviving
from worker.tasks import companions, step

logger = logging.getLogger(__name__)

LONGEST_BATCH = timedelta(minutes=30)

held: dict[Job, float | None] = {}
"""What this process is working on, and since when. Only these leases are renewed, so a forgotten job comes free."""
takes: dict[str, Q] = {}
"""By worker, the jobs that it takes, as of its last heartbeat."""

_draining = {name: threading.Lock() for name in QUEUES}
_turns = {name: threading.Lock() for name in QUEUES}


def drain(worker: str, queue_name: str) -> None:
    """Work until the queue is empty. Returns at once if another thread is at it."""
    if not _draining[queue_name].acquire(blocking=False):
        return
    try:
        with surviving():
            while work_once(worker, QUEUES[queue_name]):
                pass
    finally:
        _draining[queue_name].release()


def work_once(worker: str, tasks: Sequence[Task] = tuple(Task)) -> bool:
    """Do one batch of the most urgent job. False if there is none."""
    job = queue.claim(worker, tasks, takes.get(worker, queue.ANY))
    if job is None:
        return False
    if job.attempts >= MAX_ATTEMPTS:
        queue.fail(job, _("Work on this letter stopped several times in a row. Try again, or paste its text."))
        return True
    jobs = [job, *companions(job)]
    held.update(dict.fromkeys(jobs))
    try:
        with _turn(job):
            _attempt(jobs)
    finally:
        for each in jobs:
            held.pop(each, None)
    return True


@contextmanager
def _turn(job: Job) -> Iterator[None]:
    """A crash counts against every job in the process, so one that may have caused it gets the process to itself."""
    with ExitStack() as turn:
        # The slowest queue first, so that editors' drafts go on while it waits for that one.
        for name in reversed(QUEUES) if job.is_suspect else [queue_of(job.task)]:
            turn.enter_context(_turns[name])
        yield


def _attempt(jobs: Sequence[Job]) -> None:
    try:
        for job in jobs:
            queue.begin(job)
            held[job] = time.monotonic()
        step(jobs)
    except KlaartaalError as error:
        for job in jobs:
            queue.fail(job, str(error))
    except Exception as error:
        if outage_of(error):
            for job in jobs:
                queue.give_back(job)
            raise
        if not isinstance(error, queue.LeaseLost | ObjectDoesNotExist):  # Else the letter was redrafted or deleted.
            logger.exception("Could not %s", jobs[0])
        for job in jobs:
            queue.try_later(job)


def hanging() -> list[Job]:
    """The language model has time limits of its own, which an admin sets."""
    began_before = time.monotonic() - LONGEST_BATCH.total_seconds()
    return [job for job, began in held.copy().items() if job.task != Task.GPT and began and began < began_before]
