"""The review page, and the parts of it that refresh by themselves."""

from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRefresh

from simplify_engine.formats.blocks import Kind
from webapp.accounts.access import Request
from webapp.ids import ids_in
from webapp.jobs.queue import hurry
from webapp.letters.access import letter_or_404
from webapp.letters.models import Letter
from webapp.review.drafts import drafted_by
from webapp.review.models import Alignment, Approval
from webapp.review.rows import body, rows_of
from webapp.review.summary import summary
from webapp.review.views.turns import after_others

ROWS_PER_PAGE = 150
FILTERS = {"open": ("open", "attention", "pending"), "attention": ("attention",)}


def review(request: Request, pk: int) -> HttpResponse:
    letter = letter_or_404(request, pk)
    hurry([letter])
    if not letter.is_read:
        return render(request, "review/reading.html", {"letter": letter})
    progress = _progress(letter)
    show = request.GET.get("show", "")
    if show in FILTERS:
        ids = [row.alignment.pk for row in rows_of(body(letter.alignments.all())) if row.state in FILTERS[show]]
    else:
        show, ids = "", list(body(letter.alignments.all()).values_list("pk", flat=True))
    at = next((index for index, each in enumerate(ids) if str(each) == request.GET.get("at")), None)
    page = Paginator(ids, ROWS_PER_PAGE).get_page(request.GET.get("page") if at is None else at // ROWS_PER_PAGE + 1)
    context = {
        "letter": letter,
        "page": page,
        "rows": list(enumerate(rows_of(Alignment.objects.filter(pk__in=list(page)).in_order()), page.start_index())),
        "at": None if at is None else ids[at],
        "next_at": ids[page.end_index()] if page.has_next() else None,
        "show": show,
        "may_be_sent": letter.may_be_sent,
        "set_aside": letter.blocks.filter(kind=Kind.FURNITURE).count(),
        "has_bulk": Approval.objects.filter(alignment__letter=letter, in_bulk=True).exists(),
        "summary": summary(letter),
        **progress,
    }
    return render(request, "review/page.html", context)


def progress(request: Request, pk: int) -> HttpResponse:
    """Polled while a worker is busy. The page says how far each of its rows was, and gets those that moved on."""
    letter = letter_or_404(request, pk)
    if "reading" in request.GET:
        return HttpResponse(status=204) if letter.is_busy and not letter.is_read else HttpResponseClientRefresh()
    context = {"letter": letter, **_progress(letter)}
    shown = dict(entry.partition(":")[::2] for entry in request.GET.getlist("runs"))
    on_page = letter.alignments.filter(pk__in=ids_in(shown))
    runs = on_page.annotate(runs=Count("sentences__runs")).values_list("pk", "runs")
    touched = rows_of(Alignment.objects.filter(pk__in=[pk for pk, count in runs if shown.get(str(pk)) != str(count)]))
    return render(request, "review/progress.html", {**context, "touched": touched})


@after_others
def letter_summary(request: Request, pk: int) -> HttpResponse:
    letter = letter_or_404(request, pk)
    return render(request, "review/summary.html", {"letter": letter, "summary": summary(letter)})


def _progress(letter: Letter) -> dict[str, object]:
    """Ask before reading the rows: if the work ends in between, the page polls once too often, not once too few."""
    if not letter.is_busy:
        return {}
    return {"busy": True, **drafted_by(letter, [job.task for job in letter.jobs.all() if not job.problem])}
