"""Failures of the machine rather than of the program. They pass, and the request can be made again."""

import errno
import sqlite3
import sys
from dataclasses import dataclass
from http import HTTPStatus

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from webapp.middleware import language_of

_POSTGRESQL_DISK_FULL = "53100"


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
    code = getattr(error.__cause__, "sqlite_errorcode", None) or getattr(error.__cause__, "sqlstate", None)
    if code == sqlite3.SQLITE_ERROR:  # SQLite also calls a mistake in a query operational.
        return None
    return DISK_FULL if code in (sqlite3.SQLITE_FULL, _POSTGRESQL_DISK_FULL) else NO_DATABASE


def server_error(request: HttpRequest) -> HttpResponse:
    """Rendered without the request, as finding its user needs the database."""
    outage = outage_of(sys.exception())
    with language_of(request):
        page = render_to_string("500.html", {"outage": outage})
    return HttpResponse(page, status=outage.status if outage else HTTPStatus.INTERNAL_SERVER_ERROR)
