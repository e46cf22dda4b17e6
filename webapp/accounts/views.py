from typing import Any

from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.db import transaction
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from webapp.accounts import first_admin
from webapp.accounts.access import Request, admin_required
from webapp.accounts.forms import FirstAdminForm, NewUserForm, TeamForm, UserForm
from webapp.accounts.models import Role, Team, User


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
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")
    return redirect("inbox")


def change_password(request: Request) -> HttpResponse:
    form = PasswordChangeForm(request.user, request.POST or None)
    response = _edit(request, form, _("Change your password"), then="inbox")
    if form.is_valid():
        update_session_auth_hash(request, request.user)
    return response


@admin_required
def users(request: Request) -> HttpResponse:
    context = {"users": User.objects.prefetch_related("teams"), "teams": Team.objects.annotate(size=Count("members"))}
    return render(request, "accounts/users.html", context)


@admin_required
def add_user(request: Request) -> HttpResponse:
    teams = list(Team.objects.all()[:2])
    form = NewUserForm(request.POST or None, initial={"teams": teams if len(teams) == 1 else []})
    return _edit(request, form, _("Add a user"))


@admin_required
def edit_user(request: Request, pk: int) -> HttpResponse:
    return _edit(request, UserForm(request.POST or None, instance=get_object_or_404(User, pk=pk)), _("Change a user"))


@admin_required
def set_password(request: Request, pk: int) -> HttpResponse:
    user = get_object_or_404(User, pk=pk)
    return _edit(request, SetPasswordForm(user, request.POST or None), _("New password for {name}").format(name=user))


@admin_required
def edit_team(request: Request, pk: int | None = None) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk) if pk else None
    return _edit(request, TeamForm(request.POST or None, instance=team), _("Change a team") if pk else _("Add a team"))


def _edit(request: Request, form: Any, title: str, then: str = "users") -> HttpResponse:
    if not form.is_valid():
        return render(request, "forms/page.html", {"form": form, "title": title, "back": then})
    form.save()
    messages.success(request, _("Saved."))
    return redirect(then)
