import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from simplify_engine.text.facts import find_facts
from webapp.fields import TypedField
from webapp.letters.models import KIND_LABELS, Block

MAX_CHARACTERS = 10_000


class RowForm(forms.Form):
    """What every request from a row carries."""

    text = TypedField(required=False)
    base = forms.IntegerField(required=False)
    tab = forms.CharField(required=False, max_length=40)
    shown = forms.IntegerField(required=False)
    """The candidate that the row showed when it had no revision."""
    choice = TypedField(required=False)
    """The value of the button that was pressed."""
    reason = TypedField(required=False, max_length=1000)
    remark = TypedField(required=False, max_length=2000)

    def __init__(self, source: str, *args: Any) -> None:
        super().__init__(*args)
        self.limit = MAX_CHARACTERS + len(source)

    def clean(self) -> None:
        if any(len(self.cleaned_data.get(name, "")) > self.limit for name in ("text", "choice")):
            raise forms.ValidationError(_("This text is too long for one sentence, and has not been saved."))


class CorrectionForm(forms.Form):
    text = TypedField(
        label=_("Text, as it stands in the original"),
        help_text=_("Leave an empty line between two sentences."),
        widget=forms.Textarea(attrs={"rows": 12, "lang": "nl"}),
    )
    kind = forms.ChoiceField(label=_("Kind of text"), choices=KIND_LABELS)
    reason = TypedField(label=_("Reason"), help_text=_("Needed if you change a number."), required=False)

    def __init__(self, block: Block, data: QueryDict | None) -> None:
        text = "\n\n".join(sentence.text for sentence in block.sentences.all())
        super().__init__(data, initial={"text": text, "kind": block.kind})
        self.block = block

    def clean(self) -> None:
        text = self.cleaned_data.get("text", "")
        if len(text) > MAX_CHARACTERS + 2 * len(self.block.text):
            self.add_error("text", _("This text is far longer than the original."))
        elif (
            text and _facts(text) != _facts(self.block.text) and not self.block.ocr and not self.cleaned_data["reason"]
        ):
            self.add_error("reason", _("You changed a number or another fact. Say why the original was read wrongly."))

    def sentences(self) -> list[str]:
        return re.split(r"\s*\n\s*\n\s*", self.cleaned_data["text"])


def _facts(text: str) -> list[object]:
    return [fact.value for fact in find_facts(" ".join(text.split()))]
