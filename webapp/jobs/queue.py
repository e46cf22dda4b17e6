"""Handing out jobs. A worker holds one under a lease for a single batch, so urgent work never waits for long."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from webapp.jobs.models import LEASE, Job, Priority, Task, Worker
from webapp.letters.models import Letter


class LeaseLost(Exception):
    """The job was deleted, asked for anew, or taken over. Its results must not be saved."""


def enqueue(letter: Letter, task: Task, priority: int = Priority.WAITED_FOR) -> None:
    """Also takes the job from a worker that holds it, since that worker may have read what has just changed."""
    fresh = {"priority": priority, "problem": "", "attempts": 0, "holder": "", "leased_until": timezone.now()}
    Job.objects.update_or_create(letter=letter, task=task, defaults=fresh)


def claim(worker: str, tasks: Sequence[Task] = tuple(Task)) -> Job | None:
    now = timezone.now()
    free = Job.objects.filter(task__in=tasks, problem="", leased_until__lte=now)
    for pk in free.values_list("pk", flat=True)[:10]:
        # No row is updated if another worker was first.
        if free.filter(pk=pk).update(holder=worker, leased_until=now + LEASE, attempts=F("attempts") + 1):
            return Job.objects.select_related("letter").filter(pk=pk, holder=worker).first()
    return None


def _held(job: Job) -> QuerySet[Job]:
    return Job.objects.filter(pk=job.pk, holder=job.holder)


@contextmanager
def saving(job: Job, *, finished: bool) -> Iterator[None]:
    """The transaction in which a batch's results are saved and the job is given back or deleted."""
    with transaction.atomic():
        priority = min(job.priority, Priority.BACKGROUND)
        if not _held(job).update(holder="", leased_until=timezone.now(), attempts=0, priority=priority):
            raise LeaseLost
        if finished:
            Job.objects.filter(pk=job.pk).delete()
        yield


def give_back(job: Job) -> None:
    """After a batch that went wrong: it is tried again in a moment, and the attempt counts."""
    _held(job).update(holder="", leased_until=timezone.now() + timedelta(seconds=job.attempts))


def fail(job: Job, problem: str) -> None:
    _held(job).update(holder="", problem=problem)


def beat(worker: str) -> None:
    """Show that the worker lives, and renew its lease."""
    now = timezone.now()
    with transaction.atomic():
        Worker.objects.update_or_create(name=worker, defaults={"seen_at": now})
        Job.objects.filter(holder=worker).update(leased_until=now + LEASE)


def forget(prefix: str) -> None:
    """Free at once the jobs of the workers with such a name, which are known to be dead."""
    Worker.objects.filter(name__startswith=prefix).delete()
    Job.objects.filter(holder__startswith=prefix).update(holder="", leased_until=timezone.now())
