"""The questions on every form through which text comes in: whose it is, and where it may go."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from simplify_engine.engines.gpt import destination
from webapp.accounts.models import Team, User


def sends_to_field(teams: Sequence[Team]) -> dict[str, forms.Field]:
    """There is no such question until an admin has switched one of these teams on."""
    host = destination()
    sending = [team.name for team in teams if team.sends_to == host]
    if not sending:
        return {}
    there = _("Also to the language model at {host}, with personal data masked").format(host=host)
    only = _("Only for letters of: {teams}.").format(teams=", ".join(sending))
    field = forms.ChoiceField(
        label=_("Where may the text go?"),
        choices=[(host, there), ("", _("It stays on this server"))],
        help_text=_("Masking cannot hide an illness or a debt.") + f" {only}" * (len(teams) > 1),
        initial=host,
        widget=forms.RadioSelect,
        required=False,
    )
    return {"sends_to": field}


class ForTeamForm(forms.Form):
    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        teams = user.visible_teams()
        usual = teams if len(teams) == 1 else user.teams.all()
        self.fields["team"] = forms.ModelChoiceField(
            teams,
            label=_("Team"),
            help_text=_("Who may see it."),
            initial=usual[0] if len(usual) == 1 else None,
            widget=forms.HiddenInput if len(teams) == 1 else None,
        )
        self.fields.update(sends_to_field(list(teams)))

    def sends_to(self) -> str:
        """A team that is switched on later does not take earlier text with it."""
        chosen: str = self.cleaned_data.get("sends_to", "")
        return chosen if chosen == self.cleaned_data["team"].sends_to else ""
