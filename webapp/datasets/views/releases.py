from django.contrib import messages
from django.db import IntegrityError
from django.http import FileResponse, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import File
from webapp.accounts.access import Request, admin_required
from webapp.audit.models import Action
from webapp.audit.trail import record
from webapp.datasets.exporting import note_download
from webapp.datasets.forms import ReleaseForm
from webapp.datasets.locking import one_at_a_time
from webapp.datasets.models import Release, ReleaseFile
from webapp.datasets.releasing import freeze
from webapp.datasets.views.steps import tag_first
from webapp.responses import attachment


@admin_required
def releases(request: Request) -> HttpResponse:
    return render(request, "datasets/releases.html", {"releases": Release.objects.select_related("created_by")})


@admin_required
def new(request: Request) -> HttpResponse:
    """The form leads to the datasheet, and a POST to that same address freezes it."""
    if "name" not in request.GET or "change" in request.GET:
        return render(request, "datasets/new_release.html", {"form": ReleaseForm(initial=request.GET.dict())})
    form = ReleaseForm(request.GET)
    if form.is_valid():
        if waiting := tag_first(request, form.pairs()):
            return waiting
        if request.method != "POST":
            proposal = form.proposal()
            context = {"proposal": proposal, "datasheet": _as_html(proposal.datasheet)}
            return render(request, "datasets/proposal.html", context)
        try:
            return redirect(freeze(form.proposal(), request.user))
        except BadInput as error:
            form.add_error(None, str(error))
        except IntegrityError:
            form.add_error(None, _("Somebody took this name or deleted a letter in the meantime. Try again."))
    return render(request, "datasets/new_release.html", {"form": form})


@admin_required
def release(request: Request, pk: int) -> HttpResponse:
    release = get_object_or_404(Release, pk=pk)
    return render(request, "datasets/release.html", {"release": release, "datasheet": _as_html(release.datasheet)})


@admin_required
def download(request: Request, pk: int) -> FileResponse:
    stored = get_object_or_404(ReleaseFile.objects.select_related("release"), pk=pk)
    file = File(f"{stored.release}.zip", bytes(stored.data))
    note_download(file, stored.release, request.user)
    return attachment(file.name, file.data)


@admin_required
def delete(request: Request, pk: int) -> HttpResponse:
    release = get_object_or_404(Release, pk=pk)
    if request.method != "POST":
        warning = _("This deletes the release for good. The pairs stay. So do copies that were downloaded.")
        return render(request, "retention/delete.html", {"subject": release, "warning": warning})
    with one_at_a_time():
        record(request.user, Action.DELETE, release)
        release.delete()
    messages.success(request, _("The release has been deleted."))
    return redirect("releases")


def _as_html(datasheet: str) -> SafeString:
    """Without its title, which the page has. With only these rules on, typed HTML and links stay text."""
    from markdown_it import MarkdownIt

    renderer = MarkdownIt("zero").enable(["heading", "list", "table", "backticks"])
    return SafeString(renderer.render(datasheet.partition("\n")[2]))
