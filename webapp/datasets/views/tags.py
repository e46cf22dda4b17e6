"""Reviewing the tags, a letter at a time."""

from collections.abc import Iterator

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from simplify_engine.corpus.pairs import one_line
from webapp.accounts.access import Request, admin_required
from webapp.datasets import tagging
from webapp.datasets.forms import HideForm
from webapp.datasets.locking import changing
from webapp.datasets.models import Document, VerifiedPair
from webapp.datasets.tags import Tag, key, tags_in
from webapp.datasets.views.steps import tag_first
from webapp.ids import ids_in
from webapp.paging import page_of

PAIRS_A_PAGE = 100


@admin_required
def documents(request: Request) -> HttpResponse:
    tagging.gather_documents()
    done = "done" in request.GET
    pairs = VerifiedPair.objects.reviewed() if done else VerifiedPair.objects.unreviewed()
    counts = pairs.exclude(document=None).order_by("document_id").values_list("document").annotate(Count("pk"))
    page = page_of(counts, 50, request.GET.get("page"))
    shown = Document.objects.prefetch_related("letter", "past_letter", "table").in_bulk(dict(page.object_list))
    rows = [(shown[pk], count) for pk, count in page if pk in shown]
    return render(request, "datasets/documents.html", {"page": page, "rows": rows, "done": done})


@admin_required
def document(request: Request, pk: int) -> HttpResponse:
    """A POST hides more words."""
    document = get_object_or_404(Document, pk=pk)
    if request.method != "POST" and (waiting := tag_first(request, document.pairs.exportable())):
        return waiting
    form = HideForm(document, request.POST or None)
    if form.is_valid():
        tagging.correct(document, form.cleaned_data["words"], form.cleaned_data["label"])
        return _corrected(request, pk)
    return _page(request, document, form)


@admin_required
@require_POST
def show(request: Request, pk: int) -> HttpResponse:
    """Leave words readable, or take that or another correction back."""
    document = get_object_or_404(Document, pk=pk)
    undoing = "undo" in request.POST
    if words := one_line(request.POST.get("undo" if undoing else "show", "")):
        tagging.correct(document, words, None if undoing else "")
    return _corrected(request, pk)


@admin_required
@require_POST
def confirm(request: Request, pk: int) -> HttpResponse:
    """Only the pairs that were on the page: an editor may have approved more since."""
    document = get_object_or_404(Document, pk=pk)
    if "reopen" in request.POST:
        with changing(document):
            document.pairs.update(tags_reviewed_by=None)
        return redirect(document)
    seen = document.pairs.filter(pk__in=ids_in(request.POST.getlist("pair")), stored_tags__isnull=False)
    with changing(document):
        seen.update(tags_reviewed_by=request.user)
    if document.pairs.unreviewed().exists():
        return redirect(document)
    # Without its title: a message waits in the session, where deleting the letter would not find it.
    messages.success(request, _("The letter's tags have been reviewed."))
    following = VerifiedPair.objects.unreviewed().exclude(document=None).order_by("document_id").first()
    return redirect(following.document if following and following.document else "tags")


def _corrected(request: Request, pk: int) -> HttpResponse:
    document = get_object_or_404(Document, pk=pk)
    return _page(request, document, HideForm(document)) if "HX-Request" in request.headers else redirect(document)


def _page(request: Request, document: Document, form: HideForm) -> HttpResponse:
    tagged = document.pairs.exportable().filter(stored_tags__isnull=False)
    in_turn = tagged.alias(done=Q(tags_reviewed_by__isnull=False)).order_by("done", "pk")
    page = Paginator(in_turn, PAIRS_A_PAGE).get_page(request.GET.get("page"))
    rows = []
    hidden: dict[str, tuple[str, str]] = {}
    for pair in page:
        sides = []
        for text, stored in zip((pair.source, pair.simple), pair.stored_tags or [], strict=True):
            tags = tags_in(text, stored, document.corrections)
            sides.append(list(_pieces(text, tags)))
            hidden |= {key(tag.span.of(text)): (tag.span.of(text), tag.label) for tag in tags}
        rows.append((pair, sides))
    corrected = set(map(key, document.corrections))
    context = {
        "document": document,
        "form": form,
        "page": page,
        "rows": rows,
        "corrections": list(document.corrections.items()),
        "found": [datum for words, datum in hidden.items() if words not in corrected],
        "unreviewed": [pair for pair in page if not pair.tags_reviewed_by_id],
    }
    return render(request, "datasets/document.html", context)


def _pieces(text: str, tags: list[Tag]) -> Iterator[tuple[str, str]]:
    """Each stretch of readable text, with the tag that follows it."""
    position = 0
    for tag in tags:
        yield text[position : tag.span.start], tag.label
        position = tag.span.end
    yield text[position:], ""
