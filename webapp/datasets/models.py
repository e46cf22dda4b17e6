from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from simplify_engine.corpus.align import Line, Link, Part, completed
from simplify_engine.ranking import ORIGINAL
from webapp.accounts.models import Team, User
from webapp.letters.models import Letter
from webapp.review.models import ENGINE_LABELS, Approval

NO_DRAFT = ("", ORIGINAL)
"""The engines of a pair that a person wrote from the original."""


class Origin(models.TextChoices):
    REVIEW = "review", _("Approved on this site")
    PAST_LETTER = "past_letter", _("From a past letter")
    TABLE = "table", _("From an imported table")


class PastLetter(models.Model):
    """A letter that was simplified elsewhere. Its links become verified pairs once an editor has checked them."""

    team = models.ForeignKey(Team, models.PROTECT, related_name="past_letters")
    title = models.CharField(max_length=200)
    sends_to = models.CharField(max_length=255, blank=True)
    """The language model's host to which its pairs may go as examples."""
    created_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    changed_at = models.DateTimeField(default=timezone.now)
    """When a person last changed or verified its links, or else when it was added."""
    problem = models.TextField(blank=True)
    doubtful = models.BooleanField(default=False)
    """Some of it was read from a scan, or could not be read."""
    stored_source = models.JSONField(default=list)
    stored_simple = models.JSONField(default=list)
    private = models.JSONField(default=list)
    """The personal data in both letters, their address blocks included."""
    stored_links = models.JSONField(default=list)
    earlier_links = models.JSONField(default=list)
    version = models.IntegerField(default=0)
    """Of the links. A change names the version that it started from. It is 0 until the letters are aligned."""
    verified_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("past-letter", args=[self.pk])

    @cached_property
    def source(self) -> list[Line]:
        return [Line(text, paragraph, Part(part)) for text, paragraph, part in self.stored_source]

    @cached_property
    def simple(self) -> list[Line]:
        return [Line(text, paragraph, Part(part)) for text, paragraph, part in self.stored_simple]

    @property
    def links(self) -> list[Link]:
        pairs = (Link(tuple(source), tuple(simple), certainty) for source, simple, certainty in self.stored_links)
        return completed(pairs, len(self.source), len(self.simple))


class PastFile(models.Model):
    """The original or the rewrite, in that order. It is only kept until it has been read."""

    letter = models.ForeignKey(PastLetter, models.CASCADE, related_name="files")
    name = models.CharField(max_length=255)
    data = models.BinaryField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"file {self.pk} of past letter {self.letter_id}"


class Table(models.Model):
    """An imported file of pairs."""

    team = models.ForeignKey(Team, models.PROTECT, related_name="tables")
    file_name = models.CharField(max_length=255)
    digest = models.CharField(max_length=64)
    sends_to = models.CharField(max_length=255, blank=True)
    """The language model's host to which its pairs may go as examples."""
    rows = models.IntegerField()
    created_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["team", "digest"], name="one_import_per_file")]

    def __str__(self) -> str:
        return self.file_name

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.pk])


class WaitingRows(models.Model):
    """A batch of a table's rows that has yet to be checked and turned into pairs."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="waiting")
    rows = models.JSONField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"rows {self.pk} of table {self.table_id}"


class Document(models.Model):
    """The pairs of one letter, wherever it came from. They are anonymised together and go into one split.

    It outlives its letter, without a link to it, if some of its pairs are kept.
    """

    letter = models.OneToOneField(Letter, models.CASCADE, null=True, related_name="document")
    past_letter = models.OneToOneField(PastLetter, models.CASCADE, null=True, related_name="document")
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="documents")
    name = models.TextField(blank=True)
    """Its Document ID in the table."""
    corrections = models.JSONField(default=dict)
    """An admin's tag for some words, wherever they stand in it. An empty tag leaves them readable."""

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["table", "name"], name="one_document_per_id")]

    def __str__(self) -> str:
        if self.table:
            return f"{self.table} ({self.name})"
        return str(self.letter or self.past_letter or gettext("Deleted letter {number}").format(number=self.pk))

    def get_absolute_url(self) -> str:
        return reverse("document-tags", args=[self.pk])


