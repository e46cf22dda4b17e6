"""Choosing pairs: the same filters serve the list, an export, a release and the command."""

from datetime import date, datetime, time
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from webapp.accounts.models import Team
from webapp.datasets.models import NO_DRAFT, Document, Origin, PairQuerySet, VerifiedPair

_DRAFTED = ~Q(engine__in=NO_DRAFT)

ORIGINS = {
    **{origin.value: (origin.label, Q(origin=origin)) for origin in Origin},
    "written": (_("Written without a draft"), ~_DRAFTED),
    "draft": (_("Began as a draft"), _DRAFTED),
    "edited": (_("A draft that was edited"), _DRAFTED & Q(edited=True)),
    "unedited": (_("A draft taken as it was"), _DRAFTED & Q(edited=False)),
    "singly": (_("Approved one by one"), Q(origin=Origin.REVIEW, in_bulk=False)),
    "bulk": (_("Approved in bulk"), Q(in_bulk=True)),
}
STATES = {
    "reusable": (_("Comes back as a draft"), Q(reusable=True, withdrawn=False)),
    "not_reusable": (_("Does not come back as a draft"), Q(reusable=False)),
    "reviewed": (_("Tags reviewed"), ~Q(tags_reviewed_by=None)),
    "unreviewed": (_("Tags not reviewed"), Q(tags_reviewed_by=None)),
    "kept": (_("Kept from a deleted letter"), Q(kept=True)),
    "withdrawn": (_("Withdrawn"), Q(withdrawn=True)),
}


def _choice(label: Any, options: dict[str, tuple[Any, Q]]) -> forms.ChoiceField:
    choices = [("", _("All")), *((name, shown) for name, (shown, _condition) in options.items())]
    return forms.ChoiceField(label=label, choices=choices, required=False)


def _day(label: Any) -> forms.DateField:
    # The calendar's first and last day have no moment in UTC.
    limits = [MinValueValidator(date(1900, 1, 1)), MaxValueValidator(date(2999, 12, 31))]
    return forms.DateField(label=label, required=False, validators=limits, widget=forms.DateInput({"type": "date"}))


class PairFilter(forms.Form):
    q = forms.CharField(label=_("Words in the text"), required=False, max_length=200, widget=forms.SearchInput)
    team = forms.ModelChoiceField(Team.objects.all(), label=_("Team"), required=False, empty_label=_("All"))
    origin = _choice(_("Origin"), ORIGINS)
    state = _choice(_("State"), STATES)
    since = _day(_("From"))
    until = _day(_("Up to and including"))
    document = forms.ModelChoiceField(
        Document.objects.all(), label=_("Letter"), required=False, widget=forms.HiddenInput
    )

    def clean(self) -> None:
        super().clean()
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", _("The last day comes before the first."))

    def pairs(self) -> PairQuerySet:
        """None while a filter is wrong, so that a typing error never widens an export."""
        if not self.is_valid():
            return VerifiedPair.objects.none()
        chosen, zone = self.cleaned_data, timezone.get_current_timezone()
        conditions = [Q(source__icontains=word) | Q(simple__icontains=word) for word in chosen["q"].split()]
        conditions += [
            options[name][1] for options, name in ((ORIGINS, chosen["origin"]), (STATES, chosen["state"])) if name
        ]
        conditions += [Q((name, chosen[name])) for name in ("team", "document") if chosen[name]]
        if chosen["since"]:
            conditions.append(Q(created_at__gte=datetime.combine(chosen["since"], time.min, zone)))
        if chosen["until"]:
            conditions.append(Q(created_at__lte=datetime.combine(chosen["until"], time.max, zone)))
        return VerifiedPair.objects.filter(*conditions)

    def described(self) -> list[tuple[str, str]]:
        """For a datasheet. Not the words that were sought or a letter's title, which may hold a name."""
        labels = {name: shown for name, (shown, _condition) in (ORIGINS | STATES).items()}
        return [
            (str(self.fields[name].label), "…" if name in ("q", "document") else str(labels.get(value, value)))
            for name in PairFilter.base_fields
            if (value := self.cleaned_data[name])
        ]
