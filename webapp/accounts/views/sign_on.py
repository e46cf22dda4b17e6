"""Coming in through the organisation's provider."""

from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from simplify_engine.errors import KlaartaalError
from webapp.accounts import identities, provider
from webapp.accounts.access import BACKEND, Request
from webapp.accounts.forms import ConnectForm
from webapp.accounts.models import User
from webapp.audit.models import Action
from webapp.audit.trail import record


@login_not_required
def depart(request: HttpRequest) -> HttpResponse:
    """Reached by a link: browsers hold a form's redirects to the CSP's form-action, and providers redirect anywhere."""
    try:
        return redirect(provider.departure(request))
    except KlaartaalError as error:
        return _back_to("login", request, str(error))


def connect(request: Request) -> HttpResponse:
    provider.client()
    if request.user.signs_on:
        return redirect("change-password")
    form = ConnectForm(request, request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/connect.html", {"form": form})
    try:
        # Without the prompt, whoever used this browser last might be connected.
        url = provider.departure(request, prompt="login")
    except KlaartaalError as error:
        return _back_to("connect", request, str(error))
    request.session["connecting"] = provider.state_in(url)
    response = render(request, "accounts/connect.html", {"provider_url": url})
    response["Refresh"] = f"0; url={url}"  # A redirect would count as the form's action.
    return response


@login_not_required
def arrive(request: Request) -> HttpResponse:
    provider.client()
    if request.user.is_authenticated and request.GET.get("state", "") == request.session.get("connecting"):
        return _finish_connecting(request)
    try:
        user = identities.account_of(provider.identify(request))
    except KlaartaalError as error:
        return _refuse(request, None, str(error))
    if not user.is_active:
        return _refuse(request, user, _("Your account is switched off. Ask an admin."))
    then = request.session.pop("oidc_login_next", None)
    login(request, user, backend=BACKEND)
    return HttpResponseRedirect(then) if then else redirect("inbox")


def _finish_connecting(request: Request) -> HttpResponse:
    del request.session["connecting"]
    try:
        identities.connect(request.user, provider.identify(request))
    except KlaartaalError as error:
        return _back_to("connect", request, str(error))
    update_session_auth_hash(request, request.user)
    messages.success(request, _("Connected. From now on you sign on through your organisation."))
    return redirect("inbox")


def _refuse(request: HttpRequest, user: User | None, message: str) -> HttpResponse:
    record(None, Action.FAIL_LOGIN, user)
    return _back_to("login", request, message)


def _back_to(page: str, request: HttpRequest, message: str) -> HttpResponse:
    messages.error(request, message)
    return redirect(page)
