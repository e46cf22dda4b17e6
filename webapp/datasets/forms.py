from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import File
from simplify_engine.formats.reading import SUFFIXES, screen
from webapp.datasets.filters import PairFilter
from webapp.datasets.models import Document, PairQuerySet, PastLetter, Release
from webapp.datasets.releasing import Proposal
from webapp.datasets.tagging import LABELS
from webapp.datasets.tags import occurrences
from webapp.fields import WholeFileField
from webapp.letters.destination import ForTeamForm

FORMATS = {
    "csv": _("CSV, like Amsterdam's dataset"),
    "jsonl": _("JSON Lines, for Hugging Face"),
    "xlsx": _("XLSX, for Excel"),
    "tmx": _("TMX, for translation software"),
    "text": _("Parallel text, for training"),
}


class LetterField(WholeFileField):
    widget = forms.FileInput(attrs={"accept": ",".join(SUFFIXES)})

    def clean(self, data: Any, initial: Any = None) -> File:
        file = super().clean(data, initial)
        try:
            screen(file)
        except BadInput as error:
            raise forms.ValidationError(str(error)) from error
        return file


class PastLetterForm(ForTeamForm):
    original = LetterField(label=_("The original letter"), help_text=_("Word, OpenDocument, PDF, HTML or text."))
    rewrite = LetterField(label=_("The same letter in plain language"))

    def clean(self) -> None:
        super().clean()
        original, rewrite = self.cleaned_data.get("original"), self.cleaned_data.get("rewrite")
        if original and rewrite and original.data == rewrite.data:
            self.add_error("rewrite", _("This is the same file as the original. Choose the plain version."))


class TableForm(ForTeamForm):
    table = WholeFileField(
        label=_("Table of pairs"),
        help_text=_("CSV, XLSX or JSON Lines, with the columns Complex and Simple, and if you have it Document ID."),
        widget=forms.FileInput(attrs={"accept": ".csv,.tsv,.txt,.xlsx,.jsonl,.json"}),
    )


class LinksForm(forms.Form):
    """The sentences that an editor has ticked, and the version of the links that she saw."""

    version = forms.IntegerField(min_value=1)
    source = forms.TypedMultipleChoiceField(coerce=int, required=False)
    simple = forms.TypedMultipleChoiceField(coerce=int, required=False)

    def __init__(self, letter: PastLetter, *args: Any) -> None:
        super().__init__(*args)
        for name, lines in (("source", letter.source), ("simple", letter.simple)):
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = [(index, "") for index in range(len(lines))]


class ExportForm(PairFilter):
    format = forms.ChoiceField(label=_("Format"), choices=FORMATS)
    splits = forms.BooleanField(label=_("Split by letter into train, validation and test"), required=False)
    personal = forms.BooleanField(
        label=_("Leave the personal data in"),
        help_text=_("Only for use within your organisation. Without this tick, names and addresses become tags."),
        required=False,
    )


class ReleaseForm(PairFilter):
    name = forms.CharField(label=_("Name of the release"), max_length=100)
    description = forms.CharField(
        label=_("Description"),
        help_text=_("Who publishes it, which letters it is about, and whom to contact."),
        widget=forms.Textarea(attrs={"rows": 3}),
        max_length=2000,
        required=False,
    )
    licence = forms.CharField(label=_("Licence"), help_text=_("Such as CC BY 4.0."), max_length=100, required=False)
    format = forms.ChoiceField(label=_("Format"), help_text=_("JSON Lines is always included."), choices=FORMATS)
    unreviewed = forms.BooleanField(
        label=_("Also include pairs whose tags nobody has reviewed"),
        help_text=_("These may still hold personal data. The datasheet says how many there are."),
        required=False,
    )

    field_order = ["name", "description", "licence", *PairFilter.field_order]

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        if Release.objects.filter(name=name).exists():
            raise forms.ValidationError(_("There is a release with this name. Choose another."))
        return name

    def clean(self) -> None:
        super().clean()
        if not self.errors and not self.pairs().exists():
            raise forms.ValidationError(_("No pairs fit. Review the tags first, or choose wider filters."))

    def pairs(self) -> PairQuerySet:
        return super().pairs().exportable() if self.cleaned_data.get("unreviewed") else super().pairs().reviewed()

    def proposal(self) -> Proposal:
        texts = (self.cleaned_data[name] for name in ("name", "description", "licence", "format"))
        name, description, licence, form = texts
        return Proposal(self.pairs(), name, description, licence, form, self.described())


class HideForm(forms.Form):
    words = forms.CharField(
        label=_("Words to hide"), help_text=_("Type them, or select them in the text."), max_length=200
    )
    label = forms.ChoiceField(label=_("Tag"), choices=[(label, label) for label in LABELS])

    def __init__(self, document: Document, *args: Any) -> None:
        super().__init__(*args)
        self.document = document

    def clean_words(self) -> str:
        words = str(self.cleaned_data["words"])
        texts = (text for pair in self.document.pairs.values_list("source", "simple") for text in pair)
        if not any(next(occurrences(words, text), None) for text in texts):
            raise forms.ValidationError(_("These words are not in this letter. Type whole words, as they stand there."))
        return words
