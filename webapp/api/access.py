"""Who is calling. A token acts as its user, and a session counts for nothing."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from ninja.security import HttpBearer

from simplify_engine.formats.limits import MEGABYTE
from webapp.accounts.access import Request
from webapp.accounts.models import Team, User
from webapp.api.limits import MAX_BODY_BYTES, spend_call
from webapp.api.models import Token
from webapp.api.problems import Refusal


class Bearer(HttpBearer):
    """Lets a call in, before its body is parsed. `kind` says which limits hold for it."""

    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind = kind

    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        found = Token.objects.with_secret(token.strip())
        if not (found and found.is_valid and found.user.is_active):
            return None
        if not found.user.has_rights:
            raise Refusal(403, _("This token's account has no rights."))
        if int(request.headers.get("Content-Length") or 0) > (limit := MAX_BODY_BYTES[self.kind]):
            raise Refusal(413, _("This request is over {limit} MB.").format(limit=limit // MEGABYTE))
        spend_call(found.user, self.kind)
        found.note_use()
        request.user = found.user
        return found.user


def team_or_404(request: Request, pk: int) -> Team:
    return get_object_or_404(request.user.visible_teams(), pk=pk)
