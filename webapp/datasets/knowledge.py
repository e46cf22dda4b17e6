"""What the engines may know when they draft a team's letter."""

from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from django.db.models import Max, QuerySet, Sum

from simplify_engine import knowledge
from webapp.datasets.models import VerifiedPair
from webapp.glossary.knowledge import house_style_of


def knowledge_of(team_id: int, sent_to: str | None = None) -> knowledge.Knowledge:
    """With `sent_to`, only the pairs that may go to the language model at that host."""
    state = _pairs(team_id, sent_to).aggregate(ids=Sum("pk"), latest=Max("changed_at"))
    return _knowledge(team_id, sent_to, state["ids"], state["latest"], house_style_of(team_id))


def _pairs(team_id: int, sent_to: str | None) -> QuerySet[VerifiedPair]:
    pairs = VerifiedPair.objects.filter(team_id=team_id)
    return pairs if sent_to is None else pairs.filter(letter__sends_to=sent_to)


@lru_cache(maxsize=4)
def _knowledge(
    team_id: int, sent_to: str | None, ids: int | None, latest: datetime | None, house: knowledge.Knowledge
) -> knowledge.Knowledge:
    """The same instance while the pairs and the glossary stay the same, so that the engines keep their indexes."""
    pairs = _pairs(team_id, sent_to).filter(reusable=True, withdrawn=False)
    return replace(house, pairs=[knowledge.VerifiedPair(*texts) for texts in pairs.values_list("source", "simple")])
