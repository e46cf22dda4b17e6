from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import Kind
from webapp.accounts.access import Request
from webapp.ids import ids_in
from webapp.letters.access import block_or_404
from webapp.review import structure
from webapp.review.forms import CorrectionForm
from webapp.review.models import Comment
from webapp.review.views.row import Action, row_view, row_view_without_saving


@row_view
def menu(action: Action) -> HttpResponse:
    block = action.row.alignment.block
    movable = block.letter.blocks.filter(kind__in=structure.MOVABLE, alignments__retired=False).distinct()
    return action.respond(
        tool="review/tools/menu.html",
        has_next=block.alignments.live().filter(position__gt=action.row.alignment.position).exists(),
        targets=movable.exclude(pk=block.pk) if block.kind in structure.MOVABLE else None,
    )


@row_view
def merge(action: Action) -> HttpResponse:
    return HttpResponseClientRedirect(
        structure.merge_with_next(action.row.alignment, action.request.user).get_absolute_url()
    )


@row_view
def unmerge(action: Action) -> HttpResponse:
    first = structure.unmerge(action.row.alignment, action.request.user)
    return HttpResponseClientRedirect(first.get_absolute_url())


@row_view
def add(action: Action) -> HttpResponse:
    kind = Kind.HEADING if action.data["choice"] == Kind.HEADING else Kind.PARAGRAPH
    added = structure.add_block(action.row.alignment.block, kind, action.request.user)
    return HttpResponseClientRedirect(added.get_absolute_url())


@row_view_without_saving
def remove(action: Action) -> HttpResponse:
    structure.remove_added(action.row.alignment, action.request.user)
    return HttpResponseClientRedirect(action.row.alignment.letter.get_absolute_url())


@row_view
def move(action: Action) -> HttpResponse:
    block, target = action.row.alignment.block, action.request.POST.getlist("target")
    before = block.letter.blocks.filter(pk__in=ids_in(target)).first()
    if before is None:
        raise BadInput(_("Choose where the paragraph should go."))
    structure.move_block(block, before, action.request.user, after=action.data["choice"] == "after")
    return HttpResponseClientRedirect(action.row.alignment.get_absolute_url())


@row_view
def move_back(action: Action) -> HttpResponse:
    structure.move_back(action.row.alignment.block, action.request.user)
    return HttpResponseClientRedirect(action.row.alignment.get_absolute_url())


@row_view
def comment(action: Action) -> HttpResponse:
    if action.data["remark"]:
        alignment = action.row.alignment
        with alignment.letter.locked():
            Comment.objects.create(alignment=alignment, text=action.data["remark"], author=action.request.user)
    action.reload()
    return action.respond()


def correct(request: Request, pk: int) -> HttpResponse:
    block = block_or_404(request, pk)
    if not block.anchor:
        return redirect(block.letter)
    form = CorrectionForm(block, request.POST or None)
    if not form.is_valid():
        return render(request, "review/correct.html", {"form": form, "part": block, "letter": block.letter})
    structure.correct(block, form.cleaned_data["kind"], form.sentences(), form.cleaned_data["reason"], request.user)
    return redirect(block.alignments.live().in_order()[0])
