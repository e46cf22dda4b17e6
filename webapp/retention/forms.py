from datetime import date

from django import forms
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from webapp.retention.models import Policy

LONGEST = 36_500


class PolicyForm(forms.ModelForm):
    days = forms.IntegerField(
        label=_("Days to keep a letter after its last change"),
        help_text=_("Leave it empty to keep everything. It also holds for past letters and imported tables."),
        min_value=1,
        max_value=LONGEST,
        required=False,
    )
    erase = forms.BooleanField(
        label=_("Also erase the pairs whose tags were reviewed"),
        help_text=_("Without this tick they stay, anonymised, so that the site keeps what it learned."),
        required=False,
    )

    class Meta:
        model = Policy
        fields = ["days", "erase"]


class RotationForm(forms.Form):
    """A site that makes a backup every night destroys them by age, and has too many to tick."""

    before = forms.DateField(required=False)

    def clean_before(self) -> date | None:
        day: date | None = self.cleaned_data["before"]
        if day and day > timezone.localdate():
            raise forms.ValidationError(_("Choose today or an earlier day."))
        return day

    def backups(self) -> Q:
        day = self.cleaned_data["before"]
        return Q(started_at__date__lt=day) if day else Q()
