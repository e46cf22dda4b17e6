import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from webapp.fields import TypedField
from webapp.letters.models import KIND_LABELS, PROSE, Block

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
    reason = TypedField(
        label=_("Reason"), help_text=_("Needed if you change words, or set running text aside."), required=False
    )

    def __init__(self, block: Block, data: QueryDict | None) -> None:
        text = "\n\n".join(sentence.text for sentence in block.sentences.all())
        super().__init__(data, initial={"text": text, "kind": block.kind})
        self.block = block

    def clean(self) -> None:
        text = self.cleaned_data.get("text", "")
        if len(text) > MAX_CHARACTERS + 2 * len(self.block.text):
            self.add_error("text", _("This text is far longer than the original."))
        elif text and not self.cleaned_data["reason"] and self._escapes_the_checks(text, self.cleaned_data.get("kind")):
            self.add_error("reason", _("The checks cannot see this change. Say what was read wrongly."))

    def _escapes_the_checks(self, text: str, kind: str | None) -> bool:
        other_words = "".join(text.split()) != "".join(self.block.text.split())
        return (other_words and not self.block.ocr) or (self.block.is_prose and kind not in PROSE)

    def sentences(self) -> list[str]:
        return re.split(r"\s*\n\s*\n\s*", self.cleaned_data["text"])
