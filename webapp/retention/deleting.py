"""The one way in which a letter is deleted."""

from webapp.accounts.models import User
from webapp.audit.models import Action, Via
from webapp.audit.trail import record
from webapp.datasets.erasing import detach_reviewed
from webapp.letters.models import Letter


def delete_letter(letter: Letter, user: User | None, *, via: Via = Via.PAGE) -> None:
    """The caller has checked that she may. The deletion is recorded in the audit trail."""
    with letter.locked():
        record(user, Action.DELETE, letter, via=via)
        detach_reviewed(letter)
        letter.delete()
