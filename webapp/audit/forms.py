from django import forms
from django.db.models import Q, QuerySet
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

    def events(self) -> QuerySet[Event]:
        """None while a filter is wrong."""
        if not self.is_valid():
            return Event.objects.none()
        chosen = self.cleaned_data
        conditions = [Q((name, chosen[name])) for name in ("user", "action") if chosen[name]]
        if chosen["letter"]:
            conditions.append(Q(kind=Letter._meta.label_lower, number=chosen["letter"]))
        return Event.objects.filter(self.within("at"), *conditions)
