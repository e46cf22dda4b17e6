"""The OpenAPI document, and a page that is made from it. Neither tells anything about this site's letters."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from webapp.accounts.access import full_url
from webapp.api.document import Json, document_of
from webapp.api.outline import Outline
from webapp.api.v1 import api


def _document(request: HttpRequest) -> Json:
    return document_of(api, server=full_url(request, "api:api-root").rstrip("/"))


@login_not_required
@csrf_exempt  # So that a wrong method is told so.
@require_safe
def openapi(request: HttpRequest) -> JsonResponse:
    return JsonResponse(_document(request), headers={"Access-Control-Allow-Origin": "*"})


@login_not_required
@csrf_exempt
@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    return render(request, "api/reference.html", {"api": Outline(_document(request))})
