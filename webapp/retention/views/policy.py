"""Setting the retention period."""

from http import HTTPStatus

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from webapp.accounts.access import Request, admin_required
from webapp.audit.models import Action, Part
from webapp.audit.trail import record
from webapp.datasets.locking import one_at_a_time
from webapp.letters.models import Status
from webapp.retention.forms import PolicyForm
from webapp.retention.models import Policy
from webapp.retention.preview import Preview

SHOWN = 50


@admin_required
def policy(request: Request) -> HttpResponse:
    """The form leads to what will go, and a POST to that same address confirms it."""
    current = Policy.current()
    form = PolicyForm(request.GET if "days" in request.GET else None, instance=Policy.current())
    if not form.is_valid():
        return render(request, "retention/policy.html", {"form": form, "policy": current})
    proposed = form.instance
    preview = Preview(*proposed.expired())
    digest = preview.digest(proposed.days, proposed.erase)
    confirming = request.method == "POST"
    if confirming and _adopt(request, proposed, as_seen=request.POST.get("seen") == digest):
        messages.success(request, _("Saved."))
        return redirect("retention")
    context = {
        "policy": proposed,
        "preview": preview,
        "seen": digest,
        "stale": confirming,
        "unfinished": preview.letters.exclude(status=Status.APPROVED).count(),
        "pairs": preview.counts["unreviewed"] + (preview.counts["reviewed"] if proposed.erase else 0),
        "page": Paginator(preview.lines(), SHOWN).get_page(request.GET.get("page")),
    }
    return render(request, "retention/confirm.html", context, status=HTTPStatus.CONFLICT if confirming else None)


@one_at_a_time()
def _adopt(request: Request, proposed: Policy, *, as_seen: bool) -> bool:
    """A milder period is never refused, so that she can stop a deletion that is under way."""
    if proposed.takes_more_than(Policy.current()) and not as_seen:
        return False
    proposed.save()
    part = Part.OFF if proposed.days is None else Part.ERASING if proposed.erase else Part.KEEPING
    record(request.user, Action.CHANGE, Policy, part, count=proposed.days)
    return True
