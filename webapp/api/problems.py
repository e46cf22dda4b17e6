"""The one shape of every error: RFC 9457's application/problem+json."""

from collections.abc import Collection, Iterable
from http import HTTPStatus
from typing import Any

from django.http import JsonResponse
from django.utils.translation import gettext as _

from webapp.outages import DISK_FULL, NO_DATABASE

MEDIA_TYPE = "application/problem+json"


class Refusal(Exception):
    """`members` go into the answer beside the usual ones."""

    def __init__(self, status: int, detail: str = "", headers: dict[str, str] | None = None, **members: Any) -> None:
        super().__init__(status)
        self.status, self.detail, self.headers, self.members = status, detail, headers, members

    def response(self) -> JsonResponse:
        title, detail = HTTPStatus(self.status).phrase, self.detail or _usual_detail(self.status)
        problem = {"status": self.status, "title": title, "detail": detail, **self.members}
        return JsonResponse(problem, status=self.status, content_type=MEDIA_TYPE, headers=self.headers)


def wrong_fields(status: int, errors: list[tuple[str, str]]) -> Refusal:
    listed = [{"field": field, "message": message} for field, message in errors]
    fields = ", ".join(dict.fromkeys(field for field, _message in errors))
    return Refusal(status, _("Something is wrong with: {fields}.").format(fields=fields), errors=listed)


def refuse_unknown(given: Iterable[str], known: Collection[str]) -> None:
    """Ninja passes over these in a query or a form. A misspelt filter would then list other people's letters."""
    if unknown := [name for name in given if name not in known]:
        raise wrong_fields(400, [(name[:100], _("There is no such field.")) for name in unknown[:20]])


def _usual_detail(status: int) -> str:
    details: dict[int, str] = {
        400: _("This request cannot be read."),
        403: _("This account may not do that."),
        404: _("This does not exist, or this account may not see it."),
        405: _("This address does not take that method."),
        413: _("This request is too large."),
        **{outage.status: outage.message for outage in (DISK_FULL, NO_DATABASE)},
    }
    return details.get(status) or _("Something went wrong on the server. Try again later.")
