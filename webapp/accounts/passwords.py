"""What goes with a new password, whether it comes from its owner, a link, an admin or `changepassword`."""

from axes.models import AccessAttempt
from django.db import transaction

from webapp.accounts.models import User
from webapp.api.models import Token
from webapp.audit.models import Action, Part, Via
from webapp.audit.trail import record


@transaction.atomic
def replace_password(user: User, password: str | None, by: User | None) -> None:
    """None leaves her without one. Without `by` it is the command.

    Whoever knew the old password may have made a token with it, so her tokens end as her other sessions do.
    """
    via = Via.PAGE if by else Via.COMMAND
    user.set_password(password)
    user.save(update_fields=["password"])
    record(by, Action.CHANGE, user, Part.PASSWORD, via=via)
    AccessAttempt.objects.filter(username=user.username).delete()
    for token in Token.objects.filter(user=user, revoked_at=None):
        token.revoke(by, via)
