"""How much a program may ask of the site, so that editors do not notice it."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import repeat

from django.conf import settings
from django.db.models import F
from django.db.models.functions import Greatest
from django.utils.translation import gettext as _

from simplify_engine.formats.limits import MAX_FILE_BYTES, MEGABYTE
from webapp.accounts.models import User
from webapp.api.models import Allowance
from webapp.api.problems import Refusal

MAX_TEXT_CHARACTERS = 50_000
"""For a text that is worked on while the caller waits. That is some twenty pages."""
MAX_PAIRS = 500
MAX_PAIR_CHARACTERS = 5000
"""For each side. The checks compare one with the other, which takes more than twice as long for twice the text."""
MAX_BODY_BYTES = {"letters": MAX_FILE_BYTES + MEGABYTE, "texts": MEGABYTE}

SLOW_CALLS = 4
"""Half of a web process's threads."""
SLOW_CALLS_OF_ONE = 2
"""So that one busy account does not shut out the others."""
_places = threading.BoundedSemaphore(SLOW_CALLS)
_own_places: dict[int, threading.BoundedSemaphore] = {}
_models = threading.Lock()
_paid_for: dict[tuple[int, str, int], Iterator[bool]] = {}


def spend_call(user: User, kind: str) -> None:
    """A commit can take longer than a short text does, so a process pays for a hundredth of the limit at a time."""
    per_minute = settings.API_CALLS_PER_MINUTE[kind]
    account = (user.pk, kind, per_minute)
    if not next(_paid_for.get(account, iter(())), False):
        calls = max(per_minute // 100, 1)
        _pay(user, kind, per_minute, calls)
        _paid_for[account] = repeat(True, calls - 1)


def _pay(user: User, kind: str, per_minute: int, calls: int) -> None:
    """A minute's calls may come at once. After that they come back evenly."""
    cost, now = calls * 60 / per_minute, time.time()
    last_chance = now + 60 - cost
    with_room = Allowance.objects.filter(user=user, kind=kind, full_at__lte=last_chance)
    while not with_room.update(full_at=Greatest(F("full_at"), now) + cost):
        allowance, _new = Allowance.objects.get_or_create(user=user, kind=kind)
        if allowance.full_at > last_chance:
            detail = _("This account may make {count} such calls a minute.").format(count=per_minute)
            raise Refusal(429, detail, {"Retry-After": str(math.ceil(allowance.full_at - last_chance))})


@contextmanager
def slow_call(user: User) -> Iterator[None]:
    own = _own_places.setdefault(user.pk, threading.BoundedSemaphore(SLOW_CALLS_OF_ONE))
    with (
        _one_of(own, _("This account already has {count} such calls under way.").format(count=SLOW_CALLS_OF_ONE)),
        _one_of(_places, _("The site is busy with other calls. Try again in a moment.")),
    ):
        yield


@contextmanager
def _one_of(places: threading.BoundedSemaphore, refusal: str) -> Iterator[None]:
    """Refuses rather than waits, since a call that waits holds a thread too."""
    if not places.acquire(blocking=False):
        raise Refusal(429, refusal, {"Retry-After": "1"})
    try:
        yield
    finally:
        places.release()


@contextmanager
def turn_at_the_models(user: User) -> Iterator[None]:
    """One at a time. Under Python's global lock more would be no faster, and each would slow the pages."""
    with slow_call(user), _models:
        yield
