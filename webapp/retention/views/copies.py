"""The list of copies that still hold deleted text."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from webapp.accounts.access import Request, admin_required
from webapp.backups.models import Backup
from webapp.datasets.models import Export
from webapp.ids import ids_in
from webapp.retention.copies import Copies, note_destroyed
from webapp.retention.forms import RotationForm


@admin_required
def copies(request: Request) -> HttpResponse:
    if request.method != "POST":
        return render(request, "retention/copies.html", {"copies": Copies.of_all_deleted()})
    form = RotationForm(request.POST)
    if not form.is_valid():
        messages.error(request, str(form.errors["before"][0]))
    elif count := _take_off(request, form.backups()):
        said = ngettext("{count} copy is off the list.", "{count} copies are off the list.", count)
        messages.success(request, said.format(count=count))
    else:
        messages.error(request, _("First tick the files that have been destroyed."))
    return redirect("copies")


def _take_off(request: Request, rotated: Q) -> int:
    exports = Export.objects.filter(pk__in=ids_in(request.POST.getlist("export")))
    backups = Backup.objects.filter(Q(pk__in=ids_in(request.POST.getlist("backup"))) | rotated)
    return note_destroyed(exports, backups, request.user)
