"""Deleting what has outlived the retention period."""

import logging
import time
from collections.abc import Iterator
from datetime import timedelta

from django.db import IntegrityError
from django.db.models import QuerySet

from webapp.audit.models import Via
from webapp.audit.trail import prune
from webapp.datasets.locking import one_at_a_time
from webapp.datasets.models import PastLetter
from webapp.letters.models import Letter
from webapp.pacing import paced
from webapp.retention.deleting import delete_letter, delete_table, empty_log
from webapp.retention.models import Policy

logger = logging.getLogger(__name__)


def enforce(patience: timedelta | None = timedelta(minutes=10)) -> int:
    """Returns how many letters and tables went. What is left when `patience` runs out waits for the next call.

    Any number of workers may call it at once.
    """
    count, start = 0, time.monotonic()
    for deleted in paced(_steps()):
        count += deleted
        if patience is not None and time.monotonic() - start >= patience.total_seconds():
            break
    empty_log()
    return count


def _steps() -> Iterator[bool]:
    """Each is a short transaction, and says whether a letter or a table went."""
    while prune():
        yield False
    letters, past_letters, tables = Policy.current().expired()
    for pk in list(tables.values_list("pk", flat=True)):
        yield _expire_table(pk)
    for model, expired in ((PastLetter, past_letters), (Letter, letters)):
        for pk in list(expired.order_by("changed_at").values_list("pk", flat=True)):
            try:
                yield _expire_letter(model, pk)
            except IntegrityError:
                logger.exception("Letter %s changed while it was being deleted, and waits for the next round.", pk)


@one_at_a_time()
def _expire_letter(model: type[Letter | PastLetter], pk: int) -> bool:
    """Asked again under the lock: an editor may have changed the letter, or an admin the period."""
    policy = Policy.current()
    letters, past_letters, _tables = policy.expired()
    expired: QuerySet[Letter] | QuerySet[PastLetter] = letters if model is Letter else past_letters
    if letter := expired.filter(pk=pk).select_for_update().only("pk").first():
        delete_letter(letter, None, erase=policy.erase, via=Via.RETENTION)
    return letter is not None


def _expire_table(pk: int) -> bool:
    policy = Policy.current()
    *_letters, tables = policy.expired()
    table = tables.filter(pk=pk).first()
    return table is not None and delete_table(table, None, erase=policy.erase, via=Via.RETENTION)
