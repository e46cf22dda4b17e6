"""Django tells of each login, whichever page it came through."""

from typing import Any

from django.http import HttpRequest

from webapp.accounts.access import attempted_username
from webapp.accounts.models import User
from webapp.audit.models import Action
from webapp.audit.trail import record


def logged_in(user: User, **_signal: Any) -> None:
    record(user, Action.LOG_IN)


def logged_out(user: User | None, **_signal: Any) -> None:
    if user:
        record(user, Action.LOG_OUT)


def failed(request: HttpRequest, credentials: dict[str, str], **_signal: Any) -> None:
    """What was typed is not kept: a name that no account has is often a password in the wrong box."""
    record(None, Action.FAIL_LOGIN, User.objects.filter(username=attempted_username(request, credentials)).first())
