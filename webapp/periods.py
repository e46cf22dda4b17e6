"""Filtering by a first and a last day."""

from datetime import date, datetime, time
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


def _day(label: Any) -> forms.DateField:
    # The calendar's first and last day have no moment in UTC.
    limits = [MinValueValidator(date(1900, 1, 1)), MaxValueValidator(date(2999, 12, 31))]
    return forms.DateField(label=label, required=False, validators=limits, widget=forms.DateInput({"type": "date"}))


class PeriodForm(forms.Form):
    since = _day(_("From"))
    until = _day(_("Up to and including"))

    def clean(self) -> None:
        super().clean()
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", _("The last day comes before the first."))

    def within(self, field: str, latest: datetime | None = None) -> Q:
        """With one upper bound even if `latest` is given: two would keep SQLite from using the best index."""
        zone, condition = timezone.get_current_timezone(), Q()
        if since := self.cleaned_data["since"]:
            condition &= Q((f"{field}__gte", datetime.combine(since, time.min, zone)))
        if until := self.cleaned_data["until"]:
            end = datetime.combine(until, time.max, zone)
            latest = min(end, latest or end)
        if latest:
            condition &= Q((f"{field}__lte", latest))
        return condition
