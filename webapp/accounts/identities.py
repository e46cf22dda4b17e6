"""Which account belongs to somebody who has signed on."""

from itertools import count

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput
from webapp.accounts.models import Role, User
from webapp.accounts.provider import Identity
from webapp.audit.models import Action, Part
from webapp.audit.trail import record

ROOM_FOR_A_NAME = 140


def account_of(identity: Identity) -> User:
    """A stranger gets a new account without rights, even if an existing one has her name or her address."""
    known = User.objects.filter(issuer=identity.issuer, subject=identity.subject)
    while not (user := known.first()):
        try:
            return _new_account(identity)
        except IntegrityError:
            continue  # Another sign-on took the identity or the username a moment ago.
    return user


@transaction.atomic
def _new_account(identity: Identity) -> User:
    user = User(issuer=identity.issuer, subject=identity.subject, role=Role.NONE)
    user.name, user.email = _tidy(identity.name), _address(identity.email)
    user.username = _free_username(user.email or identity.username)
    user.set_unusable_password()
    user.save()
    record(user, Action.ADD, user)
    return user


def _tidy(claim: str) -> str:
    return "".join(filter(str.isprintable, claim)).strip()[:ROOM_FOR_A_NAME]


def _address(claim: str) -> str:
    try:
        validate_email(address := _tidy(claim))
    except ValidationError:
        return ""
    return address


def _free_username(wish: str) -> str:
    stem = _tidy(User.normalize_username(wish)) or "sign-on"
    taken = set(User.objects.filter(username__startswith=stem).values_list("username", flat=True))
    return next(name for number in count(1) if (name := stem if number == 1 else f"{stem}-{number}") not in taken)


@transaction.atomic
def connect(user: User, identity: Identity) -> None:
    """Her password stops working, so that the organisation's say about who may come in is final."""
    holder = User.objects.select_for_update().filter(issuer=identity.issuer, subject=identity.subject).first()
    if holder and holder != user:
        if holder.has_rights or not holder.is_active:
            raise BadInput(_("This sign-on already belongs to another account. Ask an admin."))
        # She tried the sign-on button first, which left an empty account waiting.
        holder.is_active, holder.issuer, holder.subject = False, "", ""
        holder.save()
        record(user, Action.CHANGE, holder, Part.RIGHTS)
    user.issuer, user.subject = identity.issuer, identity.subject
    user.set_unusable_password()
    user.save(update_fields=["issuer", "subject", "password"])
    record(user, Action.CHANGE, user, Part.PASSWORD)
