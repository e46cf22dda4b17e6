"""Doing the jobs in the table, batch by batch. Each queue is worked on by one thread at a time."""

import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from django.core.exceptions import ObjectDoesNotExist
from django.db import OperationalError
from django.db.models import Q
from django.utils.translation import gettext as _

from simplify_engine.errors import KlaartaalError
from webapp.jobs import queue
from webapp.jobs.models import MAX_ATTEMPTS, QUEUES, Job, Task, queue_of
from worker.outages import surviving
from worker.tasks import companions, step

logger = logging.getLogger(__name__)

held: set[Job] = set()
"""What this process is working on. Only these leases are renewed, so a job that it lost track of comes free."""
takes: dict[str, Q] = {}
"""By worker, the jobs that it takes, as of its last heartbeat."""

_draining = {name: threading.Lock() for name in QUEUES}
_turns = {name: threading.Lock() for name in QUEUES}


def drain(worker: str, queue_name: str) -> None:
    """Work until the queue is empty. Returns at once if another thread is at it."""
    if _draining[queue_name].acquire(blocking=False):
        with surviving():
            while work_once(worker, QUEUES[queue_name]):
                pass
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
    held.update(jobs)
    try:
        with _turn(job):
            _attempt(jobs)
    finally:
        held.difference_update(jobs)
    return True


@contextmanager
def _turn(job: Job) -> Iterator[None]:
    """A crash counts against every job in the process, so one that may have caused it gets the process to itself."""
    with ExitStack() as turn:
        for name in QUEUES if job.is_suspect else [queue_of(job.task)]:
            turn.enter_context(_turns[name])
        yield


def _attempt(jobs: Sequence[Job]) -> None:
    try:
        for job in jobs:
            queue.begin(job)
        step(jobs)
    except OperationalError:
        for job in jobs:
            queue.give_back(job)
        raise
    except KlaartaalError as error:
        for job in jobs:
            queue.fail(job, str(error))
    except Exception as error:
        if not isinstance(error, queue.LeaseLost | ObjectDoesNotExist):  # Else the letter was redrafted or deleted.
            logger.exception("Could not %s", jobs[0])
        for job in jobs:
            queue.try_later(job)
