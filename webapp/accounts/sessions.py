"""How long a login lasts."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from axes.handlers.database import AxesDatabaseHandler
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

SECONDS_BETWEEN_WRITES = 60


def begin(request: HttpRequest, **signal: Any) -> None:
    request.session["began"] = request.session["active"] = timezone.now().timestamp()


def time_out(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Django's own expiry starts anew whenever a session is saved, so it is neither a limit nor a measure of rest."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "began" in request.session:
            _end_or_extend(request)
        elif SESSION_KEY in request.session:
            begin(request)  # A login from before an upgrade.
        return get_response(request)

    return middleware


def _end_or_extend(request: HttpRequest) -> None:
    session, now = request.session, timezone.now().timestamp()
    age, rest = now - session["began"], now - session["active"]
    if age > settings.SESSION_LENGTH.total_seconds() or rest > settings.SESSION_IDLE.total_seconds():
        session.flush()
    elif rest > SECONDS_BETWEEN_WRITES and not _is_poll(request):
        session["active"] = now
        # Saved here and not with the response, where a full disk would turn a page that worked into an error.
        with suppress(UpdateError):
            session.save()
        session.modified = False


def _is_poll(request: HttpRequest) -> bool:
    """A page that fetches a part of itself does so whether or not anybody is there."""
    return request.method == "GET" and "HX-Request" in request.headers


def clean_up() -> None:
    """Forget expired sessions and old wrong passwords."""
    SessionStore.clear_expired()
    attempts = AxesDatabaseHandler()
    attempts.clean_expired_user_attempts()
    attempts.reset_logs(age_days=90)
