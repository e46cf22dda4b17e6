from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from simplify_engine.corpus.export import export
from simplify_engine.errors import BadInput
from webapp.accounts.access import Request, admin_required
from webapp.datasets.exporting import note_export, records_of
from webapp.datasets.forms import FORMATS, ExportForm
from webapp.datasets.views.steps import tag_first
from webapp.responses import attachment


@admin_required
def choose(request: Request) -> HttpResponse:
    """It opens with the filters of the list."""
    if request.GET.get("format") in FORMATS:
        return redirect(f"{reverse('export-pairs', args=[request.GET['format']])}?{request.GET.urlencode()}")
    return render(request, "datasets/export.html", {"form": ExportForm(initial=request.GET.dict())})


@admin_required
def download(request: Request, suffix: str) -> HttpResponseBase:
    if suffix not in FORMATS:
        raise Http404
    form = ExportForm(request.GET.dict() | {"format": suffix})
    if form.is_valid():
        pairs, anonymised = form.pairs(), not form.cleaned_data["personal"]
        if anonymised and (waiting := tag_first(request, pairs)):
            return waiting
        try:
            if records := records_of(pairs, anonymised=anonymised):
                file = export(records, suffix, in_splits=form.cleaned_data["splits"])
                note_export(file, records, request.user, personal=not anonymised)
                return attachment(file.name, file.data)
            form.add_error(None, _("There are no pairs to export. Approve some sentences, or choose wider filters."))
        except BadInput as error:
            form.add_error(None, str(error))
    return render(request, "datasets/export.html", {"form": form}, status=422)
