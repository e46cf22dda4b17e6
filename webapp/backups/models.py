from django.db import models
from django.utils import timezone


class Backup(models.Model):
    """A backup that was made of this site. Its file still holds whatever has been deleted since it began."""

    path = models.TextField()
    """Where it was written. It may have been moved or copied since."""
    started_at = models.DateTimeField(default=timezone.now)
    """When its snapshot was taken: it holds the site as it was then."""

    class Meta:
        ordering = ["started_at"]

    def __str__(self) -> str:
        return self.path
