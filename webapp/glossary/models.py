from typing import Any

from django.db import models
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _

from simplify_engine.glossary import notation
from simplify_engine.glossary.table import LONGEST_EXPLANATION, LONGEST_WORD
from simplify_engine.knowledge import Term
from webapp.accounts.models import Team, User

# No two NULLs are equal to a database, so in a constraint the whole site counts as team 0.
_TEAM_OR_SITE = Coalesce("team", 0, output_field=models.BigIntegerField())


class EntryQuerySet(models.QuerySet["Entry"]):
    def applying_to(self, team_id: int | None) -> "EntryQuerySet":
        return self.filter(models.Q(team=team_id) | models.Q(team=None))

    def terms(self) -> list[Term]:
        return [Term(*cells) for cells in self.values_list("word", "preferred", "explanation")]


class Entry(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="glossary")
    """None for the whole site."""
    word = models.CharField(_("word or phrase"), max_length=LONGEST_WORD)
    key = models.CharField(max_length=LONGEST_WORD)
    """The word without its article and capitals."""
    preferred = models.CharField(_("preferred word"), max_length=LONGEST_WORD, blank=True)
    explanation = models.TextField(_("explanation"), max_length=LONGEST_EXPLANATION, blank=True)
    changed_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    changed_at = models.DateTimeField(auto_now=True)

    objects = EntryQuerySet.as_manager()

    class Meta:
        ordering = ["key", models.F("team").asc(nulls_last=True)]
        indexes = [models.Index(fields=["team", "changed_at"])]
        constraints = [models.UniqueConstraint(_TEAM_OR_SITE, "key", name="one_entry_for_a_word")]

    def __str__(self) -> str:
        return self.word

    def save(self, **options: Any) -> None:
        self.key = notation.key(self.word)
        super().save(**options)

    @property
    def term(self) -> Term:
        return Term(self.word, self.preferred, self.explanation)


class Sender(models.Model):
    """What a team, or the whole site, calls itself."""

    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="+")
    word = models.CharField(max_length=3, choices={"wij": "wij", "we": "we"})

    class Meta:
        ordering = [models.F("team").asc(nulls_last=True)]
        constraints = [models.UniqueConstraint(_TEAM_OR_SITE, name="one_sender_for_a_team")]

    def __str__(self) -> str:
        return self.word


class Dismissal(models.Model):
    """A proposal that a team does not want to see again."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    word = models.CharField(max_length=LONGEST_WORD)
    preferred = models.CharField(max_length=LONGEST_WORD, blank=True)

    def __str__(self) -> str:
        return self.word
