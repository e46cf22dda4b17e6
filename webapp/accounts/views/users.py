from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from webapp.accounts.access import Request, admin_required
from webapp.accounts.forms import NewUserForm, TeamForm, UserForm
from webapp.accounts.models import Team, User
from webapp.audit.models import Action, Part
from webapp.audit.trail import record


@admin_required
def overview(request: Request) -> HttpResponse:
    waiting = User.objects.waiting()
    context = {
        "waiting": waiting,
        "users": User.objects.exclude(pk__in=waiting).prefetch_related("teams"),
        "teams": Team.objects.annotate(size=Count("members")),
    }
    return render(request, "accounts/users.html", context)


@admin_required
def add_user(request: Request) -> HttpResponse:
    teams = list(Team.objects.all()[:2])
    form = NewUserForm(request.POST or None, initial={"teams": teams if len(teams) == 1 else []})
    return edit(request, form, _("Add a user"), Action.ADD)


@admin_required
@transaction.atomic
def edit_user(request: Request, pk: int) -> HttpResponse:
    form = UserForm(request.POST or None, get_object_or_404(User, pk=pk), request.user)
    part = Part.RIGHTS if {"role", "teams", "is_active"} & set(form.changed_data) else Part.DETAILS
    return edit(request, form, _("Change a user"), Action.CHANGE, part)


@admin_required
def edit_team(request: Request, pk: int | None = None) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk) if pk else None
    title, action = (_("Change a team"), Action.CHANGE) if pk else (_("Add a team"), Action.ADD)
    return edit(request, TeamForm(request.POST or None, instance=team), title, action)


def edit(request: Request, form: Any, title: str, action: Action, part: Part = Part.WHOLE) -> HttpResponse:
    if not form.is_valid():
        return render(request, "forms/page.html", {"form": form, "title": title, "back": "users"})
    record(request.user, action, form.save(), part)
    messages.success(request, _("Saved."))
    return redirect("users")
