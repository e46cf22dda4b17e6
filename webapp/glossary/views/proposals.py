"""Accepting or dismissing what a team's edits propose."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput
from simplify_engine.glossary.table import checked
from webapp.accounts.access import Request
from webapp.glossary.access import owner_to_change
from webapp.glossary.importing import add_terms
from webapp.glossary.models import Dismissal
from webapp.glossary.proposals import proposals_for


def proposals(request: Request, slug: str) -> HttpResponse:
    owner = owner_to_change(request, slug)
    if owner.team is None:
        raise Http404  # What one team's editors write is not for the others to see.
    if request.method != "POST":
        return render(request, "glossary/proposals.html", {"owner": owner, "proposals": proposals_for(owner.team)})
    try:
        term = checked(request.POST.get("word", ""), request.POST.get("preferred", ""))
    except BadInput as error:
        raise BadRequest from error
    if "dismiss" in request.POST:
        Dismissal.objects.create(team=owner.team, word=term.word, preferred=term.preferred)
        messages.success(request, _("You will not see this proposal for '{word}' again.").format(word=term.word))
    elif add_terms(owner, [term], request.user, overwrite=False).added:
        messages.success(request, _("'{word}' is saved. It counts for new drafts.").format(word=term.word))
    else:
        messages.warning(request, _("This word is already in the glossary. Search for it to change it."))
    return redirect("glossary-proposals", slug)
