"""What a deletion will take and what it will leave, for whoever has to confirm it."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.db.models import Count, F, Min, Q, QuerySet, Sum, Value

from webapp.datasets.models import Document, PairQuerySet, PastLetter, Table, VerifiedPair
from webapp.letters.models import Letter
from webapp.retention.copies import Copies


@dataclass
class Preview:
    letters: QuerySet[Letter] = field(default_factory=Letter.objects.none)
    past_letters: QuerySet[PastLetter] = field(default_factory=PastLetter.objects.none)
    tables: QuerySet[Table] = field(default_factory=Table.objects.none)

    @cached_property
    def counts(self) -> dict[str, int]:
        """The reviewed pairs are those that can stay."""
        reviewed = sum(pairs.reviewed().count() for pairs in self._pairs)
        return {
            **{name: totals["count"] for name, totals in self._totals.items()},
            "reviewed": reviewed,
            "unreviewed": sum(pairs.count() for pairs in self._pairs) - reviewed,
        }

    @cached_property
    def copies(self) -> Copies:
        firsts = [totals["first"] for totals in self._totals.values() if totals["first"]]
        return Copies.of(self._documents, min(firsts, default=None))

    def lines(self) -> QuerySet[Any]:
        """The letters and tables in one list, the most recent first: those are the ones that she may want to keep."""
        parts = [
            each.order_by().values("pk", view=Value(view), name=F(name), team_name=F("team__name"), since=F(since))
            for each, view, name, since in (
                (self.letters, "review", "title", "changed_at"),
                (self.past_letters, "past-letter", "title", "changed_at"),
                (self.tables, "table", "file_name", "created_at"),
            )
        ]
        return parts[0].union(*parts[1:], all=True).order_by("-since", "view", "pk")

    def digest(self, *more: object) -> str:
        """It changes when something is added to what will go, or taken out of it."""
        return hashlib.sha256(repr((self._totals, self.counts, more)).encode()).hexdigest()

    @cached_property
    def _totals(self) -> dict[str, dict[str, Any]]:
        sources = {"letters": self.letters, "past_letters": self.past_letters, "tables": self.tables}
        return {
            name: each.aggregate(count=Count("pk"), ids=Sum("pk"), first=Min("created_at"))
            for name, each in sources.items()
        }

    @property
    def _documents(self) -> QuerySet[Document]:
        return Document.objects.filter(
            Q(letter__in=self.letters) | Q(past_letter__in=self.past_letters) | Q(table__in=self.tables)
        )

    @property
    def _pairs(self) -> list[PairQuerySet]:
        """In two parts, since for an OR PostgreSQL reads every pair of the site."""
        others = Document.objects.filter(Q(past_letter__in=self.past_letters) | Q(table__in=self.tables))
        return [VerifiedPair.objects.filter(letter__in=self.letters), VerifiedPair.objects.filter(document__in=others)]
