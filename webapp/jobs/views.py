from http import HTTPStatus

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse

from webapp.jobs.models import Worker


@login_not_required
def healthz(request: HttpRequest) -> HttpResponse:
    if Worker.objects.alive().exists():
        return HttpResponse("ok", content_type="text/plain")
    return HttpResponse("no worker", content_type="text/plain", status=HTTPStatus.SERVICE_UNAVAILABLE)
