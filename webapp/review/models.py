from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from simplify_engine.checks.findings import Finding
from simplify_engine.engines.base import Step
from simplify_engine.ranking import ORIGINAL
from webapp.accounts.models import User
from webapp.letters.models import PROSE, Block, Letter, Sentence
from webapp.review.stored import findings_from, steps_from

ENGINE_LABELS = {
    ORIGINAL: _("Original"),
    "memory": _("Approved before"),
    "rewrite": _("Words and sentence structure"),
    "lexical": _("Words only"),
    "pivot": _("By way of English"),
    "gpt": _("Language model"),
}


class Wording(models.Model):
    """A text for some source sentences, with where it came from and what the checks said of it."""

    text = models.TextField(blank=True)
    engine = models.CharField(max_length=20)
    stored_steps = models.JSONField(default=list)
    stored_findings = models.JSONField(default=list)
    stored_scores = models.JSONField(default=dict)

    class Meta:
        abstract = True

    @cached_property
    def steps(self) -> list[Step]:
        return steps_from(self.stored_steps)

    @cached_property
    def findings(self) -> list[Finding]:
        return findings_from(self.stored_findings)

    @property
    def engine_label(self) -> str:
        return str(ENGINE_LABELS[self.engine])


class Candidate(Wording):
    sentence = models.ForeignKey(Sentence, models.CASCADE, related_name="candidates")
    task = models.CharField(max_length=10)
    """The task that made it, and that replaces it when it runs again."""
    merit = models.IntegerField()
    trace = models.JSONField(default=list)

    class Meta:
        ordering = ["-merit", "pk"]

    def __str__(self) -> str:
        return f"candidate {self.pk}"


class AlignmentQuerySet(models.QuerySet["Alignment"]):
    def live(self) -> "AlignmentQuerySet":
        return self.filter(retired=False)

    def to_review(self) -> "AlignmentQuerySet":
        """An address or a signature needs approval only once somebody has changed it."""
        changed = models.Q(revision__isnull=False) & ~models.Q(revision__text=models.F("source"))
        return self.live().filter(models.Q(block__kind__in=PROSE) | changed)

    def approval_by_letter(self, letters: list[int]) -> dict[int, dict[str, int]]:
        counts = self.to_review().filter(letter__in=letters).values_list("letter")
        counted = counts.annotate(total=models.Count("pk"), approved=models.Count("approval"))
        return {letter: {"total": total, "approved": approved} for letter, total, approved in counted}

    def with_blocks(self) -> list["Alignment"]:
        """A join would repeat a long paragraph for each sentence, and SQLite refuses Django's prefetch of 1,000."""
        alignments: list[Alignment] = list(self)
        blocks = Block.objects.in_bulk({alignment.block_id for alignment in alignments})
        for alignment in alignments:
            alignment.block = blocks[alignment.block_id]
        return alignments

    def in_order(self) -> "AlignmentQuerySet":
        return self.order_by("block__position", "position")


class Alignment(models.Model):
    """What the editor works on: n source sentences and the m simple ones that replace them. Either may be none."""

    letter = models.ForeignKey(Letter, models.CASCADE, related_name="alignments")
    block = models.ForeignKey(Block, models.CASCADE, related_name="alignments")
    position = models.IntegerField()
    """Its place in its block, as the letter will be downloaded."""
    sentences = models.ManyToManyField(Sentence, related_name="alignments")
    source = models.TextField(blank=True)
    """The text of its sentences. It never changes: a merge or a correction makes a new alignment."""
    revision = models.OneToOneField("Revision", models.SET_NULL, null=True, related_name="+")
    """The current one. Until a person touches it there is none, and the best candidate is shown."""
    retired = models.BooleanField(default=False)
    """Replaced or removed, and kept for its history."""
    heir = models.ForeignKey("self", models.SET_NULL, null=True, related_name="ancestors")
    """The alignment that replaced it, and in whose history its revisions are shown."""

    objects = AlignmentQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["block", "position"])]

    def __str__(self) -> str:
        return f"alignment {self.pk}"

    def get_absolute_url(self) -> str:
        return f"{reverse('review', args=[self.letter_id])}?at={self.pk}"

    @property
    def current_approval(self) -> "Approval | None":
        return getattr(self, "approval", None)

    @property
    def final_text(self) -> str:
        """What the download says here."""
        return self.revision.text if self.revision and self.current_approval else self.source


class Revision(Wording):
    """Append-only. `engine` made the text that the editor started from."""

    alignment = models.ForeignKey(Alignment, models.CASCADE, related_name="revisions")
    started_from = models.TextField(blank=True)
    """That engine's text."""
    undone = models.JSONField(default=list)
    """Keys of the engine's steps that the editor undid."""
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    tab = models.CharField(max_length=40, blank=True)
    """The open page that saved it. A page does not conflict with itself, even if it missed an answer."""
    refused = models.BooleanField(default=False)
    """It started from a stale revision, so it never became current. It is kept so that no text is lost."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"revision {self.pk}"

    @property
    def edited(self) -> bool:
        return self.text != self.started_from


class Approval(models.Model):
    """Approval of an alignment's current revision. The next edit deletes it, and its verified pair with it."""

    alignment = models.OneToOneField(Alignment, models.CASCADE, related_name="approval")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    in_bulk = models.BooleanField(default=False)
    stored_overridden = models.JSONField(default=list)
    """The errors and warnings in spite of which it was given."""
    reason = models.TextField(blank=True)
    together = models.UUIDField(null=True, db_index=True)
    """Shared by sentences between which a fact moved. They stand or fall together."""

    def __str__(self) -> str:
        return f"approval {self.pk}"

    @property
    def can_teach(self) -> bool:
        """Whether its pair could hold for another letter: it stands alone, has two sides and overrides nothing."""
        both_sides = bool(self.alignment.source and self.alignment.final_text)
        return both_sides and not (self.stored_overridden or self.together)

    @property
    def overridden(self) -> list[Finding]:
        return findings_from(self.stored_overridden)


class Comment(models.Model):
    alignment = models.ForeignKey(Alignment, models.CASCADE, related_name="comments")
    text = models.TextField()
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"comment {self.pk}"
