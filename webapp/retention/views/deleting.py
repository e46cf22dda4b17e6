"""Each page first shows what will go and where copies stay. A POST to the same address then deletes."""

from collections.abc import Sequence
from contextlib import suppress

from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist, PermissionDenied
from django.db.models import Min
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from webapp.accounts.access import Request, admin_required
from webapp.datasets.erasing import documents_with
from webapp.datasets.filters import PairFilter
from webapp.datasets.models import PastLetter, Table
from webapp.datasets.views.past import visible
from webapp.ids import ids_in
from webapp.letters.access import letter_or_404
from webapp.letters.models import Letter
from webapp.letters.views.inbox import LETTERS_PER_PAGE
from webapp.retention.copies import Copies
from webapp.retention.deleting import delete_letter, delete_table, erase_pairs
from webapp.retention.preview import Preview


def letter(request: Request, pk: int) -> HttpResponse:
    letters = [letter_or_404(request, pk)]
    return _delete(request, letters, Preview(letters=Letter.objects.filter(pk=pk)), then="inbox")


def past_letter(request: Request, pk: int) -> HttpResponse:
    letters = [get_object_or_404(visible(request), pk=pk)]
    return _delete(request, letters, Preview(past_letters=PastLetter.objects.filter(pk=pk)), then="past-letters")


def ticked(request: Request) -> HttpResponse:
    """The letters that were ticked in the inbox."""
    numbers = ids_in(request.GET.getlist("letter"))[:LETTERS_PER_PAGE]
    letters = Letter.objects.visible_to(request.user).filter(pk__in=numbers)
    if not letters:
        messages.error(request, _("First tick one or more letters."))
    elif not all(request.user.manages(letter.created_by_id) for letter in letters):
        messages.error(request, _("You can only delete letters that you added yourself. Nothing has been deleted."))
    else:
        return _delete(request, list(letters), Preview(letters=letters), then="inbox")
    return redirect("inbox")


def _delete(request: Request, letters: Sequence[Letter | PastLetter], preview: Preview, then: str) -> HttpResponse:
    erase = "erase" in request.POST
    may_delete = all(request.user.manages(letter.created_by_id) for letter in letters)
    if not may_delete or (erase and not request.user.is_admin):
        raise PermissionDenied
    if request.method != "POST":
        return render(request, "retention/delete_letters.html", {"letters": letters, "preview": preview, "back": then})
    for letter in letters:
        with suppress(ObjectDoesNotExist):  # A colleague or the retention period was just ahead.
            delete_letter(letter, request.user, erase=erase)
    count = len(letters)
    said = _("The letter has been deleted.") if count == 1 else _("{count} letters have been deleted.")
    messages.success(request, said.format(count=count))
    return redirect("copies" if erase else then)


@admin_required
def table(request: Request, pk: int) -> HttpResponse:
    table = get_object_or_404(Table, pk=pk)
    if request.method != "POST":
        warning = _("This deletes every pair from this table. You cannot undo it.")
        copies = Preview(tables=Table.objects.filter(pk=pk)).copies
        return render(request, "retention/delete.html", {"subject": table, "warning": warning, "copies": copies})
    delete_table(table, request.user, erase=True)
    messages.success(request, _("The table and its pairs have been deleted."))
    return redirect("tables")


@admin_required
def kept_pairs(request: Request) -> HttpResponse:
    """The kept pairs among those that the list's filters choose."""
    chosen = PairFilter(request.GET).pairs().filter(kept=True)
    if request.method != "POST":
        copies = Copies.of(documents_with(chosen), chosen.aggregate(first=Min("created_at"))["first"])
        return render(request, "retention/erase.html", {"count": chosen.count(), "copies": copies})
    count = erase_pairs(chosen, request.user)
    messages.success(request, ngettext("{count} pair erased.", "{count} pairs erased.", count).format(count=count))
    return redirect("copies")
