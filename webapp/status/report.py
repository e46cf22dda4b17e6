"""The state of the site at this moment. It names no letter, since metrics leave the machine."""

import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.models import Count, F, Max, Q
from django.db.models.functions import Now
from django.utils.translation import gettext as _

from simplify_engine.engines.registry import ENGINES
from webapp.jobs import broker
from webapp.jobs.models import QUEUES, Job, Task, Worker, queue_of
from webapp.review.models import ENGINE_LABELS
from webapp.status.machine import Machine

LITTLE_SPACE = 1 << 30

_DATABASE_SIZE = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}


@dataclass(frozen=True)
class Queue:
    name: str
    workers: int
    waiting: int
    failed: int
    age: timedelta | None
    """Of the oldest job that waits or is being done."""

    @property
    def wait(self) -> str:
        return str(timedelta(seconds=round(self.age.total_seconds()))) if self.age else ""


@dataclass(frozen=True)
class Engine:
    name: str
    remedy: str | None

    @property
    def label(self) -> str:
        return str(ENGINE_LABELS[self.name])


class Report:
    def __init__(self) -> None:
        self.here = Machine.here()
        self.workers = list(Worker.objects.alive().order_by("name"))
        self.database = connection.display_name
        self.broker_answers = broker.answers() if settings.REDIS_URL else None

    def problems(self) -> Iterator[str]:
        """What an admin must act on."""
        if not self.workers:
            yield _("No worker is running, so no drafts are made. If this lasts for a minute, restart Klaartaal.")
        for queue in self.queues if self.workers else []:
            if not queue.workers and (queue.waiting or queue.name == "cpu"):
                message = _("No worker takes the queue {name}. Start one with: klaartaal work --queues {name}")
                yield message.format(name=queue.name)
        if self.broker_answers is False:
            yield _("Redis does not answer. The work goes on, but starts a few seconds later.")
        hosts = {worker.machine.destination for worker in self._taking("llm")}
        if self.here.destination and hosts and self.here.destination not in hosts:
            yield _("No worker has this server's KLAARTAAL_GPT settings, so the language model makes no drafts.")
        for place, free in self.free_bytes.items():
            if free < LITTLE_SPACE:
                yield _("The disk of {place} is nearly full.").format(place=place)

    @property
    def free_bytes(self) -> dict[str, int]:
        return self.disks | {worker.name: worker.machine.free_bytes for worker in self.workers}

    def _taking(self, queue: str) -> list[Worker]:
        return [worker for worker in self.workers if queue in worker.queues]

    @cached_property
    def queues(self) -> list[Queue]:
        open_ = Q(problem="")
        figures = {
            "waiting": Count("letter", filter=open_, distinct=True),
            "failed": Count("letter", filter=~open_, distinct=True),
            "age": Max(Now() - F("created_at"), filter=open_),
        }
        return [
            Queue(name, len(self._taking(name)), **Job.objects.filter(task__in=tasks).aggregate(**figures))
            for name, tasks in QUEUES.items()
        ]

    @cached_property
    def engines(self) -> list[Engine]:
        """An engine works if it does on one of the workers that take its queue."""
        found = []
        for name in ENGINES:
            queue = queue_of(name if name in Task.values else Task.DRAFT)
            machines = [worker.machine for worker in self._taking(queue)]
            remedies = [machine.remedies.get(name) for machine in machines or [self.here]]
            found.append(Engine(name, remedies[0] if all(remedies) else None))
        return found

    @cached_property
    def models(self) -> dict[str, int]:
        """For each model, how many of the workers have it."""
        lists = [worker.machine.models for worker in self.workers]
        return {name: sum(name in each for each in lists) for name in sorted(set(self.here.models).union(*lists))}

    @cached_property
    def disks(self) -> dict[str, int]:
        """PostgreSQL does not tell how full its own is."""
        folders = [Path(tempfile.gettempdir()), *([settings.DATA_DIR] if connection.vendor == "sqlite" else [])]
        return {str(folder): shutil.disk_usage(folder).free for folder in folders if folder.exists()}

    @cached_property
    def database_bytes(self) -> int:
        with connection.cursor() as cursor:
            cursor.execute(_DATABASE_SIZE[connection.vendor])
            return int(cursor.fetchone()[0])
