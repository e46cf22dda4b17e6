from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from webapp.accounts.access import Request, admin_required
from webapp.datasets.filters import PairFilter
from webapp.datasets.models import VerifiedPair


@admin_required
def pairs(request: Request) -> HttpResponse:
    form = PairFilter(request.GET)
    # Not joined: a late page would join every row that it skips.
    related = ("team", "letter", "document__past_letter", "document__table")
    page = Paginator(form.pairs().order_by("-pk").prefetch_related(*related), 50).get_page(request.GET.get("page"))
    return render(request, "datasets/pairs.html", {"form": form, "page": page, "any": VerifiedPair.objects.exists()})


@admin_required
@require_POST
def withdraw(request: Request, pk: int) -> HttpResponse:
    # Changed before it is fetched, since an editor's next keystroke can delete it.
    VerifiedPair.objects.filter(pk=pk).update(withdrawn="restore" not in request.POST, changed_at=timezone.now())
    pair = get_object_or_404(VerifiedPair, pk=pk)
    if "HX-Request" in request.headers:
        return render(request, "datasets/pair.html", {"pair": pair})
    return redirect(f"{reverse('pairs')}?{request.GET.urlencode()}")
