from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from simplify_engine.errors import BadInput
from webapp.accounts.access import Request
from webapp.letters.access import letter_or_404
from webapp.review import workflow


@require_POST
def submit(request: Request, pk: int) -> HttpResponse:
    workflow.submit(letter_or_404(request, pk, is_read=True))
    return redirect("downloads", pk)


@require_POST
def approve(request: Request, pk: int) -> HttpResponse:
    try:
        workflow.approve_letter(letter_or_404(request, pk, is_read=True), request.user, request.POST.get("seen", ""))
    except BadInput as error:
        messages.error(request, str(error))
    return redirect("downloads", pk)


@require_POST
def send_back(request: Request, pk: int) -> HttpResponse:
    workflow.send_back(letter_or_404(request, pk))
    return redirect("review", pk)
