"""Failures of the machine rather than of the program. They pass, and the request can be made again."""

import errno
import sys
from dataclasses import dataclass
from http import HTTPStatus

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from webapp.middleware import language_of

_FULL = ("SQLITE_FULL", "53100")
_AWAY = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_IOERR", "SQLITE_CANTOPEN", "08", "57P", "53300")
"""How SQLite's names and PostgreSQL's codes begin. Both also call a query that is too big operational."""


@dataclass(frozen=True)
class Outage:
    status: HTTPStatus
    cause: str
    """For the log."""

    @property
    def message(self) -> str:
        if self is DISK_FULL:
            return _("The server's disk is full, so this was not saved. What you saved earlier is safe. Tell an admin.")
        return _("The database does not answer. What you saved earlier is safe. Try again in a moment.")


DISK_FULL = Outage(HTTPStatus.INSUFFICIENT_STORAGE, "the disk is full")
NO_DATABASE = Outage(HTTPStatus.SERVICE_UNAVAILABLE, "the database does not answer")


def outage_of(error: BaseException | None) -> Outage | None:
    if isinstance(error, OSError):
        return DISK_FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else None
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    code = getattr(error.__cause__, "sqlite_errorname", None) or getattr(error.__cause__, "sqlstate", None)
    if code in _FULL:
        return DISK_FULL
    return NO_DATABASE if code is None or code.startswith(_AWAY) else None  # A lost connection has no code.


def server_error(request: HttpRequest) -> HttpResponse:
    """Rendered without the request, as finding its user needs the database."""
    outage = outage_of(sys.exception())
    with language_of(request):
        page = render_to_string("500.html", {"outage": outage})
    return HttpResponse(page, status=outage.status if outage else HTTPStatus.INTERNAL_SERVER_ERROR)
