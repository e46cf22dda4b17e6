from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from simplify_engine.errors import BadInput
from simplify_engine.glossary import notation
from simplify_engine.glossary.table import checked, read_glossary
from simplify_engine.knowledge import Term
from webapp.fields import WholeFileField
from webapp.glossary.access import Owner
from webapp.glossary.models import Entry


class EntryForm(forms.ModelForm):
    class Meta:
        model = Entry
        fields = ["word", "preferred", "explanation"]
        widgets = {
            "word": forms.TextInput({"lang": "nl", "autofocus": True}),
            "preferred": forms.TextInput({"lang": "nl"}),
            "explanation": forms.Textarea({"lang": "nl", "rows": 3}),
        }
        help_texts = {
            "word": _("As in a dictionary: beschikking, retourneren. Klaartaal also finds its other forms."),
            "preferred": _("Write de or het before a noun: het besluit. Leave this empty if the word must stay."),
            "explanation": _("For a legal term: how you explain it to a citizen. Editors see this as a tip."),
        }

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        try:
            term = checked(**self.cleaned_data)
        except BadInput as error:
            raise forms.ValidationError(str(error)) from error
        others = Owner(self.instance.team).entries.exclude(pk=self.instance.pk)
        if others.filter(key=notation.key(term.word)).exists():
            raise forms.ValidationError(
                {"word": _("This word is already in the glossary. Search for it to change it.")}
            )
        return dict(vars(term))


class SenderForm(forms.Form):
    word = forms.ChoiceField(choices={"": "", "wij": "wij", "we": "we"}, required=False)


class ImportForm(forms.Form):
    file = WholeFileField(
        label=_("CSV or XLSX file"),
        help_text=_(
            "With the columns Woord and Liever, and Uitleg if you like. An empty Liever leaves the word alone."
        ),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
    )
    overwrite = forms.BooleanField(
        label=_("Also change words that are already in the glossary"),
        help_text=_("Words that are not in the file always stay."),
        required=False,
    )

    def clean_file(self) -> list[Term]:
        try:
            terms = read_glossary(self.cleaned_data["file"])
        except BadInput as error:
            raise forms.ValidationError(str(error)) from error
        if not terms:
            raise forms.ValidationError(_("The file has no words below its header."))
        return terms
