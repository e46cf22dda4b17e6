from django.db import models

from webapp.letters.models import Letter


class Tally(models.Model):
    """A letter's share in the dashboard's figures, so that the page need not read every sentence."""

    letter = models.OneToOneField(Letter, models.CASCADE, primary_key=True, related_name="tally")
    state = models.CharField(max_length=100)
    """The letter as it was when it was counted. See tallies.states."""
    counts = models.JSONField()
    """See counting.Counts."""

    def __str__(self) -> str:
        return f"tally of letter {self.pk}"
