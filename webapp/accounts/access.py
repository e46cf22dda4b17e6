"""Who is asking. The middleware has already turned away everyone who is not logged in."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from webapp.accounts.models import User

BACKEND = "django.contrib.auth.backends.ModelBackend"
OPEN_WITHOUT_RIGHTS = {
    *("healthz", "language", "login", "logout", "first-admin"),
    *("sign-on", "signed-on", "forgotten-password", "reset-password"),
}


class Request(HttpRequest):
    user: User


class RightsRequired(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        is_open = request.resolver_match and request.resolver_match.view_name in OPEN_WITHOUT_RIGHTS
        if is_open or not request.user.is_authenticated or request.user.has_rights:
            return None
        return render(request, "accounts/no_rights.html", status=HTTPStatus.FORBIDDEN)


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


def full_url(request: HttpRequest, view: str, *arguments: str) -> str:
    """On the configured address if there is one, whatever host the request or its proxy names."""
    return request.build_absolute_uri(settings.SITE_URL + reverse(view, args=arguments))
