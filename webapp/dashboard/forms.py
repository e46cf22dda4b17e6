from datetime import date, timedelta
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from webapp.accounts.models import Team, User

PERIODS = {"": _("All time"), "30": _("Last 30 days"), "90": _("Last 3 months"), "365": _("Last 12 months")}


class FilterForm(forms.Form):
    team = forms.ModelChoiceField(Team.objects.none(), label=_("Team"), empty_label=_("All my teams"), required=False)
    days = forms.ChoiceField(label=_("Letters added"), choices=PERIODS, required=False)

    def __init__(self, data: Any, user: User) -> None:
        super().__init__(data)
        self.user = user
        self.fields["team"].queryset = user.visible_teams()  # type: ignore[attr-defined]

    def teams(self) -> QuerySet[Team]:
        teams = self.user.visible_teams()
        return teams.filter(pk=team.pk) if (team := self.cleaned_data["team"]) else teams

    def first_day(self) -> date | None:
        return timezone.localdate() - timedelta(int(days)) if (days := self.cleaned_data["days"]) else None
