"""Figures about a whole letter."""

from dataclasses import dataclass

from django.db.models import Count, F, JSONField, OuterRef, Subquery

from webapp.letters.models import PROSE, Letter, Sentence
from webapp.review.models import Candidate
from webapp.review.stored import Scores


@dataclass(frozen=True)
class Summary:
    approved: int
    total: int
    before: Scores
    after: Scores
    """With each sentence as it now stands on the page, approved or not."""


def summary(letter: Letter) -> Summary:
    counts = letter.alignments.to_review().aggregate(total=Count("pk"), approved=Count("approval"))
    candidates = Candidate.objects.filter(sentence=OuterRef("pk")).values("stored_scores")
    sentences = Sentence.objects.filter(block__letter=letter, block__kind__in=PROSE)
    before = sentences.values_list(Subquery(candidates.filter(text=OuterRef("text"))[:1], JSONField()), flat=True)
    untouched = sentences.filter(alignments__retired=False, alignments__revision=None)
    drafted = untouched.values_list(Subquery(candidates[:1], JSONField()), flat=True)
    revised = (
        letter.alignments.live().filter(block__kind__in=PROSE).values_list(F("revision__stored_scores"), flat=True)
    )
    return Summary(counts["approved"], counts["total"], Scores.total(before), Scores.total([*drafted, *revised]))
