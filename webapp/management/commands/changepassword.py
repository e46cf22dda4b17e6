from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from django.contrib.auth.forms import SetPasswordForm
from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput
from webapp.accounts.models import User
from webapp.accounts.passwords import replace_password
from webapp.management.base import Command as BaseCommand


class Command(BaseCommand):
    """In place of Django's own, which would pass by the audit trail."""

    help = "Give an account a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def run(self, username: str, **options: Any) -> None:
        if not (user := User.objects.filter(username=User.normalize_username(username)).first()):
            raise BadInput(_("There is no account named {name}.").format(name=username))
        fields = SetPasswordForm.base_fields
        form = SetPasswordForm(user, {name: getpass(f"{field.label}: ") for name, field in fields.items()})
        if not form.is_valid():
            raise BadInput(" ".join(str(error) for errors in form.errors.values() for error in errors))
        replace_password(user, form.cleaned_data["new_password1"], by=None)
        self.stdout.write(_("Saved."))
