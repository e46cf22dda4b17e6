from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render

from webapp.accounts.access import Request
from webapp.audit.models import Action
from webapp.audit.trail import record
from webapp.datasets.forms import PastLetterForm
from webapp.datasets.linking import take_in_past
from webapp.datasets.models import PastLetter


def visible(request: Request) -> QuerySet[PastLetter]:
    """What somebody may not see does not exist for her."""
    return PastLetter.objects.filter(team__in=request.user.visible_teams())


def past_letters(request: Request) -> HttpResponse:
    form = PastLetterForm(request.user, request.POST or None, request.FILES or None)
    if form.is_valid():
        chosen = form.cleaned_data
        letter = take_in_past(chosen["original"], chosen["rewrite"], chosen["team"], request.user, form.sends_to())
        record(request.user, Action.ADD, letter)
        return redirect(letter)
    shown = ("title", "team", "created_at", "changed_at", "problem", "verified_by")
    letters = visible(request).select_related("team").only(*shown)
    context = {
        "form": form,
        "page": Paginator(letters, 50).get_page(request.GET.get("page")),
        "has_team": request.user.visible_teams().exists(),
    }
    return render(request, "datasets/past_letters.html", context)
