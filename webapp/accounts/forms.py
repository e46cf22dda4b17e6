from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.forms import BaseUserCreationForm, UsernameField
from django.utils.translation import gettext_lazy as _

from webapp.accounts.access import Request
from webapp.accounts.models import Role, Team, User
from webapp.accounts.passwords import replace_password

RIGHTS_WIDGETS = {"role": forms.RadioSelect, "teams": forms.CheckboxSelectMultiple}
RIGHTS_HELP = {
    "email": _("Optional. Used only to mail a link for a new password."),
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
        fields = ["username", "name", "email", "role", "teams"]
        widgets = RIGHTS_WIDGETS
        help_texts = RIGHTS_HELP


class UserForm(forms.ModelForm):
    disconnect = forms.BooleanField(
        label=_("Disconnect from the organisation's sign-on"),
        help_text=_("This person then needs a link for a new password."),
        required=False,
    )

    class Meta:
        model = User
        fields = ["username", "name", "email", "role", "teams", "is_active"]
        widgets = RIGHTS_WIDGETS
        help_texts = RIGHTS_HELP

    def __init__(self, data: Any, instance: User, admin: User) -> None:
        super().__init__(data, instance=instance)
        # An admin who disconnects herself has no way back in.
        if not instance.signs_on or instance == admin:
            del self.fields["disconnect"]
        self.admin = admin

    def clean(self) -> None:
        super().clean()
        stays_admin = self.cleaned_data.get("is_active") and self.cleaned_data.get("role") == Role.ADMIN
        # Locked, or two admins could demote each other at the same moment.
        admins = User.objects.select_for_update(no_key=True).filter(role=Role.ADMIN, is_active=True).order_by("pk")
        if not stays_admin and all(admin == self.instance for admin in admins):
            raise forms.ValidationError(_("This is the only admin. Make someone else an admin first."))

    def save(self, commit: bool = True) -> Any:
        if self.cleaned_data.get("disconnect"):
            self.instance.issuer = self.instance.subject = ""
            replace_password(self.instance, None, self.admin)  # Which also ends her sessions and tokens.
        return super().save(commit)


class TeamForm(forms.ModelForm):
    class Meta:
        model = Team
        fields = ["name", "second_reader"]


class ForgottenForm(forms.Form):
    email = forms.EmailField(label=_("E-mail address"), max_length=254)


class ConnectForm(forms.Form):
    """Asks for the password, so that a passer-by at an open screen cannot make the account his own."""

    password = forms.CharField(label=_("Password"), strip=False, widget=forms.PasswordInput)

    def __init__(self, request: Request, data: Any) -> None:
        super().__init__(data)
        self.request = request

    def clean_password(self) -> None:
        password = self.cleaned_data["password"]
        if not authenticate(self.request, username=self.request.user.username, password=password):
            raise forms.ValidationError(_("This password is not right."))
