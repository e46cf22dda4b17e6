from datetime import timedelta

from django.db import models
from django.db.models.functions import Now
from django.utils import timezone

from webapp.letters.models import Letter, Sentence
from webapp.status.machine import Machine

LEASE = timedelta(seconds=15)
"""How long a worker may be silent before it counts as dead."""
MAX_ATTEMPTS = 5


class Task(models.TextChoices):
    READ = "read"
    DRAFT = "draft"
    """Draft with the default engines."""
    GPT = "gpt"
    PIVOT = "pivot"


QUEUES = {"cpu": [Task.READ, Task.DRAFT], "gpu": [Task.PIVOT], "llm": [Task.GPT]}
"""Each is worked on apart, so that no draft waits for a slower engine."""


def queue_of(task: str) -> str:
    return next(name for name, tasks in QUEUES.items() if task in tasks)


class Priority(models.IntegerChoices):
    BULK = 0
    BACKGROUND = 1
    """The rest of a letter whose first drafts are there."""
    WAITED_FOR = 2


class Job(models.Model):
    """Work that is left. A finished job is deleted; a failed one stays, with its problem, until it is tried again."""

    letter = models.ForeignKey(Letter, models.CASCADE, related_name="jobs")
    task = models.CharField(max_length=10, choices=Task)
    priority = models.SmallIntegerField(choices=Priority)
    problem = models.TextField(blank=True)
    attempts = models.SmallIntegerField(default=0)
    """Batches begun since it last made progress."""
    holder = models.CharField(max_length=100, blank=True)
    leased_until = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        # A job that was broken off lets the others go first, so that a spell of crashes is not held against one letter.
        ordering = ["-priority", "attempts", "letter_id", "pk"]
        constraints = [models.UniqueConstraint(fields=["letter", "task"], name="one_job_per_task")]
        indexes = [models.Index(fields=["-priority", "attempts", "letter", "id"])]

    def __str__(self) -> str:
        return f"{self.task} letter {self.letter_id}"

    @property
    def is_suspect(self) -> bool:
        """One broken-off batch can be bad luck."""
        return self.attempts >= 2


class Run(models.Model):
    """A drafting task has been through this sentence, so doing its batch again changes nothing."""

    sentence = models.ForeignKey(Sentence, models.CASCADE, related_name="runs")
    task = models.CharField(max_length=10, choices=Task)
    problem = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sentence", "task"], name="one_run_per_task")]

    def __str__(self) -> str:
        return f"{self.task} sentence {self.sentence_id}"


class WorkerQuerySet(models.QuerySet["Worker"]):
    def alive(self) -> "WorkerQuerySet":
        return self.filter(seen_at__gte=Now() - LEASE)

    def taking(self, queue: str) -> "WorkerQuerySet":
        return self.filter(queues__contains=queue)


class Worker(models.Model):
    name = models.CharField(max_length=100, primary_key=True)
    seen_at = models.DateTimeField()
    queues = models.CharField(max_length=20, default="")
    stored_machine = models.JSONField(default=dict)

    objects = WorkerQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    @property
    def machine(self) -> Machine:
        return Machine(**self.stored_machine)
