"""The life of a worker process: its threads, its heartbeat, and a clean end."""

import logging
import os
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial

from django.conf import settings
from django.db import connection
from django.db.models.functions import Now

from simplify_engine.models.masked import Filling, fit
from simplify_engine.pipeline import warm_up
from webapp.datasets.knowledge import warm_up_knowledge
from webapp.jobs import queue
from webapp.jobs.models import LEASE, Worker
from webapp.schema import is_migrated
from webapp.status.machine import Machine
from worker import housekeeping
from worker.loop import drain, hanging, held, takes
from worker.outages import surviving
from worker.sharing import for_others

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.1
SWEEP_SECONDS = 2
"""With Celery, for leases that ran out and wake-up calls that Redis lost."""


def work_forever(name: str, queues: Sequence[str]) -> None:
    threading.excepthook = lambda failed: _crash("a thread ended", failed.exc_value)
    if "cpu" in queues:
        warm_up()
    _join(name, queues)
    if settings.REDIS_URL:
        from worker.celery import consume

        threading.Thread(target=consume, args=[name, queues], name="celery", daemon=True).start()
    if "cpu" in queues:
        threading.Thread(target=_prepare, daemon=True).start()
    for each in queues:
        _repeat(partial(drain, name, each), SWEEP_SECONDS if settings.REDIS_URL else POLL_SECONDS)
    for chore, interval in housekeeping.CHORES:
        _repeat(chore, interval.total_seconds())
    _every(LEASE.total_seconds() / 4, partial(beat, name, queues))


def _prepare() -> None:
    """What not every letter needs is loaded meanwhile, so that a restarted worker is soon at work."""
    with surviving():
        warm_up_knowledge()
        fit([Filling("U moet ", "betalen", ".")])
    connection.close()


def _join(name: str, queues: Sequence[str]) -> None:
    """Waits until the database is there, and has been migrated."""
    while True:
        with surviving():
            if is_migrated():
                return beat(name, queues)
            time.sleep(1)


def _repeat(work: Callable[[], object], seconds: float) -> None:
    threading.Thread(target=_every, args=[seconds, work], daemon=True).start()


def _every(seconds: float, work: Callable[[], object]) -> None:
    while True:
        with surviving():
            work()
        if seconds > LEASE.total_seconds():
            connection.close()  # PostgreSQL allows only so many.
        time.sleep(seconds)


def beat(name: str, queues: Sequence[str]) -> None:
    """Renew the leases, show that the worker lives, and see what the others can do."""
    for job in hanging():
        _crash(f"it cannot {job}")
    for job in list(held):
        queue.renew(job)
    here = Machine.here()
    takes[name] = ~for_others(here)
    report = {"seen_at": Now(), "queues": ", ".join(queues), "stored_machine": vars(here)}
    if not Worker.objects.filter(name=name).update(**report):
        Worker.objects.create(name=name, **report)


def _crash(cause: str, error: BaseException | None = None) -> None:
    """A worker that half works would go unnoticed. This way it is restarted, and the attempt counts."""
    logger.error("The worker stops: %s", cause, exc_info=error)
    os._exit(1)


def leave(name: str) -> None:
    """So that other workers need not wait for the leases to run out."""
    with surviving():
        for job in list(held):
            queue.give_back(job)
        Worker.objects.filter(name=name).update(seen_at=Now() - 2 * LEASE)
