from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from simplify_engine.formats.blocks import File
from simplify_engine.formats.limits import MAX_ARCHIVE_BYTES
from simplify_engine.formats.reading import SUFFIXES
from webapp.accounts.models import Team, User
from webapp.letters.intake import SAMPLE


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.Field):
    """What is wrong with a file is said for each file apart, when it is taken in."""

    widget = FilesInput(attrs={"accept": ",".join([*SUFFIXES, ".zip"])})


class UploadForm(forms.Form):
    uploads = FilesField(
        label=_("Choose one or more files"),
        help_text=_("Word, OpenDocument, PDF, HTML or text, or a ZIP with such files."),
        required=False,
    )
    text = forms.CharField(label=_("Or paste the text"), widget=forms.Textarea(attrs={"rows": 8}), required=False)
    team = forms.ModelChoiceField(Team.objects.none(), label=_("Team"), help_text=_("Who may see the letter."))

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        teams = user.visible_teams()
        field = self.fields["team"]
        assert isinstance(field, forms.ModelChoiceField)
        field.queryset = teams
        if len(teams) == 1:
            field.initial, field.widget = teams[0], forms.HiddenInput()
        elif len(own := user.teams.all()) == 1:
            field.initial = own[0]

    def clean(self) -> None:
        super().clean()
        if not (self.cleaned_data.get("uploads") or self.cleaned_data.get("text") or "sample" in self.data):
            raise forms.ValidationError(_("Choose a file or paste a text."))

    def letters(self) -> Iterator[File]:
        if "sample" in self.data:
            yield File(gettext("Sample letter") + ".txt", SAMPLE.read_bytes())
        for upload in self.cleaned_data["uploads"] or []:
            # One byte past the largest limit is enough to be refused for its size.
            yield File(upload.name or "", upload.read(MAX_ARCHIVE_BYTES + 1))
        if text := self.cleaned_data["text"]:
            title = Truncator(text.splitlines()[0].replace("/", "-")).chars(50)
            yield File(f"{title}.txt", text.encode("utf-8-sig"))
