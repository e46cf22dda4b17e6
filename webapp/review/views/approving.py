from dataclasses import replace
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from webapp.accounts.access import Request
from webapp.letters.access import letter_or_404
from webapp.letters.models import Block
from webapp.review import approving
from webapp.review.editing import withdraw_approval
from webapp.review.models import Approval
from webapp.review.views.row import Action, row_view
from webapp.review.views.turns import in_turn


@in_turn
@row_view
def approve(action: Action) -> HttpResponse:
    seen, reason = action.data["choice"], action.data["reason"]
    try:
        approved = approving.approve(action.row, action.request.user, seen=seen, reason=reason)
    except approving.Blocked as blocked:
        action.reload()
        # A candidate's stored findings date from its drafting. She must see those that she is asked about.
        if wording := action.row.wording:
            _row, wording.findings = blocked.review.findings[0]
        return action.respond(status=HTTPStatus.UNPROCESSABLE_ENTITY, blocked=blocked.review, typed=action.data)
    action.touched.update(row.alignment.pk for row in approved)
    action.row = replace(action.row)  # Approving has brought its alignment up to date.
    return action.respond(then="next")


@row_view
def reuse(action: Action) -> HttpResponse:
    """The editor has the last word on whether an approved sentence holds details of one citizen."""
    approval = action.row.alignment.current_approval
    if approval and approval.can_teach and hasattr(approval, "pair"):
        approval.pair.reusable = action.data["choice"] == "yes"
        approval.pair.save(update_fields=["reusable", "changed_at"])
    return action.respond()


@row_view
def unapprove(action: Action) -> HttpResponse:
    letter = action.row.alignment.letter
    with letter.locked():
        action.touched.update(withdraw_approval(action.row.alignment))
        letter.changed(action.request.user)
    action.reload()
    return action.respond()


@row_view
def confirm_digits(action: Action) -> HttpResponse:
    block = action.row.alignment.block
    Block.objects.filter(pk=block.pk).update(digits_unconfirmed=False)
    action.touched.update(block.alignments.live().values_list("pk", flat=True))
    action.reload()
    return action.respond()


@require_POST
def approve_clean(request: Request, pk: int) -> HttpResponse:
    letter = letter_or_404(request, pk)
    count = approving.approve_all_clean(letter, request.user, set(request.POST.getlist("seen")))
    messages.success(
        request, ngettext("{count} sentence approved.", "{count} sentences approved.", count).format(count=count)
    )
    return redirect(f"{letter.get_absolute_url()}?{request.GET.urlencode()}")


@require_POST
def unapprove_bulk(request: Request, pk: int) -> HttpResponse:
    letter = letter_or_404(request, pk)
    with letter.locked():
        Approval.objects.filter(alignment__letter=letter, in_bulk=True).delete()
        letter.changed(request.user)
    messages.success(request, _("The sentences that were approved in one step are open again."))
    return redirect(letter)
