from django.http import HttpResponse
from django.shortcuts import redirect, render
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
        context = {"letter": letter, "form": form, "may_delete": request.user.manages(letter.created_by_id)}
        return render(request, "letters/details.html", context)
    form.store()
    if letter.is_read and {"sends_to", "domain"} & set(form.changed_data):
        draft_again(letter)
    return redirect(letter)
