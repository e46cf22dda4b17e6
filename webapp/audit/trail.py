"""Writing the audit trail. Nothing changes an event, and only `prune` deletes one."""

from collections.abc import Iterable
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from webapp.accounts.models import User
from webapp.audit.models import Action, Event, Part, Via

FOLD = timedelta(minutes=10)
PRUNED_AT_ONCE = 5000


def record(
    user: User | None,
    action: Action,
    subject: Model | type[Model] | None = None,
    part: Part = Part.WHOLE,
    *,
    via: Via = Via.PAGE,
    count: int | None = None,
) -> None:
    """A model's class stands for several of its kind. Record a deletion before the subject loses its number.

    Looking again or typing on within FOLD adds nothing, so that polling and autosaves cost a read and no commit.
    Nor does failing to log in again, or anyone could fill the disk.
    """
    event = {
        "user": user,
        "via": via,
        "action": action,
        "kind": subject._meta.label_lower if subject else "",
        "number": subject.pk if isinstance(subject, Model) else None,
        "part": part,
        "count": count,
    }
    repeats = action in (Action.VIEW, Action.FAIL_LOGIN) or part in (Part.TEXT, Part.TAGS)
    if not (repeats and Event.objects.filter(at__gte=timezone.now() - FOLD, **event).exists()):
        Event.objects.create(**event)


@transaction.atomic
def record_each(user: User, action: Action, subjects: Iterable[Model], part: Part = Part.WHOLE) -> None:
    """A bulk action is in the trail of each of its letters, for one commit."""
    for subject in subjects:
        record(user, action, subject, part)


def prune() -> int:
    """Deletes a batch of the events that have had their time. Returns how many."""
    old = Event.objects.filter(at__lt=timezone.now() - settings.AUDIT_KEPT_FOR).order_by("at")
    return Event.objects.filter(pk__in=old.values("pk")[:PRUNED_AT_ONCE]).delete()[0]
