from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from webapp.accounts.access import Request
from webapp.audit.models import Action
from webapp.audit.trail import record_each
from webapp.letters.forms import UploadForm
from webapp.letters.intake import take_in


def upload(request: Request) -> HttpResponse:
    form = UploadForm(request.user, request.POST or None, request.FILES or None)
    if form.is_valid():
        intake = take_in(form.letters(), form.cleaned_data["team"], request.user, **form.details())
        record_each(request.user, Action.ADD, intake.letters)
        refusals = [_("{name}: {reason}").format(name=file.name, reason=file.reason) for file in intake.refused]
        if count := len(intake.letters):
            for refusal in refusals:
                messages.error(request, refusal)
            if count == 1:
                return redirect(intake.letters[0])
            messages.success(
                request, ngettext("{count} letter added.", "{count} letters added.", count).format(count=count)
            )
            return redirect("inbox")
        for refusal in refusals:
            form.add_error(None, refusal)
    return render(request, "letters/upload.html", {"form": form, "has_team": request.user.visible_teams().exists()})
