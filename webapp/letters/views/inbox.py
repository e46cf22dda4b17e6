from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import render

from webapp.accounts.access import Request
from webapp.letters.models import Letter
from webapp.review.models import Alignment


def inbox(request: Request) -> HttpResponse:
    letters = Letter.objects.visible_to(request.user).select_related("team").prefetch_related("jobs")
    page = Paginator(letters, 50).get_page(request.GET.get("page"))
    shown = Alignment.objects.to_review().filter(letter__in=[letter.pk for letter in page])
    counts = shown.values("letter").annotate(total=Count("pk"), approved=Count("approval"))
    progress = {count["letter"]: count for count in counts}
    context = {
        "page": page,
        "letters": [(letter, progress.get(letter.pk)) for letter in page],
        "busy": any(letter.is_busy for letter in page),
    }
    return render(request, "letters/inbox.html", context)
