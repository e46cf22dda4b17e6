from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from webapp.accounts.models import User


class Action(models.TextChoices):
    VIEW = "view", _("Viewed")
    ADD = "add", _("Added")
    CHANGE = "change", _("Changed")
    APPROVE = "approve", _("Approved")
    EXPORT = "export", _("Exported")
    DELETE = "delete", _("Deleted")
    SIMPLIFY = "simplify", _("Had a text simplified")
    CHECK = "check", _("Had a text checked")
    LOG_IN = "log_in", _("Logged in")
    LOG_OUT = "log_out", _("Logged out")
    FAIL_LOGIN = "fail_login", _("Failed to log in")
    BACK_UP = "back_up", _("Made a backup")
    RESTORE = "restore", _("Restored a backup")


class Part(models.TextChoices):
    """Which side of its subject an event is about."""

    WHOLE = "", ""
    TEXT = "text", _("text")
    DETAILS = "details", _("details")
    STATUS = "status", _("status")
    DRAFTS = "drafts", _("drafts")
    ORIGINAL = "original", _("original")
    SENT = "sent", _("what was sent to the language model")
    PLAIN = "plain", _("ready-to-send copy")
    TRACKED = "tracked", _("copy with tracked changes")
    REPORT = "report", _("report")
    BUNDLE = "bundle", _("in a ZIP with other letters")
    TAGS = "tags", _("tags")
    ANONYMISED = "anonymised", _("anonymised")
    PERSONAL = "personal", _("with personal data")
    PROPOSALS = "proposals", _("proposals")
    PASSWORD = "password", _("password")
    RIGHTS = "rights", _("rights")
    COMMENT = "comment", _("comment")
    GLOSSARY = "glossary", _("glossary")
    FIGURES = "figures", _("figures")
    DESTROYED = "destroyed", _("says that the file has been destroyed")
    OFF = "off", _("switched off")
    KEEPING = "keeping", _("days; reviewed pairs stay")
    ERASING = "erasing", _("days; reviewed pairs are erased")


class Via(models.TextChoices):
    PAGE = "page", _("Site")
    API = "api", _("API")
    COMMAND = "command", _("Command line")
    RETENTION = "retention", _("Retention period")


class Event(models.Model):
    """Somebody did something. It has no room for text, and names its subject by number so that it outlives it.

    The fields have no `choices`, so that a new action or part needs no migration.
    """

    at = models.DateTimeField(default=timezone.now)
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", db_index=False)
    """None for a command, for the retention period, and for somebody who is not logged in."""
    via = models.CharField(max_length=10)
    action = models.CharField(max_length=20)
    kind = models.CharField(max_length=50, blank=True)
    """The subject's model, such as letters.letter."""
    number = models.BigIntegerField(null=True)
    """The subject's primary key. None if it is about several of that kind."""
    part = models.CharField(max_length=20, blank=True)
    count = models.IntegerField(null=True)
    """How many there were, if it is about several. For the retention period, its days."""

    class Meta:
        # Each filter on the page has an index that is already in the page's order.
        indexes = [
            models.Index(fields=["at", "id"], name="events_by_time"),
            models.Index(fields=["user", "at", "id"], name="events_by_user"),
            models.Index(fields=["action", "at", "id"], name="events_by_action"),
            models.Index(fields=["user", "action", "at", "id"], name="events_by_user_and_action"),
            models.Index(fields=["kind", "number", "at", "id"], name="events_by_subject"),
        ]

    def __str__(self) -> str:
        return f"event {self.pk}"
