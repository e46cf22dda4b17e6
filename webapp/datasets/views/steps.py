"""Slow work is done in steps that each save their result. A page shows how far it is, and asks for the next ones."""

import time
from collections.abc import Callable

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from webapp.accounts.access import Request
from webapp.datasets.models import PairQuerySet
from webapp.datasets.tagging import tag_next

SECONDS = 3
"""After which a request starts no further step."""


def work_through(
    request: Request, step: Callable[[], bool], title: str, status: Callable[[], str]
) -> HttpResponse | None:
    """The progress page, or None if there is no step left and the view can give its own answer."""
    deadline = time.monotonic() + SECONDS
    while step():
        if time.monotonic() >= deadline:
            return progress(request, title, status())
    # The progress page is told that the work is done, and then asks for the answer as a page or a download.
    return progress(request, title, "") if "HX-Request" in request.headers else None


def progress(request: Request, title: str, status: str) -> HttpResponse:
    return render(request, "datasets/progress.html", {"title": title, "status": status})


def pairs_to_go(count: int) -> str:
    return ngettext("{count} pair to go.", "{count} pairs to go.", count).format(count=count)


def tag_first(request: Request, pairs: PairQuerySet) -> HttpResponse | None:
    return work_through(
        request, lambda: tag_next(pairs), _("Finding personal data"), lambda: pairs_to_go(pairs.untagged().count())
    )
