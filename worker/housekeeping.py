"""What must happen now and then. Every worker does it, so each chore is safe when several do it at once."""

from collections.abc import Callable
from datetime import timedelta

from django.db.models.functions import Now

from webapp.accounts import sessions
from webapp.dashboard import tallies
from webapp.datasets.knowledge import forget_deleted_pairs
from webapp.jobs.models import Worker
from webapp.retention.enforcing import enforce


def forget_silent_workers() -> None:
    Worker.objects.filter(seen_at__lt=Now() - timedelta(days=1)).delete()


CHORES: list[tuple[Callable[[], object], timedelta]] = [
    (forget_silent_workers, timedelta(hours=1)),
    (forget_deleted_pairs, timedelta(minutes=1)),
    (tallies.catch_up, timedelta(minutes=10)),
    (sessions.clean_up, timedelta(hours=1)),
    (enforce, timedelta(hours=1)),
]
