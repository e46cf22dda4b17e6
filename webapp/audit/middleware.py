from collections.abc import Callable
from http import HTTPStatus

from django.http import FileResponse, HttpRequest
from django.http.response import HttpResponseBase

from webapp.accounts.models import User
from webapp.audit.models import Action
from webapp.audit.pages import PAGES, Page
from webapp.audit.trail import record

Handler = Callable[[HttpRequest], HttpResponseBase]

_REFUSED_BUT_SHOWN = (HTTPStatus.BAD_REQUEST, HTTPStatus.CONFLICT, HTTPStatus.UNPROCESSABLE_ENTITY)


def audited(get_response: Handler) -> Handler:
    """Records before the answer leaves, so what cannot be recorded is not shown."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        match, user = request.resolver_match, request.user
        page = PAGES.get(match.view_name) if match else None
        if match and page and isinstance(user, User) and (action := _action(page, request, response)):
            record(user, action, page.subject(match.kwargs), page.part)
        return response

    return middleware


def _action(page: Page, request: HttpRequest, response: HttpResponseBase) -> Action | None:
    """An accepted form redirects, or answers a script. A refused one shows the page again."""
    status = response.status_code
    for_script = "HX-Request" in request.headers and status in (HTTPStatus.OK, HTTPStatus.NO_CONTENT)
    if page.post and request.method == "POST" and (status == HTTPStatus.FOUND or for_script):
        return page.post
    if isinstance(response, FileResponse):
        return page.get
    shown = status == HTTPStatus.OK or (status in _REFUSED_BUT_SHOWN and request.method == "POST")
    return Action.VIEW if page.get and shown else None
