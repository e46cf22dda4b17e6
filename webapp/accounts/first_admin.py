"""The link with which the person who started the site makes its first admin."""

from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from webapp.accounts.models import Role, User


def _token() -> str:
    return salted_hmac("first admin", "", algorithm="sha256").hexdigest()


def _is_needed() -> bool:
    """Somebody who signs on before there is an admin gets no rights, so she does not count."""
    return not User.objects.exclude(role=Role.NONE).exists()


def link() -> str | None:
    """The link's path, as long as the site has no admin."""
    return reverse("first-admin", args=[_token()]) if _is_needed() else None


def is_valid(token: str) -> bool:
    return constant_time_compare(token, _token()) and _is_needed()
