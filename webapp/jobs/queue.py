"""Handing out jobs. A worker holds one under a lease for a single batch, so urgent work never waits for long.

All times are the database's, since the clocks of several machines differ.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import timedelta

from django.db.models import F, Q, QuerySet
from django.db.models.functions import Least, Now

from webapp.jobs.broker import wake_workers
from webapp.jobs.models import LEASE, Job, Priority, Task, Worker, queue_of
from webapp.letters.models import Letter

ANY = Q()
_FREE = {"holder": "", "leased_until": Now()}


class LeaseLost(Exception):
    """The job was deleted, asked for anew, or taken over. Its results must not be saved."""


def enqueue(letter: Letter, task: Task, priority: int = Priority.WAITED_FOR) -> None:
    """Also takes the job from a worker that holds it, since that worker may have read what has just changed."""
    fresh = {"priority": priority, "problem": "", "attempts": 0, **_FREE}
    if not Job.objects.filter(letter=letter, task=task).update(**fresh):
        Job.objects.create(letter=letter, task=task, **fresh)
    wake_workers(queue_of(task))


def hurry(letters: Sequence[Letter], priority: int = Priority.WAITED_FOR) -> None:
    """Take these letters out of the line of a bulk upload."""
    for job in Job.objects.filter(letter__in=letters, priority=Priority.BULK):
        Job.objects.filter(pk=job.pk).update(priority=priority)


def claim(worker: str, tasks: Sequence[Task] = tuple(Task), only: Q = ANY) -> Job | None:
    free = Job.objects.filter(task__in=tasks, problem="", leased_until__lte=Now())
    while pks := list(free.filter(only).values_list("pk", flat=True)[:10]):
        for pk in pks:
            # No row is updated if another worker was first.
            if free.filter(pk=pk).update(holder=worker, leased_until=Now() + LEASE):
                return Job.objects.select_related("letter").filter(pk=pk, holder=worker).first()
    return None


def _held(job: Job) -> QuerySet[Job]:
    return Job.objects.filter(pk=job.pk, holder=job.holder)


def begin(job: Job) -> None:
    """The attempt is counted first, since a worker that crashes cannot count it afterwards."""
    _held(job).update(attempts=F("attempts") + 1)


def renew(job: Job) -> None:
    _held(job).update(leased_until=Now() + LEASE)


@contextmanager
def saving(job: Job, *, finished: bool) -> Iterator[None]:
    """The transaction in which a batch's results are saved and the job is given back or deleted."""
    with ExitStack() as transaction:
        try:
            transaction.enter_context(job.letter.locked())
        except Letter.DoesNotExist:
            raise LeaseLost from None
        if not _held(job).update(attempts=0, priority=Least("priority", Priority.BACKGROUND.value), **_FREE):
            raise LeaseLost
        if finished:
            Job.objects.filter(pk=job.pk).delete()
        yield


def try_later(job: Job) -> None:
    """After a batch that went wrong. The attempt counts."""
    _held(job).update(holder="", leased_until=Now() + timedelta(seconds=job.attempts + 1))


def give_back(job: Job) -> None:
    """After a batch that was broken off through no fault of the letter. The attempt does not count."""
    _held(job).update(attempts=job.attempts, **_FREE)


def fail(job: Job, problem: str) -> None:
    _held(job).update(holder="", problem=problem)


def forget(prefix: str) -> None:
    """Free at once the jobs of the workers with such a name, which are known to be dead."""
    Worker.objects.filter(name__startswith=prefix).delete()
    for job in Job.objects.filter(holder__startswith=prefix):
        _held(job).update(**_FREE)
