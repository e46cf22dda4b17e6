from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from webapp.accounts.access import Request
from webapp.letters.access import letter_or_404
from webapp.letters.forms import DetailsForm
from webapp.review.drafts import redraft as draft_again


@require_POST
def redraft(request: Request, pk: int) -> HttpResponse:
    letter = letter_or_404(request, pk)
    draft_again(letter)
    return redirect(letter)


def details(request: Request, pk: int) -> HttpResponse:
    letter = letter_or_404(request, pk)
    form = DetailsForm(request.user, request.POST or None, letter)
    if not form.is_valid():
        context = {"letter": letter, "form": form, "may_delete": letter.is_managed_by(request.user)}
        return render(request, "letters/details.html", context)
    form.save()
    if letter.is_read and {"sends_to", "domain"} & set(form.changed_data):
        draft_again(letter)
    return redirect(letter)


def delete(request: Request, pk: int) -> HttpResponse:
    letter = letter_or_404(request, pk)
    if not letter.is_managed_by(request.user):
        raise PermissionDenied
    if request.method != "POST":
        return render(request, "letters/delete.html", {"letter": letter})
    letter.delete()
    messages.success(request, _("The letter has been deleted."))
    return redirect("inbox")
