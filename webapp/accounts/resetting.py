"""Links with which somebody chooses a new password. One works once, since it is signed with the old password."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.db import connection
from django.db.models import Q
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from webapp.accounts.access import full_url
from webapp.accounts.models import User
from webapp.audit.models import Action, Part
from webapp.audit.trail import record

log = logging.getLogger(__name__)

BETWEEN_MAILS = timedelta(minutes=15)

postbox = ThreadPoolExecutor(max_workers=1, thread_name_prefix="mail")


def link(request: HttpRequest, user: User) -> str:
    number = urlsafe_base64_encode(str(user.pk).encode())
    return full_url(request, "reset-password", number, default_token_generator.make_token(user))


def mail_link(request: HttpRequest, address: str) -> None:
    """Done beside the request, so that not even the time of its answer tells who has an account."""
    postbox.submit(_mail_links, request, address, translation.get_language())


def _mail_links(request: HttpRequest, address: str, language: str | None) -> None:
    try:
        with translation.override(language):
            for user in User.objects.with_password().filter(email__iexact=address):
                _mail(request, user)
    except Exception as error:  # Nobody else would see it.
        log.error("A link for a new password could not be mailed: %r", error)
    finally:
        connection.close()


def _mail(request: HttpRequest, user: User) -> None:
    now = timezone.now()
    due = Q(link_mailed_at=None) | Q(link_mailed_at__lt=now - BETWEEN_MAILS)
    if not User.objects.filter(due, pk=user.pk).update(link_mailed_at=now):
        return
    text = render_to_string("accounts/reset_mail.txt", {"username": user.username, "link": link(request, user)})
    send_mail(_("A new password for Klaartaal"), text, None, [user.email])
    record(None, Action.EXPORT, user, Part.PASSWORD)
