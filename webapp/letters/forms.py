from collections.abc import Iterator, Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from simplify_engine.engines.gpt import destination
from simplify_engine.engines.pivot import domains
from simplify_engine.formats.blocks import File
from simplify_engine.formats.limits import MAX_ARCHIVE_BYTES
from simplify_engine.formats.reading import SUFFIXES
from webapp.accounts.models import Team, User
from webapp.letters.intake import SAMPLE
from webapp.letters.models import Letter


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


def engine_fields(teams: Sequence[Team]) -> dict[str, forms.Field]:
    """The choices that exist once an admin has set up the language model or the pivot."""
    fields: dict[str, forms.Field] = {}
    host = destination()
    if sending := [team.name for team in teams if team.sends_to == host]:
        there = gettext("Also to the language model at {host}, with personal data masked").format(host=host)
        only = gettext("Only for letters of: {teams}.").format(teams=", ".join(sending))
        fields["sends_to"] = forms.ChoiceField(
            label=_("Where may the text go?"),
            choices=[(host, there), ("", _("It stays on this server"))],
            help_text=gettext("Masking cannot hide an illness or a debt.") + f" {only}" * (len(teams) > 1),
            initial=host,
            widget=forms.RadioSelect,
            required=False,
        )
    if installed := domains():
        choices = [*((name, name) for name in installed), ("", _("No drafts by way of English"))]
        label = _("Domain for drafts by way of English")
        fields["domain"] = forms.ChoiceField(label=label, choices=choices, initial=installed[0], required=False)
    return fields


class UploadForm(forms.Form):
    # Not a FileField: what is wrong with a file is said for each file apart, when it is taken in.
    uploads = forms.Field(
        label=_("Choose one or more files"),
        help_text=_("Word, OpenDocument, PDF, HTML or text, or a ZIP with such files."),
        widget=FilesInput(attrs={"accept": ",".join([*SUFFIXES, ".zip"])}),
        required=False,
    )
    text = forms.CharField(label=_("Or paste the text"), widget=forms.Textarea(attrs={"rows": 8}), required=False)

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        teams = user.visible_teams()
        usual = teams if len(teams) == 1 else user.teams.all()
        self.fields["team"] = forms.ModelChoiceField(
            teams,
            label=_("Team"),
            help_text=_("Who may see the letter."),
            initial=usual[0] if len(usual) == 1 else None,
            widget=forms.HiddenInput if len(teams) == 1 else None,
        )
        self.fields.update(engine_fields(list(teams)))

    def clean(self) -> None:
        super().clean()
        if not (self.cleaned_data.get("uploads") or self.cleaned_data.get("text") or "sample" in self.data):
            raise forms.ValidationError(_("Choose a file or paste a text."))

    def details(self) -> dict[str, str]:
        """A team that is switched on later does not take earlier letters with it."""
        sends_to = self.cleaned_data.get("sends_to", "")
        allowed = sends_to == self.cleaned_data["team"].sends_to
        return {"sends_to": sends_to if allowed else "", "domain": self.cleaned_data.get("domain", "")}

    def letters(self) -> Iterator[File]:
        if "sample" in self.data:
            yield File(gettext("Sample letter") + ".txt", SAMPLE.read_bytes())
        for upload in self.cleaned_data["uploads"] or []:
            # One byte past the largest limit is enough to be refused for its size.
            yield File(upload.name, upload.read(MAX_ARCHIVE_BYTES + 1))
        if text := self.cleaned_data["text"]:
            title = Truncator(text.splitlines()[0].replace("/", "-")).chars(50).rstrip(".,")
            yield File(f"{title or gettext('Letter')}.txt", text.encode("utf-8-sig"))


class DetailsForm(forms.ModelForm):
    class Meta:
        model = Letter
        fields = ["title", "assignee", "due"]
        widgets = {"due": forms.DateInput(format="%Y-%m-%d", attrs={"type": "date"})}

    def __init__(self, user: User, data: QueryDict | None, letter: Letter) -> None:
        super().__init__(data, instance=letter, initial={"sends_to": letter.sends_to, "domain": letter.domain})
        self.fields["assignee"].queryset = letter.team.readers()  # type: ignore[attr-defined]
        self.fields.update(engine_fields([letter.team]))
        if not (letter.may_be_sent or letter.is_managed_by(user)):
            self.fields.pop("sends_to", None)  # Anyone may stop the sending, but not undo the uploader's choice.

    def save(self, commit: bool = True) -> Letter:
        Letter.objects.filter(pk=self.instance.pk).update(**self.cleaned_data)
        self.instance.refresh_from_db()
        return self.instance
