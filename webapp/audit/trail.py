"""Writing the audit trail."""

from datetime import timedelta

from django.db.models import Model
from django.utils import timezone

from webapp.accounts.models import User
from webapp.audit.models import Action, Event, Part, Via

FOLD = timedelta(minutes=10)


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
    repeats = action == Action.VIEW or part in (Part.TEXT, Part.TAGS)
    if not (repeats and Event.objects.filter(at__gte=timezone.now() - FOLD, **event).exists()):
        Event.objects.create(**event)
