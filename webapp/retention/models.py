from datetime import date, datetime, time, timedelta

from django.db import models
from django.db.models import QuerySet
from django.utils import timezone

from webapp.datasets.models import Document, PastLetter, Table
from webapp.engines.models import Exchange
from webapp.letters.models import Letter

Source = Letter | PastLetter | Table
"""The ways in which text comes in."""


class Policy(models.Model):
    """The retention period. There is at most one row."""

    days = models.PositiveIntegerField(null=True)
    """None keeps everything."""
    erase = models.BooleanField(default=False)
    """The pairs whose tags were reviewed go too."""

    def __str__(self) -> str:
        return "retention period"

    @classmethod
    def current(cls) -> "Policy":
        return cls.objects.first() or cls(pk=1)

    def takes_more_than(self, other: "Policy") -> bool:
        if self.days is None or other.days is None:
            return self.days is not None
        return self.days < other.days or self.erase > other.erase

    def last_day(self, source: Source) -> date | None:
        """It goes in the night after this day."""
        start = source.created_at if isinstance(source, Table) else source.changed_at
        return None if self.days is None else timezone.localdate(start) + timedelta(days=self.days)

    def expired(self) -> tuple[QuerySet[Letter], QuerySet[PastLetter], QuerySet[Table]]:
        """By whole days, so that nothing is added between an admin's looking and her confirming."""
        if self.days is None:
            return Letter.objects.none(), PastLetter.objects.none(), Table.objects.none()
        first_kept = timezone.localdate() - timedelta(days=self.days)
        limit = datetime.combine(first_kept, time.min, timezone.get_current_timezone())
        return (
            Letter.objects.filter(changed_at__lt=limit),
            PastLetter.objects.filter(changed_at__lt=limit),
            Table.objects.filter(created_at__lt=limit),
        )


class Quotation(models.Model):
    """A request to the language model had a pair of another letter as an example.

    It names the letter and not the pair, which an edit deletes. See quotations.py.
    """

    exchange = models.ForeignKey(Exchange, models.CASCADE, related_name="quotations")
    letter = models.ForeignKey(Letter, models.CASCADE, null=True, related_name="+")
    document = models.ForeignKey(Document, models.CASCADE, null=True, related_name="+")
    """For a pair from a past letter or a table. With neither, version 0.1 sent it, and did not note whose it was."""

    def __str__(self) -> str:
        return f"quotation {self.pk}"
