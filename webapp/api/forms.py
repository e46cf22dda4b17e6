from datetime import date

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from webapp.accounts.models import User
from webapp.api.models import Token


class TokenForm(forms.ModelForm):
    class Meta:
        model = Token
        fields = ["name", "user", "valid_through"]
        widgets = {"valid_through": forms.DateInput(format="%Y-%m-%d", attrs={"type": "date"})}
        help_texts = {
            "name": _("The system that will use it."),
            "user": _("The token may do all that this account may. Give a system an account of its own."),
            "valid_through": _("Leave this empty for a token that works until it is revoked."),
        }

    def __init__(self, maker: User, data: QueryDict | None) -> None:
        super().__init__(data, instance=Token(user=maker, created_by=maker))
        if maker.is_admin:
            # No default: her own account sees every letter, and a system seldom should.
            self.initial["user"] = None
            self.fields["user"].queryset = User.objects.with_rights()  # type: ignore[attr-defined]
        else:
            del self.fields["user"]

    def clean_valid_through(self) -> date | None:
        day: date | None = self.cleaned_data["valid_through"]
        if day and day < timezone.localdate():
            raise forms.ValidationError(_("This day has passed."))
        return day
