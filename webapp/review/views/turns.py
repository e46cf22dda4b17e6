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

View = Callable[..., HttpResponse]


def _line(turn: Lock) -> Callable[[View], View]:
    def join(view: View) -> View:
        @wraps(view)
        def waiting(*arguments: Any, **named: Any) -> HttpResponse:
            has_turn = turn.acquire(timeout=LONGEST_WAIT_SECONDS)
            try:
                return view(*arguments, **named)
            finally:
                if has_turn:
                    turn.release()

        return waiting

    return join


in_turn = _line(Lock())
_outer_line = _line(Lock())


def after_others(view: View) -> View:
    """For what the page asks by itself. Only one such request at a time stands in the way of a save."""
    return _outer_line(in_turn(view))
