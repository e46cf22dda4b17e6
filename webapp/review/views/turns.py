"""The small requests that every editor makes all day go one after another.

Threads share one interpreter, so side by side each would take as long as all of them together.
"""

from collections.abc import Callable
from functools import wraps
from threading import Lock
from typing import Any

from django.http import HttpResponse

LONGEST_WAIT_SECONDS = 0.25
"""Then it goes ahead anyway, since the one before may be waiting for the database."""

_turn = Lock()


def in_turn(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def waiting(*arguments: Any, **named: Any) -> HttpResponse:
        has_turn = _turn.acquire(timeout=LONGEST_WAIT_SECONDS)
        try:
            return view(*arguments, **named)
        finally:
            if has_turn:
                _turn.release()

    return waiting
