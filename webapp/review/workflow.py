"""A letter goes from draft through review to approved."""

from django.db import transaction
from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput
from webapp.accounts.models import User
from webapp.letters.models import Letter, Status
from webapp.review.outgoing import Outgoing


def submit(letter: Letter, user: User) -> None:
    Letter.objects.filter(pk=letter.pk, status=Status.DRAFT).update(status=Status.REVIEW, submitted_by=user)


def send_back(letter: Letter) -> None:
    Letter.objects.filter(pk=letter.pk).update(status=Status.DRAFT, submitted_by=None, approved_by=None)


@transaction.atomic
def approve_letter(letter: Letter, user: User) -> None:
    letter = Letter.objects.select_for_update().get(pk=letter.pk)
    if letter.team.second_reader and (letter.status == Status.DRAFT or letter.submitted_by == user):
        raise BadInput(_("In this team a colleague approves the letter, after you have offered it for review."))
    outgoing = Outgoing(letter)
    if outgoing.unapproved:
        raise BadInput(_("First approve every sentence."))
    if not outgoing.is_sound:
        raise BadInput(_("First settle the points on the download page."))
    Letter.objects.filter(pk=letter.pk).update(status=Status.APPROVED, approved_by=user)
