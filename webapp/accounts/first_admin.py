"""The link with which the person who started the site makes its first admin."""

from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from webapp.accounts.models import User


def _token() -> str:
    return salted_hmac("first admin", "", algorithm="sha256").hexdigest()


def link() -> str | None:
    """The link's path, as long as the site has no users."""
    return None if User.objects.exists() else reverse("first-admin", args=[_token()])


def is_valid(token: str) -> bool:
    return constant_time_compare(token, _token()) and not User.objects.exists()
