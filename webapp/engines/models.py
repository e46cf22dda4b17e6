from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from webapp.letters.models import Letter


class LanguageModel(models.Model):
    """What an admin sets on the site. There is one row. The address and the key come from the environment alone."""

    instructions = models.TextField(_("instructions"), blank=True)
    """Empty stands for the default, so that a site that never changed it gets its improvements."""
    monthly_cap = models.PositiveBigIntegerField(_("tokens a month, at most"), default=10_000_000)

    def __str__(self) -> str:
        return "language model"

    @classmethod
    def current(cls) -> "LanguageModel":
        return cls.objects.first() or cls(pk=1)


class Exchange(models.Model):
    """One request exactly as it was sent, and its reply. See simplify_engine.engines.gpt.Exchange."""

    letter = models.ForeignKey(Letter, models.CASCADE, related_name="exchanges")
    destination = models.CharField(max_length=255)
    key = models.CharField(max_length=100, db_index=True)
    request = models.TextField()
    reply = models.TextField()
    model = models.TextField()
    prompt_tokens = models.IntegerField()
    completion_tokens = models.IntegerField()
    problem = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"exchange {self.pk}"


class Usage(models.Model):
    """Apart from the exchanges, so that deleting a letter does not give its tokens back."""

    month = models.DateField(primary_key=True)
    tokens = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return f"usage in {self.month}"

    @classmethod
    def this_month(cls) -> "Usage":
        return cls.objects.get_or_create(month=timezone.localdate().replace(day=1))[0]
