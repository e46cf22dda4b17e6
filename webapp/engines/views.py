from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Sum
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from simplify_engine.engines.gpt import connection_problem, destination
from simplify_engine.engines.registry import ENGINES
from simplify_engine.knowledge import NO_KNOWLEDGE
from webapp.accounts.access import Request, admin_required
from webapp.engines.forms import LanguageModelForm
from webapp.engines.models import Usage
from webapp.jobs.models import Job, Worker
from webapp.letters.access import letter_or_404
from webapp.review.models import ENGINE_LABELS


@admin_required
def status(request: Request) -> HttpResponse:
    host = destination()
    form = LanguageModelForm(host, request.POST or None) if host else None
    if form and form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("status")
    context = {
        "engines": [
            (ENGINE_LABELS[name], name, engine("nl", NO_KNOWLEDGE).remedy()) for name, engine in ENGINES.items()
        ],
        "workers": Worker.objects.alive().count(),
        "waiting": Job.objects.filter(problem="").values("letter").distinct().count(),
        "destination": host,
        "form": form,
        "tokens": Usage.this_month().tokens,
    }
    return render(request, "engines/status.html", context)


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