class PairQuerySet(models.QuerySet["VerifiedPair"]):
    def exportable(self) -> "PairQuerySet":
        """A dropped or an added sentence has one side, and is no example of simplifying."""
        return self.filter(withdrawn=False).exclude(source="").exclude(simple="")

    def untagged(self) -> "PairQuerySet":
        return self.exportable().filter(stored_tags__isnull=True)

    def unreviewed(self) -> "PairQuerySet":
        return self.exportable().filter(tags_reviewed_by=None)

    def reviewed(self) -> "PairQuerySet":
        return self.exportable().exclude(tags_reviewed_by=None)


class VerifiedPair(models.Model):
    team = models.ForeignKey(Team, models.PROTECT, related_name="pairs")
    letter = models.ForeignKey(Letter, models.CASCADE, null=True, related_name="pairs")
    approval = models.OneToOneField(Approval, models.CASCADE, null=True, related_name="pair")
    document = models.ForeignKey(Document, models.CASCADE, null=True, related_name="pairs")
    """A letter's pairs get theirs when a dataset first needs it, so that approving stays one insert."""
    origin = models.CharField(max_length=20, choices=Origin, default=Origin.REVIEW)
    source = models.TextField(blank=True)
    simple = models.TextField(blank=True)
    engine = models.CharField(max_length=20)
    """The engine whose draft the editor started from."""
    edited = models.BooleanField()
    in_bulk = models.BooleanField()
    reusable = models.BooleanField()
    """Whether it may come back as memory or example: not with an overridden finding or one citizen's details."""
    withdrawn = models.BooleanField(default=False)
    """By an admin. The letter keeps its approved sentence, but nothing is learned or exported from it."""
    stored_tags = models.JSONField(null=True)
    """For each side the start, end and tag of the personal data that was found. None until that has been sought."""
    tags_reviewed_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    kept = models.BooleanField(default=False)
    """Its letter was deleted, and its texts are the anonymised ones."""
    created_at = models.DateTimeField(auto_now_add=True)
    changed_at = models.DateTimeField(auto_now=True)

    objects = PairQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(fields=["team", "changed_at"]),
            models.Index(fields=["id"], condition=models.Q(stored_tags__isnull=True), name="untagged_pairs"),
        ]

    def __str__(self) -> str:
        return f"pair {self.pk}"

    @property
    def draft_label(self) -> str:
        """An imported pair may name an engine that this site does not have."""
        return "" if self.engine in NO_DRAFT else str(ENGINE_LABELS.get(self.engine, self.engine))


class Release(models.Model):
    """An anonymised dataset as it was on one day. Nothing changes it; it can only be deleted."""

    name = models.CharField(_("name"), max_length=100, unique=True)
    documents = models.ManyToManyField(Document, related_name="releases")
    pairs = models.IntegerField()
    datasheet = models.TextField()
    sha256 = models.CharField(max_length=64)
    holds_deleted = models.BooleanField(default=False)
    """The site has since deleted pairs of some of its documents."""
    created_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("release", args=[self.pk])


class ReleaseFile(models.Model):
    release = models.OneToOneField(Release, models.CASCADE, primary_key=True, related_name="file")
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"file of release {self.pk}"


class Export(models.Model):
    """A file with pairs that has left the site. Whoever deletes one of its letters is told about it."""

    documents = models.ManyToManyField(Document, related_name="exports")
    personal = models.BooleanField()
    """It was not anonymised."""
    release_name = models.CharField(max_length=100, blank=True)
    """If it is a download of a release, which may have been deleted since."""
    digests = models.JSONField()
    """The SHA-256 of the file and, for a ZIP, of each file in it. A trained model names its data by these."""
    holds_deleted = models.BooleanField(default=False)
    """The site has since deleted some of its letters, or erased their pairs."""
    destroyed = models.BooleanField(default=False)
    """An admin says that the file is gone."""
    created_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    """None for the command."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"export {self.pk}"
