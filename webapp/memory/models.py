from django.db import models
from django.db.models.functions import Now


class Change(models.Model):
    """A row was written that decides what engines may know. The database adds these itself: see triggers.py."""

    subject = models.CharField(max_length=30)
    """How a verified pair refers to that row, as a lookup."""
    subject_id = models.BigIntegerField()
    transaction_id = models.BigIntegerField(null=True, db_index=True)
    """On PostgreSQL, where a change with a lower id can be committed later."""
    made_at = models.DateTimeField(db_default=Now())
    """By the database's clock, and only ever compared with that of another change."""

    def __str__(self) -> str:
        return f"change {self.pk}"
