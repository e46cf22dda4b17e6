"""What was sent for one letter holds sentences of others, as examples. They go when their own letter does."""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import QuerySet

from simplify_engine import knowledge
from simplify_engine.engines.gpt.prompt import request_without_examples, without_examples
from webapp.datasets.models import VerifiedPair
from webapp.engines.models import Exchange
from webapp.retention.models import Quotation
from webapp.review.models import Candidate

BATCH = 200


class Lender(NamedTuple):
    pair: int
    letter: int | None
    document: int | None


def lenders_of(examples: Collection[knowledge.VerifiedPair], team_id: int) -> list[Lender | None]:
    """Where each example is stored, if it still is. Of letters with the very same pair, the latest counts."""
    pairs = VerifiedPair.objects.filter(team_id=team_id, kept=False, source__in=[each.source for each in examples])
    found = {
        (source, simple): Lender(pk, letter, None if letter else document)
        for source, simple, pk, letter, document in pairs.values_list("source", "simple", "pk", "letter", "document")
    }
    return [found.get((each.source, each.simple)) for each in examples]


def note_quotations(exchange: Exchange, lenders: Collection[Lender | None]) -> None:
    """Within `one_at_a_time`. An example's letter may have been deleted while the model was answering."""
    known = set(filter(None, lenders))
    still_there = VerifiedPair.objects.filter(pk__in=[lender.pair for lender in known], kept=False)
    if None in lenders or still_there.count() < len(known):
        _strip([exchange.pk])
        return
    Quotation.objects.bulk_create(
        Quotation(exchange=exchange, letter_id=letter, document_id=document)
        for letter, document in {(lender.letter, lender.document) for lender in known}
    )


def forget(quotations: QuerySet[Quotation]) -> None:
    """Takes all examples out of these requests: once masked, one cannot be told from another."""
    while exchanges := list(quotations.values_list("exchange", flat=True)[:BATCH]):
        _strip(exchanges)
        Quotation.objects.filter(exchange__in=exchanges).delete()


def forget_untraceable(team_id: int) -> None:
    """An example of unknown origin may be from any letter of its team. Its draft kept a copy of the prompt."""
    untraceable = Quotation.objects.filter(letter=None, document=None, exchange__letter__team_id=team_id)
    if not untraceable.exists():
        return
    drafts = Candidate.objects.filter(engine="gpt", sentence__block__letter__team_id=team_id)
    for pk, trace in drafts.values_list("pk", "trace"):
        Candidate.objects.filter(pk=pk).update(trace=[(label, without_examples(text)) for label, text in trace])
    forget(untraceable)


def _strip(exchanges: list[int]) -> None:
    for pk, request, reply in Exchange.objects.filter(pk__in=exchanges).values_list("pk", "request", "reply"):
        Exchange.objects.filter(pk=pk).update(request=request_without_examples(request), reply=without_examples(reply))
