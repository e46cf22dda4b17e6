from django import forms
from django.contrib.auth.forms import BaseUserCreationForm, UsernameField
from django.utils.translation import gettext_lazy as _

from webapp.accounts.models import Role, Team, User

RIGHTS_WIDGETS = {"role": forms.RadioSelect, "teams": forms.CheckboxSelectMultiple}
RIGHTS_HELP = {
    "role": _("An admin sees every letter and manages users, teams and verified pairs."),
    "teams": _("An editor sees only the letters of these teams."),
}


class FirstAdminForm(BaseUserCreationForm):
    class Meta:
        model = User
        fields = ["username", "name"]
        field_classes = {"username": UsernameField}


class NewUserForm(BaseUserCreationForm):
    class Meta:
        model = User
        fields = ["username", "name", "role", "teams"]
        widgets = RIGHTS_WIDGETS
        help_texts = RIGHTS_HELP


class UserForm(forms.ModelForm):
    class Meta:
        model = User
        fields = ["username", "name", "role", "teams", "is_active"]
        widgets = RIGHTS_WIDGETS
        help_texts = RIGHTS_HELP

    def clean(self) -> None:
        super().clean()
        stays_admin = self.cleaned_data.get("is_active") and self.cleaned_data.get("role") == Role.ADMIN
        other_admins = User.objects.filter(role=Role.ADMIN, is_active=True).exclude(pk=self.instance.pk)
        if not stays_admin and not other_admins.exists():
            raise forms.ValidationError(_("This is the only admin. Make someone else an admin first."))


class TeamForm(forms.ModelForm):
    class Meta:
        model = Team
        fields = ["name", "second_reader"]
