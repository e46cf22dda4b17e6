"""What the engines may know when they draft a team's letter."""

from datetime import datetime
from functools import lru_cache

from django.db.models import Count, Max

from simplify_engine import knowledge
from webapp.datasets.models import VerifiedPair


def knowledge_of(team_id: int) -> knowledge.Knowledge:
    state = VerifiedPair.objects.filter(team_id=team_id).aggregate(count=Count("pk"), latest=Max("changed_at"))
    return _knowledge(team_id, state["count"], state["latest"])


@lru_cache(maxsize=4)
def _knowledge(team_id: int, count: int, latest: datetime | None) -> knowledge.Knowledge:
    """The same instance for as long as the pairs stay the same, so that the engines keep their indexes."""
    pairs = VerifiedPair.objects.filter(team_id=team_id, reusable=True, withdrawn=False)
    return knowledge.Knowledge([knowledge.VerifiedPair(*texts) for texts in pairs.values_list("source", "simple")])
