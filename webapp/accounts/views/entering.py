"""Coming in with a password."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from webapp.accounts import first_admin, throttling
from webapp.accounts.access import BACKEND
from webapp.accounts.forms import FirstAdminForm
from webapp.accounts.models import Role, Team, User
from webapp.audit.models import Action
from webapp.audit.trail import record


class Login(LoginView):
    template_name = "accounts/login.html"

    def get_context_data(self, **more: Any) -> dict[str, Any]:
        return super().get_context_data(sign_on=bool(settings.SIGN_ON), can_mail=bool(settings.EMAIL_HOST), **more)

    def post(self, request: HttpRequest, *arguments: str, **more: Any) -> HttpResponse:
        if throttling.must_wait(request):
            return render(request, "accounts/throttled.html", status=HTTPStatus.TOO_MANY_REQUESTS)
        return super().post(request, *arguments, **more)

    def form_valid(self, form: Any) -> HttpResponse:
        return throttling.remember_browser(super().form_valid(form), form.get_user())


@login_not_required
@transaction.atomic
def make_first_admin(request: HttpRequest, token: str) -> HttpResponse:
    if not first_admin.is_valid(token):
        raise Http404
    form = FirstAdminForm(request.POST or None, instance=User(role=Role.ADMIN))
    if not form.is_valid():
        return render(request, "accounts/first_admin.html", {"form": form})
    user = form.save()
    user.teams.add(Team.objects.get_or_create(name=_("Editorial team"))[0])
    record(user, Action.ADD, user)
    login(request, user, backend=BACKEND)
    return throttling.remember_browser(redirect("inbox"), user)


def still_logged_in(request: HttpRequest) -> HttpResponse:
    """Asked by session.js before it sends what somebody has typed. A new login has a new token."""
    return HttpResponse(get_token(request), content_type="text/plain")
