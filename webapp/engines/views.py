from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Sum
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from simplify_engine.engines.gpt import connection_problem
from webapp.accounts.access import Request, admin_required
from webapp.letters.access import letter_or_404


@admin_required
@require_POST
def try_connection(request: Request) -> HttpResponse:
    if problem := connection_problem():
        messages.error(request, problem)
    else:
        messages.success(request, _("The language model answers."))
    return redirect("status")


@admin_required
def sent(request: Request, pk: int) -> HttpResponse:
    letter = letter_or_404(request, pk)
    context = {
        "letter": letter,
        "page": Paginator(letter.exchanges.all(), 20).get_page(request.GET.get("page")),
        "tokens": letter.exchanges.aggregate(sent=Sum("prompt_tokens"), received=Sum("completion_tokens")),
    }
    return render(request, "engines/sent.html", context)
