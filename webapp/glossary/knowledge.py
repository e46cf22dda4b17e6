"""A team's glossary as the engines and checks receive it."""

from datetime import datetime
from functools import lru_cache
from typing import Literal, cast

from django.db.models import Count, Max, Q

from simplify_engine.knowledge import Knowledge
from webapp.glossary.models import Entry, Sender


def house_style_of(team_id: int) -> Knowledge:
    """The team's entries before the site's. It has no pairs, so it stays the same instance while editors approve."""
    state = Entry.objects.applying_to(team_id).aggregate(count=Count("pk"), latest=Max("changed_at"))
    sender = Sender.objects.filter(Q(team=team_id) | Q(team=None)).values_list("word", flat=True).first()
    return _house_style(team_id, sender or "", state["count"], state["latest"])


@lru_cache(maxsize=32)
def _house_style(team_id: int, sender: str, count: int, latest: datetime | None) -> Knowledge:
    entries = {entry.key: entry.term for entry in Entry.objects.applying_to(team_id).reverse()}
    return Knowledge(glossary=tuple(entries.values()), sender=cast(Literal["wij", "we", ""], sender))
