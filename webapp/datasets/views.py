import csv
import json
from io import StringIO

from django.core.paginator import Paginator
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from webapp.accounts.access import Request, admin_required
from webapp.datasets.models import VerifiedPair
from webapp.responses import attachment


@admin_required
def pairs(request: Request) -> HttpResponse:
    newest = VerifiedPair.objects.select_related("letter", "team").order_by("-pk")
    return render(request, "datasets/pairs.html", {"page": Paginator(newest, 50).get_page(request.GET.get("page"))})


@admin_required
@require_POST
def withdraw(request: Request, pk: int) -> HttpResponse:
    pair = get_object_or_404(VerifiedPair, pk=pk)
    pair.withdrawn = "restore" not in request.POST
    pair.save()
    return redirect("pairs")


@admin_required
def export(request: Request, suffix: str) -> FileResponse:
    pairs = VerifiedPair.objects.filter(withdrawn=False)
    out = StringIO()
    if suffix == "csv":
        rows = ([pair.letter_id, _as_text(pair.source), _as_text(pair.simple)] for pair in pairs)
        csv.writer(out).writerows([["Document ID", "Complex", "Simple"], *rows])
    elif suffix == "jsonl":
        for record in pairs.values("letter", "source", "simple", "engine", "edited", "in_bulk"):
            print(json.dumps(record, ensure_ascii=False), file=out)
    else:
        raise Http404
    return attachment(f"pairs.{suffix}", out.getvalue().encode())


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
