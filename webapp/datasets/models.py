from django.db import models

from webapp.accounts.models import Team
from webapp.letters.models import Letter
from webapp.review.models import Approval


class VerifiedPair(models.Model):
    team = models.ForeignKey(Team, models.PROTECT, related_name="pairs")
    letter = models.ForeignKey(Letter, models.CASCADE, null=True, related_name="pairs")
    approval = models.OneToOneField(Approval, models.CASCADE, null=True, related_name="pair")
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
    created_at = models.DateTimeField(auto_now_add=True)
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["team", "changed_at"])]

    def __str__(self) -> str:
        return f"pair {self.pk}"
