from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render

from webapp.accounts.access import Request
from webapp.letters.filters import InboxFilter
from webapp.review.models import Alignment

LETTERS_PER_PAGE = 50


def inbox(request: Request) -> HttpResponse:
    form = InboxFilter(request.user, request.GET)
    letters = form.letters().select_related("team", "assignee").prefetch_related("jobs")
    page = Paginator(letters, LETTERS_PER_PAGE).get_page(request.GET.get("page"))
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
