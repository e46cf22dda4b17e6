from django.contrib import messages
from django.db.models import Exists, OuterRef
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput
from webapp.accounts.access import Request, admin_required
from webapp.datasets.erasing import releases_with
from webapp.datasets.forms import TableForm
from webapp.datasets.importing import import_next, take_in_table
from webapp.datasets.models import PairQuerySet, Table, VerifiedPair, WaitingRows
from webapp.datasets.views.steps import pairs_to_go, work_through


def _pairs_of(table: Table) -> PairQuerySet:
    return VerifiedPair.objects.filter(document__table=table)


@admin_required
def tables(request: Request) -> HttpResponse:
    form = TableForm(request.user, request.POST or None, request.FILES or None)
    if form.is_valid():
        try:
            return redirect(
                take_in_table(form.cleaned_data["table"], form.cleaned_data["team"], request.user, form.sends_to())
            )
        except BadInput as error:
            form.add_error("table", str(error))
    earlier = Table.objects.select_related("team").annotate(
        busy=Exists(WaitingRows.objects.filter(table=OuterRef("pk")))
    )
    return render(request, "datasets/tables.html", {"form": form, "tables": earlier})


@admin_required
def table(request: Request, pk: int) -> HttpResponse:
    table = get_object_or_404(Table, pk=pk)
    pairs = _pairs_of(table)
    waiting = work_through(
        request, lambda: import_next(table), _("Checking the pairs"), lambda: pairs_to_go(table.rows - pairs.count())
    )
    return waiting or render(
        request, "datasets/table.html", {"table": table, "not_reusable": pairs.filter(reusable=False).count()}
    )


@admin_required
def delete(request: Request, pk: int) -> HttpResponse:
    table = get_object_or_404(Table, pk=pk)
    if request.method != "POST":
        warning = _("This deletes every pair from this table. You cannot undo it.")
        context = {"subject": table, "warning": warning, "releases": releases_with(_pairs_of(table))}
        return render(request, "datasets/delete.html", context)
    table.delete()
    messages.success(request, _("The table and its pairs have been deleted."))
    return redirect("tables")
