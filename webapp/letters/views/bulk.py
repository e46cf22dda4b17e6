"""Doing one thing with the letters that are ticked in the inbox."""

from collections.abc import Sequence

from django.contrib import messages
from django.db import transaction
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from webapp.accounts.access import Request
from webapp.audit.models import Action, Part
from webapp.audit.trail import record_each
from webapp.ids import ids_in
from webapp.jobs.models import Priority
from webapp.letters.models import Letter
from webapp.letters.views.inbox import LETTERS_PER_PAGE
from webapp.responses import attachment
from webapp.review.bundle import bundle
from webapp.review.drafts import redraft


@require_POST
def bulk(request: Request) -> HttpResponseBase:
    ticked = ids_in(request.POST.getlist("letter"))[:LETTERS_PER_PAGE]
    letters = list(Letter.objects.visible_to(request.user).filter(pk__in=ticked).select_related("team"))
    action = request.POST.get("action")
    if not letters:
        messages.error(request, _("First tick one or more letters."))
    elif action == "download":
        record_each(request.user, Action.EXPORT, letters, Part.BUNDLE)
        return attachment(_("letters") + ".zip", bundle(letters))
    elif action == "redraft":
        for letter in letters:
            redraft(letter, Priority.BULK)
        record_each(request.user, Action.CHANGE, letters, Part.DRAFTS)
    elif action == "delete":
        return redirect(reverse("delete-letters", query={"letter": [letter.pk for letter in letters]}))
    elif action == "assign":
        _assign(request, letters)
    return redirect(f"{reverse('inbox')}?{request.GET.urlencode()}")


@transaction.atomic
def _assign(request: Request, letters: Sequence[Letter]) -> None:
    person = request.user.colleagues().filter(pk__in=ids_in(request.POST.getlist("assignee"))).first()
    allowed = Letter.objects.visible_to(person) if person else Letter.objects.all()
    assigned = allowed.filter(pk__in=[letter.pk for letter in letters])
    # Locked in the order of their numbers, or two people who assign the same letters could deadlock.
    record_each(request.user, Action.CHANGE, assigned.order_by("pk").select_for_update(no_key=True), Part.DETAILS)
    if assigned.update(assignee=person) < len(letters):
        message = _("{name} is not in the team of some of these letters. Those have not been assigned.")
        messages.warning(request, message.format(name=person))
