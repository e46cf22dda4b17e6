"""The worker of a single machine: it polls the job table."""

import logging
import threading
import time
from collections.abc import Sequence

from django.db import DatabaseError, connection
from django.utils.translation import gettext as _

from simplify_engine.errors import KlaartaalError
from webapp.jobs import queue
from webapp.jobs.models import LEASE, QUEUES, Task
from worker.tasks import step

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.2
MAX_ATTEMPTS = 5


def work_forever(name: str) -> None:
    for queue_name in QUEUES:
        threading.Thread(target=_poll_forever, args=[name, QUEUES[queue_name]], name=queue_name, daemon=True).start()
    _beat_forever(name)


def _poll_forever(name: str, tasks: Sequence[Task]) -> None:
    while True:
        try:
            if not work_once(name, tasks):
                time.sleep(POLL_SECONDS)
        except DatabaseError:
            logger.exception("The database is not available")
            connection.close()
            time.sleep(1)


def work_once(name: str, tasks: Sequence[Task] = tuple(Task)) -> bool:
    """Do one batch of the most urgent job. False if there is none."""
    job = queue.claim(name, tasks)
    if job is None:
        return False
    if job.attempts > MAX_ATTEMPTS:
        queue.fail(job, _("Work on this letter stopped several times in a row. Try again, or paste its text."))
        return True
    try:
        step(job)
    except queue.LeaseLost:
        pass
    except KlaartaalError as error:
        queue.fail(job, str(error))
    except Exception:
        logger.exception("Could not %s", job)
        queue.give_back(job)
    return True


def _beat_forever(name: str) -> None:
    while True:
        try:
            queue.beat(name)
        except DatabaseError:
            connection.close()
        time.sleep(LEASE.total_seconds() / 4)
