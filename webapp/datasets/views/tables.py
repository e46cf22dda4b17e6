from django.db.models import Exists, OuterRef
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput
from webapp.accounts.access import Request, admin_required
from webapp.audit.models import Action
from webapp.audit.trail import record
from webapp.datasets.forms import TableForm
from webapp.datasets.importing import import_next, take_in_table
from webapp.datasets.models import Table, VerifiedPair, WaitingRows
from webapp.datasets.views.steps import pairs_to_go, work_through


@admin_required
def tables(request: Request) -> HttpResponse:
    form = TableForm(request.user, request.POST or None, request.FILES or None)
    if form.is_valid():
        try:
            table = take_in_table(form.cleaned_data["table"], form.cleaned_data["team"], request.user, form.sends_to())
        except BadInput as error:
            form.add_error("table", str(error))
        else:
            record(request.user, Action.ADD, table, count=table.rows)
            return redirect(table)
    earlier = Table.objects.select_related("team").annotate(
        busy=Exists(WaitingRows.objects.filter(table=OuterRef("pk")))
    )
    return render(request, "datasets/tables.html", {"form": form, "tables": earlier})


@admin_required
def table(request: Request, pk: int) -> HttpResponse:
    table = get_object_or_404(Table, pk=pk)
    pairs = VerifiedPair.objects.filter(document__table=table)
    waiting = work_through(
        request, lambda: import_next(table), _("Checking the pairs"), lambda: pairs_to_go(table.rows - pairs.count())
    )
    return waiting or render(
        request, "datasets/table.html", {"table": table, "not_reusable": pairs.filter(reusable=False).count()}
    )
