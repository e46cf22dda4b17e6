"""One letter: how far it is, and deleting it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext as _
from ninja import Router, Status

from webapp.accounts.access import Request, full_url
from webapp.api.problems import Refusal
from webapp.api.shapes import Hold, Id, Shape
from webapp.audit.models import Action, Part, Via
from webapp.audit.trail import record
from webapp.letters import models
from webapp.letters.access import letter_or_404
from webapp.retention.deleting import delete_letter
from webapp.review.drafts import drafted_by
from webapp.review.models import Alignment
from webapp.review.outgoing import Outgoing

router = Router()

Work = Literal["reading", "drafting", "done", "failed"]


class Letter(Shape):
    id: int
    team: int
    title: str
    reference: str
    """What was given as `reference` when it was submitted."""
    created_at: datetime
    changed_at: datetime
    """When an editor last changed or approved a sentence."""
    sends_to: str | None
    """The language model that it goes to. Null if it stays on this server."""
    work: Work
    """How far the machine is. `done` says nothing of approval."""
    problems: list[str]
    """Why the work failed, in Dutch."""
    status: models.Status
    """How far the editors are. Only a person makes it `approved`, and any later change takes that back."""
    to_review: int
    """How many sentences need approval."""
    approved: int
    """How many of those have it."""
    editor_url: str
    """The page on which an editor reviews it."""


class Progress(Shape):
    sentences: int
    drafted: int


class LetterInFull(Letter):
    """A letter, with what takes longer to find out."""

    progress: Progress
    """Of the drafting."""
    unread_pages: list[int]
    """Pages that show something, from which no text could be read."""
    holds: list[Hold]
    """Why the ready-to-send copy is held back. Empty if it is not."""


@router.get("/letters/{int:id}", response=LetterInFull, summary="Follow a letter")
def get_letter(request: Request, id: Id) -> LetterInFull:
    letter = letter_or_404(request, id)
    record(request.user, Action.VIEW, letter, Part.STATUS, via=Via.API)
    return in_full(request, letter)


@router.delete("/letters/{int:id}", response={204: None}, summary="Delete a letter")
def remove_letter(request: Request, id: Id) -> Status[None]:
    """With its file, drafts and history. Only the account that added it, or an admin, may do so."""
    letter = letter_or_404(request, id)
    if not request.user.manages(letter.created_by_id):
        raise Refusal(403, _("Only the account that added a letter, or an admin, may delete it."))
    delete_letter(letter, request.user, via=Via.API)
    return Status(204, None)


def in_full(request: Request, letter: models.Letter) -> LetterInFull:
    prefetch_related_objects([letter], "jobs")
    [summary] = described(request, [letter])
    return LetterInFull(
        **dict(summary),
        progress=Progress(**drafted_by(letter, [job.task for job in letter.jobs.all()])),
        unread_pages=letter.unread_pages,
        holds=holds_on(Outgoing(letter)),
    )


def holds_on(outgoing: Outgoing) -> list[Hold]:
    holds: dict[Hold, object] = {
        "not_read": not outgoing.letter.is_read,
        "facts_differ": outgoing.unexplained,
        "stale_reference": outgoing.stale_references,
        "unconfirmed_digits": outgoing.unconfirmed,
        "unread_pages": outgoing.pages_missing,
        "second_reader": outgoing.awaits_second_reader,
    }
    return [name for name, applies in holds.items() if applies]


def described(request: Request, letters: Sequence[models.Letter]) -> list[Letter]:
    counts = Alignment.objects.approval_by_letter([letter.pk for letter in letters])
    return [
        Letter(
            id=letter.pk,
            team=letter.team_id,
            title=letter.title,
            reference=letter.submission.reference if hasattr(letter, "submission") else "",
            created_at=letter.created_at,
            changed_at=letter.changed_at,
            sends_to=letter.sends_to if letter.may_be_sent else None,
            work=_work(letter),
            problems=letter.problems,
            status=models.Status(letter.status),
            to_review=counts.get(letter.pk, {}).get("total", 0),
            approved=counts.get(letter.pk, {}).get("approved", 0),
            editor_url=full_url(request, "review", str(letter.pk)),
        )
        for letter in letters
    ]


def _work(letter: models.Letter) -> Work:
    if letter.is_busy:
        return "drafting" if letter.is_read else "reading"
    if letter.problems:
        return "failed"
    # A worker can finish the letter between our reading of its row and of its jobs.
    return "done" if letter.is_read else "reading"
