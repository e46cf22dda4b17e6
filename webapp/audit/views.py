import csv
from collections.abc import Iterable, Iterator, Sequence
from http import HTTPStatus
from io import StringIO

from django.conf import settings
from django.http import HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils import timezone

from simplify_engine.corpus.spreadsheet import defused
from webapp.accounts.access import Request, admin_required
from webapp.audit.forms import EventFilter
from webapp.audit.models import Action, Event
from webapp.audit.reading import lines_of
from webapp.audit.trail import record
from webapp.ids import ids_in

PAGE = 100
EXPORTED_AT_ONCE = 5000
COLUMNS = ("event", "time", "user", "via", "action", "kind", "number", "part", "count")


@admin_required
def trail(request: Request) -> HttpResponse:
    form = EventFilter(request.GET)
    after = Event.objects.filter(pk__in=ids_in(request.GET.getlist("after"))).first()
    events = form.page(PAGE + 1, after)
    context = {
        "form": form,
        "lines": lines_of(events[:PAGE]),
        "after": after,
        "last": events[PAGE - 1] if len(events) > PAGE else None,
        "days": settings.AUDIT_KEPT_FOR.days,
    }
    return render(request, "audit/trail.html", context, status=HTTPStatus.BAD_REQUEST if form.errors else None)


@admin_required
def export(request: Request) -> HttpResponseBase:
    """It has no titles, since the file outlives the letters."""
    form = EventFilter(request.GET)
    if not form.is_valid():
        return trail(request)
    record(request.user, Action.EXPORT, Event)
    headers = {"Content-Disposition": f'attachment; filename="audit-{timezone.localdate()}.csv"'}
    return StreamingHttpResponse(_csv(form), content_type="text/csv; charset=utf-8", headers=headers)


def _csv(form: EventFilter) -> Iterator[str]:
    """A query for each page, as a cursor that stayed open for a slow download would hold up SQLite's writers."""
    yield "\N{BYTE ORDER MARK}" + _written([COLUMNS])  # Or Excel takes it for another encoding.
    last = None
    while page := form.page(EXPORTED_AT_ONCE, last):
        yield _written(map(_cells, page))
        last = page[-1]


def _cells(event: Event) -> Sequence[object]:
    at = event.at.astimezone(timezone.get_default_timezone()).isoformat(timespec="seconds")
    user = defused(event.user.username) if event.user else ""
    return event.pk, at, user, event.via, event.action, event.kind, event.number, event.part, event.count


def _written(rows: Iterable[Sequence[object]]) -> str:
    csv.writer(out := StringIO()).writerows(rows)
    return out.getvalue()
