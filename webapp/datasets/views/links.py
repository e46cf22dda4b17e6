"""Correcting and verifying the links of a past letter."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from simplify_engine.checks import facts
from simplify_engine.checks.findings import Finding
from simplify_engine.corpus.align import Line, Link
from webapp.accounts.access import Request
from webapp.datasets import linking
from webapp.datasets.forms import LinksForm
from webapp.datasets.models import PastLetter
from webapp.datasets.views.past import visible
from webapp.datasets.views.steps import progress, work_through

DOUBT = 0.75
"""The editor is asked to look twice at a link that is less certain."""


@dataclass(frozen=True)
class Row:
    link: Link
    sides: list[tuple[str, list[tuple[int, Line, bool]]]]
    """Each side's field name, and its sentences with their index and whether they are ticked."""
    findings: list[Finding]

    @property
    def in_doubt(self) -> bool:
        return self.link.certainty < DOUBT


def links(request: Request, pk: int) -> HttpResponse:
    letter = get_object_or_404(visible(request), pk=pk)
    title, status = _("Linking the sentences"), _("This takes a few seconds, or longer for a scan.")
    if "HX-Request" in request.headers:
        return work_through(request, lambda: linking.align_files(letter), title, lambda: status) or redirect(letter)
    return progress(request, title, status) if letter.files.exists() else _page(request, letter)


@require_POST
def change(request: Request, pk: int, action: str) -> HttpResponse:
    letter = get_object_or_404(visible(request), pk=pk)
    form = LinksForm(letter, request.POST)
    if not form.is_valid():
        return _page(request, letter, _("That did not work. Tick the sentences again."), HTTPStatus.BAD_REQUEST)
    version, source, simple = (form.cleaned_data[name] for name in ("version", "source", "simple"))
    ticked = {"source": source, "simple": simple}
    if action == "link" and not (source and simple):
        said = _("Tick at least one sentence on each side.")
        return _page(request, letter, said, HTTPStatus.UNPROCESSABLE_ENTITY, ticked)
    if action == "unlink" and not (source or simple):
        return _page(request, letter, _("Tick the sentences to unlink."), HTTPStatus.UNPROCESSABLE_ENTITY)
    try:
        if action == "undo":
            linking.undo(letter, version)
        else:
            linking.relink(letter, version, source, simple, join=action == "link")
    except linking.Stale:
        return _conflict(request, pk, ticked)
    said = {"link": _("Linked."), "unlink": _("Unlinked."), "undo": _("Undone.")}[action]
    return _page(request, get_object_or_404(visible(request), pk=pk), said)


@require_POST
def verify(request: Request, pk: int) -> HttpResponse:
    letter = get_object_or_404(visible(request), pk=pk)
    form = LinksForm(letter, request.POST)
    try:
        if not form.is_valid():
            raise linking.Stale
        count = linking.verify(letter, form.cleaned_data["version"], request.user)
    except linking.Stale:
        return _conflict(request, pk, {})
    messages.success(request, ngettext("{count} pair verified.", "{count} pairs verified.", count).format(count=count))
    return redirect("past-letters")


@require_POST
def reopen(request: Request, pk: int) -> HttpResponse:
    letter = get_object_or_404(visible(request), pk=pk)
    linking.reopen(letter)
    return redirect(letter)


def _conflict(request: Request, pk: int, ticked: dict[str, list[int]]) -> HttpResponse:
    said = _("A colleague has just changed these links. Look at them again, and then repeat what you did.")
    return _page(request, get_object_or_404(visible(request), pk=pk), said, HTTPStatus.CONFLICT, ticked)


def _page(
    request: Request,
    letter: PastLetter,
    said: str = "",
    status: HTTPStatus = HTTPStatus.OK,
    ticked: dict[str, list[int]] | None = None,
) -> HttpResponse:
    def side(name: str, lines: Sequence[Line], indexes: Collection[int]) -> tuple[str, list[tuple[int, Line, bool]]]:
        return name, [(index, lines[index], index in (ticked or {}).get(name, ())) for index in indexes]

    links = letter.links
    pairs = [link for link in links if link.is_pair]
    findings = dict(zip(pairs, facts.check([linking.pair_of(letter, link) for link in pairs]), strict=True))
    rows = [
        Row(
            link,
            [side("source", letter.source, link.source), side("simple", letter.simple, link.simple)],
            findings.get(link, []),
        )
        for link in links
    ]
    context = {"letter": letter, "rows": rows, "pairs": len(pairs), "said": said, "refused": status != HTTPStatus.OK}
    return render(request, "datasets/links.html", context, status=status)
