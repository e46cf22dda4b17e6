"""Choosing pairs: the same filters serve the list, an export, a release and the command."""

from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from webapp.accounts.models import Team
from webapp.datasets.models import NO_DRAFT, Document, Origin, PairQuerySet, VerifiedPair
from webapp.periods import PeriodForm
from webapp.searching import has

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


class PairFilter(PeriodForm):
    q = forms.CharField(label=_("Words in the text"), required=False, max_length=200, widget=forms.SearchInput)
    team = forms.ModelChoiceField(Team.objects.all(), label=_("Team"), required=False, empty_label=_("All"))
    origin = _choice(_("Origin"), ORIGINS)
    state = _choice(_("State"), STATES)
    document = forms.ModelChoiceField(
        Document.objects.all(), label=_("Letter"), required=False, widget=forms.HiddenInput
    )

    field_order = ["q", "team", "origin", "state"]

    def pairs(self) -> PairQuerySet:
        """None while a filter is wrong, so that a typing error never widens an export."""
        if not self.is_valid():
            return VerifiedPair.objects.none()
        chosen = self.cleaned_data
        conditions = [has("source", word) | has("simple", word) for word in chosen["q"].split()]
        conditions += [
            options[name][1] for options, name in ((ORIGINS, chosen["origin"]), (STATES, chosen["state"])) if name
        ]
        conditions += [Q((name, chosen[name])) for name in ("team", "document") if chosen[name]]
        return VerifiedPair.objects.filter(self.within("created_at"), *conditions)

    def described(self) -> list[tuple[str, str]]:
        """For a datasheet. Not the words that were sought or a letter's title, which may hold a name."""
        labels = {name: shown for name, (shown, _condition) in (ORIGINS | STATES).items()}
        return [
            (str(self.fields[name].label), "…" if name in ("q", "document") else str(labels.get(value, value)))
            for name in self.fields
            if name in PairFilter.base_fields and (value := self.cleaned_data[name])
        ]
