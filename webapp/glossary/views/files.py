"""Importing and exporting a glossary."""

from http import HTTPStatus

from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from simplify_engine.glossary.table import as_csv, as_workbook
from webapp.accounts.access import Request
from webapp.glossary.access import owner_to_change, owner_to_read
from webapp.glossary.forms import ImportForm
from webapp.glossary.importing import Imported, add_terms
from webapp.responses import attachment

WRITERS = {"csv": as_csv, "xlsx": as_workbook}


def import_terms(request: Request, slug: str) -> HttpResponse:
    owner = owner_to_change(request, slug)
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if not form.is_valid():
        status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
        return render(request, "glossary/import.html", {"owner": owner, "form": form}, status=status)
    overwrite = form.cleaned_data["overwrite"]
    _report(request, add_terms(owner, form.cleaned_data["file"], request.user, overwrite=overwrite), overwrite)
    return redirect(owner)


def _report(request: Request, imported: Imported, overwrite: bool) -> None:
    added, differing = imported
    messages.success(request, ngettext("{count} word added.", "{count} words added.", added).format(count=added))
    if differing and overwrite:
        message = ngettext("{count} word changed.", "{count} words changed.", differing)
        messages.success(request, message.format(count=differing))
    elif differing:
        message = ngettext(
            "{count} word was listed otherwise, and stays so. To change it, import again and tick the box.",
            "{count} words were listed otherwise, and stay so. To change them, import again and tick the box.",
            differing,
        )
        messages.warning(request, message.format(count=differing))


def export_terms(request: Request, slug: str, suffix: str) -> FileResponse:
    owner = owner_to_read(request, slug)
    if suffix not in WRITERS:
        raise Http404
    return attachment(f"{_('Glossary')} {owner}.{suffix}", WRITERS[suffix](owner.entries.terms()))
