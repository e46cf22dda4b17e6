from django.db import models

from webapp.accounts.models import Team
from webapp.letters.models import Letter


class Tally(models.Model):
    """A letter's share in the dashboard's figures, so that the page need not read every sentence."""

    letter = models.OneToOneField(Letter, models.CASCADE, primary_key=True, related_name="tally")
    counts = models.JSONField()
    """See counting.Counts."""

    def __str__(self) -> str:
        return f"tally of letter {self.pk}"


class Total(models.Model):
    """The tallies of the letters that a team added on one day, or in one month."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    start = models.DateField()
    is_month = models.BooleanField()
    figures = models.JSONField(null=True)
    """See Figures.as_json. None from when one of its letters is counted again or deleted."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["is_month", "team", "start"], name="one_total")]

    def __str__(self) -> str:
        return f"total {self.pk}"
