"""Who is asking. The middleware has already turned away everyone who is not logged in."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from webapp.accounts.models import User


class Request(HttpRequest):
    user: User


def admin_required(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    def guarded(request: Request, **arguments: Any) -> HttpResponseBase:
        if not request.user.is_admin:
            raise PermissionDenied
        return view(request, **arguments)

    return guarded


def attempted_username(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    """The account that a login is aimed at, so that other capitals do not earn new attempts."""
    return User.normalize_username((credentials or request.POST).get("username", ""))
