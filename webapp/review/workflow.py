"""A letter goes from draft through review to approved."""

from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput
from webapp.accounts.models import User
from webapp.audit.models import Action
from webapp.audit.trail import record
from webapp.letters.models import Letter, Status
from webapp.review.outgoing import Outgoing


def submit(letter: Letter) -> None:
    Letter.objects.filter(pk=letter.pk, status=Status.DRAFT).update(status=Status.REVIEW)


def send_back(letter: Letter) -> None:
    Letter.objects.filter(pk=letter.pk).update(status=Status.DRAFT, approved_by=None)


def approve_letter(letter: Letter, user: User, seen: str) -> None:
    with letter.locked():
        letter.refresh_from_db()
        if letter.team.second_reader and letter.changed_by == user:
            raise BadInput(_("You made the last change, so in this team a colleague must approve the letter."))
        outgoing = Outgoing(letter)
        if seen != outgoing.digest:
            raise BadInput(_("The letter has changed since you opened this page. Read it again."))
        if outgoing.unapproved:
            raise BadInput(_("First approve every sentence."))
        if not outgoing.is_sound:
            raise BadInput(_("First settle the points on the download page."))
        Letter.objects.filter(pk=letter.pk).update(status=Status.APPROVED, approved_by=user)
        record(user, Action.APPROVE, letter)
