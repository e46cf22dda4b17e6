from django.contrib import messages
from django.db import transaction
from django.db.models import F
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from webapp.accounts.access import Request, full_url
from webapp.api.forms import TokenForm
from webapp.api.models import Token
from webapp.audit.models import Action
from webapp.audit.trail import record


def tokens(request: Request) -> HttpResponse:
    visible = Token.objects.visible_to(request.user).select_related("user", "created_by")
    return render(
        request, "api/tokens.html", {"tokens": visible.order_by(F("revoked_at").desc(nulls_first=True), "-pk")}
    )


def add_token(request: Request) -> HttpResponse:
    form = TokenForm(request.user, request.POST or None)
    if not form.is_valid():
        return render(request, "forms/page.html", {"form": form, "title": _("Make a token"), "back": "tokens"})
    with transaction.atomic():
        secret = form.instance.issue()
        record(request.user, Action.ADD, form.instance)
    # No redirect: the secret would have to wait in the session, which is stored.
    context = {"token": form.instance, "secret": secret, "url": full_url(request, "api:list_teams")}
    return render(request, "api/new_token.html", context)


def revoke_token(request: Request, pk: int) -> HttpResponse:
    token = get_object_or_404(Token.objects.visible_to(request.user), pk=pk, revoked_at=None)
    if request.method != "POST":
        return render(request, "api/revoke_token.html", {"token": token})
    token.revoke(request.user)
    messages.success(request, _("The token has been revoked."))
    return redirect("tokens")
