"""What has changed since a process last looked, whatever the order of commits and the clocks of machines."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import connection
from django.db.models import Q

from webapp.memory.models import Change

KEPT = timedelta(days=1)
MOST_CHANGES = 5000
"""With more, it is as quick to read all pairs."""

Changed = dict[str, set[int]]
"""Ids, by subject."""


@dataclass(frozen=True)
class Bookmark:
    latest: tuple[int, datetime] | None = None
    """The id and time of the latest change that was seen."""
    oldest_open: int = 0
    """Transactions from this one on may have been under way, with changes that could not be seen yet."""


def changes_since(bookmark: Bookmark) -> tuple[Changed | None, Bookmark]:
    """None if they cannot be listed, so that all pairs must be read. Read the pairs afterwards, in either case."""
    oldest_open, horizon = _transactions()
    if bookmark.latest:
        # The upper bound leaves out numbers from another server, from which the database was copied.
        late = Q(transaction_id__gte=bookmark.oldest_open, transaction_id__lt=horizon) if horizon else Q()
        found = Change.objects.filter(Q(pk__gte=bookmark.latest[0]) | late)
        rows = list(found.values_list("pk", "made_at", "transaction_id", "subject", "subject_id")[:MOST_CHANGES])
        seen = [row[:2] for row in rows]
        # Not if the database was put back to an earlier state, nor if some may have been cleared away since.
        if len(rows) < MOST_CHANGES and bookmark.latest in seen and max(seen)[1] - bookmark.latest[1] < KEPT / 2:
            changed: Changed = defaultdict(set)
            for pk, _made_at, transaction, subject, subject_id in rows:
                if pk != bookmark.latest[0] or (transaction or -1) >= bookmark.oldest_open:
                    changed[subject].add(subject_id)
            return changed, Bookmark(max(seen), oldest_open)
    return None, Bookmark(Change.objects.values_list("pk", "made_at").last(), oldest_open)


def clear_old_changes() -> None:
    """The latest always stays."""
    times = Change.objects.values_list("made_at", flat=True)
    oldest, latest = times.first(), times.last()
    if oldest and latest and oldest < latest - KEPT:
        Change.objects.filter(made_at__lt=latest - KEPT).delete()


def _transactions() -> tuple[int, int]:
    """The oldest that is still open, and one past the latest that has ended. SQLite commits in the order of its ids."""
    if connection.vendor != "postgresql":
        return 0, 0
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_snapshot_xmin(s)::text, pg_snapshot_xmax(s)::text FROM pg_current_snapshot() s")
        oldest_open, horizon = cursor.fetchone()
    return int(oldest_open), int(horizon)
