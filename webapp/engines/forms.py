from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from simplify_engine.engines.gpt import DEFAULT_INSTRUCTIONS
from webapp.accounts.models import Team
from webapp.datasets.locking import one_at_a_time
from webapp.engines.models import LanguageModel
from webapp.fields import TypedField


class LanguageModelForm(forms.Form):
    teams = forms.ModelMultipleChoiceField(
        Team.objects.all(),
        label=_("Teams whose letters may go to the language model"),
        help_text=_("Names, addresses and numbers that identify someone are masked. An illness or a debt is not."),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    monthly_cap = forms.IntegerField(label=_("Tokens a month, at most"), min_value=0, max_value=10**12)
    instructions = TypedField(
        label=_("Instructions for the language model"),
        help_text=_("Empty this box to get the default instructions back."),
        widget=forms.Textarea(attrs={"rows": 14, "lang": "nl"}),
        max_length=10_000,
        required=False,
    )

    def __init__(self, destination: str, data: QueryDict | None) -> None:
        self.destination, self.stored = destination, LanguageModel.current()
        initial = {
            "teams": Team.objects.filter(sends_to=destination),
            "monthly_cap": self.stored.monthly_cap,
            "instructions": self.stored.instructions or DEFAULT_INSTRUCTIONS,
        }
        super().__init__(data, initial=initial)

    @one_at_a_time()
    def save(self) -> None:
        Team.objects.update(sends_to="")
        Team.objects.filter(pk__in=[team.pk for team in self.cleaned_data["teams"]]).update(sends_to=self.destination)
        written = self.cleaned_data["instructions"]
        self.stored.instructions = "" if written == DEFAULT_INSTRUCTIONS.strip() else written
        self.stored.monthly_cap = self.cleaned_data["monthly_cap"]
        self.stored.save()
