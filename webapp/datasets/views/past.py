from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from webapp.accounts.access import Request
from webapp.datasets.forms import PastLetterForm
from webapp.datasets.linking import take_in_past
from webapp.datasets.models import PastLetter
from webapp.datasets.views.deleting import confirm_deletion


def visible(request: Request) -> QuerySet[PastLetter]:
    """What somebody may not see does not exist for her."""
    return PastLetter.objects.filter(team__in=request.user.visible_teams())


def past_letters(request: Request) -> HttpResponse:
    form = PastLetterForm(request.user, request.POST or None, request.FILES or None)
    if form.is_valid():
        chosen = form.cleaned_data
        return redirect(
            take_in_past(chosen["original"], chosen["rewrite"], chosen["team"], request.user, form.sends_to())
        )
    letters = visible(request).select_related("team").only("title", "team", "created_at", "problem", "verified_by")
    context = {
        "form": form,
        "page": Paginator(letters, 50).get_page(request.GET.get("page")),
        "has_team": request.user.visible_teams().exists(),
    }
    return render(request, "datasets/past_letters.html", context)


def delete(request: Request, pk: int) -> HttpResponse:
    letter = get_object_or_404(visible(request), pk=pk)
    return confirm_deletion(request, letter, then="past-letters")
