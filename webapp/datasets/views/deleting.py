from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from webapp.accounts.access import Request
from webapp.datasets.erasing import detach_reviewed, releases_holding
from webapp.datasets.models import PastLetter
from webapp.letters.models import Letter


def confirm_deletion(request: Request, letter: Letter | PastLetter, then: str) -> HttpResponse:
    if not request.user.manages(letter.created_by_id):
        raise PermissionDenied
    if request.method != "POST":
        warning = _(
            "This deletes the letter and its pairs. Pairs whose tags were reviewed stay, without personal data."
        )
        context = {"subject": letter, "warning": warning, "releases": releases_holding(letter)}
        return render(request, "datasets/delete.html", context)
    with transaction.atomic():
        detach_reviewed(letter)
        letter.delete()
    messages.success(request, _("The letter has been deleted."))
    return redirect(then)
