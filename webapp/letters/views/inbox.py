from django.http import HttpResponse
from django.shortcuts import render

from webapp.accounts.access import Request
from webapp.letters.filters import InboxFilter
from webapp.paging import page_of
from webapp.review.models import Alignment

LETTERS_PER_PAGE = 50


def inbox(request: Request) -> HttpResponse:
    form = InboxFilter(request.user, request.GET)
    # Not joined: a late page would join every row that it skips.
    letters = form.letters().prefetch_related("team", "assignee", "jobs")
    page = page_of(letters, LETTERS_PER_PAGE, request.GET.get("page"), searching=bool(request.GET.get("q")))
    progress = Alignment.objects.approval_by_letter([letter.pk for letter in page])
    context = {
        "form": form,
        "page": page,
        "letters": [(letter, progress.get(letter.pk)) for letter in page],
        "busy": any(letter.is_busy for letter in page),
        "colleagues": request.user.colleagues(),
    }
    polled = "HX-Request" in request.headers
    return render(request, "letters/inbox_progress.html" if polled else "letters/inbox.html", context)
