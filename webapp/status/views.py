from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from simplify_engine.engines.gpt import destination
from webapp.accounts.access import Request, admin_required
from webapp.engines.forms import LanguageModelForm
from webapp.engines.models import Usage
from webapp.jobs.models import Job, Worker
from webapp.status.metrics import Metrics
from webapp.status.report import Report


@admin_required
def status(request: Request) -> HttpResponse:
    host = destination()
    form = LanguageModelForm(host, request.POST or None) if host else None
    if form and form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("status")
    context = {
        "report": Report(),
        "failed": Job.objects.exclude(problem="").select_related("letter").order_by("-pk")[:10],
        "destination": host,
        "form": form,
        "tokens": Usage.this_month().tokens,
    }
    return render(request, "status/page.html", context)


@login_not_required
def healthz(request: HttpRequest) -> HttpResponse:
    """With ?web for a load balancer, which must not take the editors' pages away when only drafting has stopped."""
    if Worker.objects.alive().taking("cpu").exists() or "web" in request.GET:
        return HttpResponse("ok", content_type="text/plain")
    return HttpResponse("no worker", content_type="text/plain", status=HTTPStatus.SERVICE_UNAVAILABLE)


@login_not_required
def metrics(request: HttpRequest) -> HttpResponse:
    """With a token of its own, so that the monitoring system holds none that opens letters."""
    given = request.headers.get("Authorization", "")
    has_token = settings.METRICS_TOKEN and constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}")
    if not (has_token or getattr(request.user, "is_admin", False)):
        return HttpResponse(status=HTTPStatus.UNAUTHORIZED, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(generate_latest(Metrics()), content_type=CONTENT_TYPE_PLAIN_0_0_4)
