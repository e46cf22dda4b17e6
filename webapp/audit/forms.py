from datetime import datetime

from django import forms
from django.db.models import Case, Q, QuerySet, When
from django.utils.translation import gettext_lazy as _

from webapp.accounts.models import User
from webapp.audit.models import Action, Event
from webapp.letters.models import Letter
from webapp.periods import PeriodForm

LARGEST_NUMBER = 2**63 - 1


class EventFilter(PeriodForm):
    user = forms.ModelChoiceField(User.objects.all(), label=_("Person"), required=False, empty_label=_("All"))
    letter = forms.IntegerField(label=_("Number of the letter"), min_value=1, max_value=LARGEST_NUMBER, required=False)
    action = forms.ChoiceField(label=_("Action"), choices=[("", _("All")), *Action.choices], required=False)

    field_order = ["user", "letter", "action"]

    def page(self, size: int, after: Event | None = None) -> list[Event]:
        """Newest first. Nothing is counted or skipped, so a late page is as quick as the first."""
        events = self._events(after.at if after else None)
        if after:
            events = events.exclude(at=after.at, pk__gte=after.pk)
        # Not joined, which could lead the database to start from the users and sort their events.
        return list(events.order_by("-at", "-pk").prefetch_related("user")[:size])

    def _events(self, latest: datetime | None) -> QuerySet[Event]:
        """None while a filter is wrong."""
        if not self.is_valid():
            return Event.objects.none()
        chosen = self.cleaned_data
        wanted = self.within("at", latest) & Q(**{name: chosen[name] for name in ("user", "action") if chosen[name]})
        if not chosen["letter"]:
            return Event.objects.filter(wanted)
        own = Event.objects.filter(kind=Letter._meta.label_lower, number=chosen["letter"])
        # In a CASE, or SQLite may prefer the index of a person or an action, with its millions of events.
        return own.filter(Case(When(wanted, then=True), default=False)) if wanted else own
