"""Slowing down somebody who tries a password on many accounts. django-axes counts the guesses at each one.

An address does not tell him from an office, and closing the login page would let him shut everybody out. So while
many names are being guessed at, an account's password works only in a browser in which it has worked before.
"""

from datetime import timedelta

from axes.models import AccessAttempt
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from webapp.accounts.access import attempted_username
from webapp.accounts.models import User

MANY_NAMES = 20
"""A name stops counting when its owner gets in, so slips of the finger seldom add up."""
REMEMBERED_FOR = timedelta(days=365)


def must_wait(request: HttpRequest) -> bool:
    shown = request.COOKIES.get(settings.KNOWN_BROWSER_COOKIE_NAME, "")
    if constant_time_compare(shown, _proof(attempted_username(request, None))):
        return False
    recent = AccessAttempt.objects.filter(attempt_time__gte=timezone.now() - settings.AXES_COOLOFF_TIME)
    return recent.values("username").distinct().count() >= MANY_NAMES


def remember_browser(response: HttpResponse, user: User) -> HttpResponse:
    name, secure = settings.KNOWN_BROWSER_COOKIE_NAME, settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, _proof(user.username), REMEMBERED_FOR, secure=secure, httponly=True, samesite="Lax")
    return response


def _proof(username: str) -> str:
    return salted_hmac("known browser", username, algorithm="sha256").hexdigest()
