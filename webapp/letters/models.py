from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from simplify_engine.formats import blocks
from simplify_engine.formats.blocks import File, Kind
from simplify_engine.text.spans import Span
from webapp.accounts.models import Team, User
from webapp.audit.models import Action, Part
from webapp.audit.trail import record

KIND_LABELS = {
    Kind.PARAGRAPH.value: _("Paragraph"),
    Kind.HEADING.value: _("Heading"),
    Kind.LIST_ITEM.value: _("List item"),
    Kind.TABLE_CELL.value: _("Table cell"),
    Kind.FOOTNOTE.value: _("Footnote"),
    Kind.SALUTATION.value: _("Salutation"),
    Kind.ADDRESS.value: _("Address"),
    Kind.REFERENCE.value: _("Date or reference"),
    Kind.SIGNATURE.value: _("Signature"),
    Kind.FURNITURE.value: _("Letterhead, header or footer"),
}
PROSE = [kind.value for kind in Kind if kind.is_prose]


class Status(models.TextChoices):
    DRAFT = "draft", _("Draft")
    REVIEW = "review", _("In review")
    APPROVED = "approved", _("Approved")


class LetterQuerySet(models.QuerySet["Letter"]):
    def visible_to(self, user: User) -> "LetterQuerySet":
        return self.filter(team__in=user.visible_teams())


class Letter(models.Model):
    team = models.ForeignKey(Team, models.PROTECT, related_name="letters")
    title = models.CharField(_("title"), max_length=200)
    file_name = models.CharField(max_length=255)
    created_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    assignee = models.ForeignKey(User, models.PROTECT, "+", verbose_name=_("assigned to"), null=True, blank=True)
    due = models.DateField(_("due date"), null=True, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    changed_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    """Who last edited or approved a sentence. She cannot be the second reader."""
    changed_at = models.DateTimeField(default=timezone.now)
    """When a person last did so, or else when it was added."""
    changes = models.IntegerField(default=1)
    """Goes up with each edit and each round of drafts."""
    changes_counted = models.IntegerField(default=0)
    """How many of them the dashboard knows."""
    approved_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    sends_to = models.CharField(max_length=255, blank=True)
    """The language model's host that its uploader agreed to. Empty if the letter stays on this machine."""
    private = models.JSONField(null=True)
    """The personal data in it. None until something needs it."""
    domain = models.CharField(max_length=100, blank=True)
    """The pivot engine's profile. Empty if that engine does not draft it."""
    is_read = models.BooleanField(default=False)
    unread_pages = models.JSONField(default=list)
    unread_pages_accepted_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")

    objects = LetterQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]
        indexes = [
            models.Index(fields=["team", "id"], name="letters_of_a_team"),
            models.Index(fields=["team", "created_at"], name="letters_of_a_day"),
            models.Index(fields=["due", "id"], name="letters_by_due_date"),
            models.Index(fields=["status", "id"], name="letters_by_status"),
            models.Index(
                fields=["id"], condition=models.Q(changes__gt=models.F("changes_counted")), name="letters_to_count"
            ),
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("review", args=[self.pk])

    @property
    def suffix(self) -> str:
        return PurePath(self.file_name).suffix.lower()

    @property
    def may_be_sent(self) -> bool:
        from simplify_engine.engines.gpt import destination  # Every command loads this module; few need the engine.

        return self.sends_to == self.team.sends_to == destination()

    @property
    def is_late(self) -> bool:
        return self.due is not None and self.due < timezone.localdate() and self.status != Status.APPROVED

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The transaction in which to change any part of it. Raises DoesNotExist if it has just been deleted.

        Changes to one letter then come one after another, and cannot deadlock on its parts.
        """
        with transaction.atomic():
            Letter.objects.select_for_update(no_key=True).values("pk").get(pk=self.pk)
            yield

    def changed(self, user: User) -> None:
        """After anything that can change the download. An approved letter goes back to review."""
        status = models.Case(models.When(status=Status.APPROVED, then=models.Value(Status.REVIEW)), default="status")
        Letter.objects.filter(pk=self.pk).update(
            status=status, changed_by=user, changed_at=timezone.now(), changes=models.F("changes") + 1, approved_by=None
        )
        record(user, Action.CHANGE, self, Part.TEXT)

    @property
    def is_busy(self) -> bool:
        return any(not job.problem for job in self.jobs.all())

    @property
    def problems(self) -> list[str]:
        return [job.problem for job in self.jobs.all() if job.problem]

    def private_details(self) -> list[str]:
        from simplify_engine.text.personal import private_details

        if self.private is None:
            self.private = private_details([block.plain() for block in self.blocks.all()])
            Letter.objects.filter(pk=self.pk).update(private=self.private)
        return list(self.private)

    def file(self) -> File:
        return File(self.file_name, bytes(Original.objects.get(letter=self).data))


class Original(models.Model):
    """The uploaded bytes. In the database, so that they are stored and deleted in one step with their letter."""

    letter = models.OneToOneField(Letter, models.CASCADE, primary_key=True)
    data = models.BinaryField()
    as_pdf = models.BinaryField(null=True)
    """An office file laid out in pages, from the first time that somebody looked at them."""

    def __str__(self) -> str:
        return f"original of letter {self.pk}"


class Block(models.Model):
    """See simplify_engine.formats.blocks.Block. One that an editor added has no anchor, text or sentences."""

    letter = models.ForeignKey(Letter, models.CASCADE, related_name="blocks")
    position = models.IntegerField()
    """Its place in the letter as it will be downloaded."""
    kind = models.CharField(_("kind of text"), max_length=20, choices=KIND_LABELS)
    text = models.TextField()
    anchor = models.TextField()
    level = models.SmallIntegerField(default=0)
    marker = models.TextField()
    page = models.IntegerField(null=True)
    moved = models.BooleanField(default=False)
    ocr = models.BooleanField(default=False)
    digits_unconfirmed = models.BooleanField(default=False)
    """It has digits that were read from an image, and nobody has compared them with the page."""

    class Meta:
        ordering = ["position"]
        indexes = [models.Index(fields=["letter", "position"])]

    def __str__(self) -> str:
        return f"block {self.pk}"

    @property
    def is_prose(self) -> bool:
        return self.kind in PROSE

    def plain(self, text: str | None = None) -> blocks.Block:
        """The block as the library knows it, with another text if one is given."""
        shown = self.text if text is None else text
        return blocks.Block(Kind(self.kind), shown, self.anchor, self.level, self.marker, self.page, self.ocr)


class Sentence(models.Model):
    block = models.ForeignKey(Block, models.CASCADE, related_name="sentences")
    start = models.IntegerField()
    """Where it begins in its block's text."""
    text = models.TextField()

    class Meta:
        ordering = ["start"]

    def __str__(self) -> str:
        return f"sentence {self.pk}"

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self.text))


class Correction(models.Model):
    """An editor's change to how a block was read. Checks compare with the corrected text, so the report lists these."""

    block = models.ForeignKey(Block, models.CASCADE, related_name="corrections")
    before = models.TextField()
    after = models.TextField()
    kind_before = models.CharField(max_length=20, choices=KIND_LABELS, default="")
    kind_after = models.CharField(max_length=20, choices=KIND_LABELS, default="")
    reason = models.TextField(blank=True)
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"correction {self.pk}"
