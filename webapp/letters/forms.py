from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from simplify_engine.engines.pivot import domains
from simplify_engine.formats.blocks import File
from simplify_engine.formats.limits import MAX_ARCHIVE_BYTES
from simplify_engine.formats.reading import SUFFIXES
from webapp.accounts.models import User
from webapp.fields import TypedField
from webapp.jobs.models import Worker
from webapp.letters.destination import ForTeamForm, sends_to_field
from webapp.letters.intake import SAMPLE
from webapp.letters.models import Letter


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


def domain_field() -> dict[str, forms.Field]:
    """There is no such question until an admin has installed the pivot, here or on a worker."""
    elsewhere = [name for worker in Worker.objects.taking("gpu") for name in worker.machine.domains]
    if not (installed := list(dict.fromkeys([*domains(), *elsewhere]))):
        return {}
    choices = [*((name, name) for name in installed), ("", _("No drafts by way of English"))]
    label = _("Domain for drafts by way of English")
    return {"domain": forms.ChoiceField(label=label, choices=choices, initial=installed[0], required=False)}


def pasted(text: str) -> File:
    """A text as a file, named after its first line."""
    title = Truncator("".join(text.splitlines()[:1]).replace("/", "-")).chars(50).rstrip(".,")
    return File(f"{title or gettext('Letter')}.txt", text.encode("utf-8-sig"))


class UploadForm(ForTeamForm):
    # Not a FileField: what is wrong with a file is said for each file apart, when it is taken in.
    uploads = forms.Field(
        label=_("Choose one or more files"),
        help_text=_("Word, OpenDocument, PDF, HTML or text, or a ZIP with such files."),
        widget=FilesInput(attrs={"accept": ",".join([*SUFFIXES, ".zip"])}),
        required=False,
    )
    text = TypedField(label=_("Or paste the text"), widget=forms.Textarea(attrs={"rows": 8}), required=False)

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(user, *args)
        self.fields.update(domain_field())

    def clean(self) -> None:
        super().clean()
        if not (self.cleaned_data.get("uploads") or self.cleaned_data.get("text") or "sample" in self.data):
            raise forms.ValidationError(_("Choose a file or paste a text."))

    def details(self) -> dict[str, str]:
        return {"sends_to": self.sends_to(), "domain": self.cleaned_data.get("domain", "")}

    def letters(self) -> Iterator[File]:
        if "sample" in self.data:
            yield File(gettext("Sample letter") + ".txt", SAMPLE.read_bytes())
        for upload in self.cleaned_data["uploads"] or []:
            # One byte past the largest limit is enough to be refused for its size.
            yield File(upload.name, upload.read(MAX_ARCHIVE_BYTES + 1))
        if text := self.cleaned_data["text"]:
            yield pasted(text)


class DetailsForm(forms.ModelForm):
    class Meta:
        model = Letter
        fields = ["title", "assignee", "due"]
        widgets = {"due": forms.DateInput(format="%Y-%m-%d", attrs={"type": "date"})}

    def __init__(self, user: User, data: QueryDict | None, letter: Letter) -> None:
        super().__init__(data, instance=letter, initial={"sends_to": letter.sends_to, "domain": letter.domain})
        self.fields["assignee"].queryset = letter.team.readers()  # type: ignore[attr-defined]
        self.fields.update(sends_to_field([letter.team]) | domain_field())
        if not (letter.may_be_sent or user.manages(letter.created_by_id)):
            self.fields.pop("sends_to", None)  # Anyone may stop the sending, but not undo the uploader's choice.

    def store(self) -> None:
        """Only these fields, as a worker or a colleague may be changing the others."""
        Letter.objects.filter(pk=self.instance.pk).update(**self.cleaned_data)
        self.instance.refresh_from_db()
