"""What the engines may know when they draft a team's letter."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from django.db.models import Max, Q, QuerySet, Sum

from simplify_engine import knowledge
from webapp.datasets.models import PastLetter, VerifiedPair
from webapp.glossary.knowledge import house_style_of
from webapp.letters.models import Letter


def knowledge_of(team_id: int, sent_to: str | None = None) -> knowledge.Knowledge:
    """With `sent_to`, only the pairs that may go to the language model at that host."""
    state = _pairs(team_id, sent_to).aggregate(ids=Sum("pk"), latest=Max("changed_at"))
    return _knowledge(team_id, sent_to, state["ids"], state["latest"], house_style_of(team_id))


def _pairs(team_id: int, sent_to: str | None) -> QuerySet[VerifiedPair]:
    pairs = VerifiedPair.objects.filter(team_id=team_id)
    if sent_to is None:
        return pairs
    own = Q(letter__sends_to=sent_to, letter__private__isnull=False)
    return pairs.filter(own | Q(document__past_letter__sends_to=sent_to) | Q(document__table__sends_to=sent_to))


@lru_cache(maxsize=4)
def _knowledge(
    team_id: int, sent_to: str | None, ids: int | None, latest: datetime | None, house: knowledge.Knowledge
) -> knowledge.Knowledge:
    """The same instance while the pairs and the glossary stay the same, so that the engines keep their indexes."""
    pairs = _pairs(team_id, sent_to).filter(reusable=True, withdrawn=False)
    texts = pairs.values_list("source", "simple") if sent_to is None else _impersonal(pairs, team_id)
    return replace(house, pairs=[knowledge.VerifiedPair(*both) for both in texts])


def _impersonal(pairs: QuerySet[VerifiedPair], team_id: int) -> Iterator[tuple[str, str]]:
    """Away from its letter a bare name may not be known for one, so a pair with one is no example at all."""
    of_letter = dict(Letter.objects.filter(team_id=team_id, private__isnull=False).values_list("pk", "private"))
    of_past = dict(PastLetter.objects.filter(team_id=team_id).values_list("pk", "private"))
    for source, simple, letter, past in pairs.values_list("source", "simple", "letter", "document__past_letter"):
        if not any(datum in source or datum in simple for datum in of_letter.get(letter) or of_past.get(past) or ()):
            yield source, simple
