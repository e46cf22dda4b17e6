"""What is left of a letter in the datasets once it is deleted."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from webapp.datasets.models import Document, PairQuerySet, PastLetter, Release, VerifiedPair
from webapp.datasets.tags import anonymous
from webapp.letters.models import Letter


def _document_of(letter: Letter | PastLetter) -> QuerySet[Document]:
    return Document.objects.filter(**{"letter" if isinstance(letter, Letter) else "past_letter": letter})


def releases_holding(letter: Letter | PastLetter) -> list[Release]:
    """Ask before the letter is detached or deleted: afterwards nothing links it to a release."""
    return list(Release.objects.filter(documents__in=_document_of(letter)))


@transaction.atomic
def detach_reviewed(letter: Letter | PastLetter) -> int:
    """Keep the pairs whose tags were reviewed, in their anonymised form only. Returns how many.

    Call it in the transaction that deletes the letter, which takes the other pairs with it.
    """
    document = _document_of(letter).select_for_update().first()
    pairs = list(document.pairs.reviewed()) if document else []
    if not document or not pairs:
        return 0
    for pair in pairs:
        pair.source, pair.simple = anonymous([pair.source, pair.simple], pair.stored_tags or [], document.corrections)
    VerifiedPair.objects.bulk_update(pairs, ["source", "simple"], batch_size=200)
    document.pairs.reviewed().update(
        kept=True, letter=None, approval=None, stored_tags=[[], []], changed_at=timezone.now()
    )
    document.pairs.filter(kept=False).delete()
    # The corrections name the very words that were hidden.
    Document.objects.filter(pk=document.pk).update(letter=None, past_letter=None, corrections={})
    return len(pairs)


def releases_with(pairs: PairQuerySet) -> list[Release]:
    """The releases with pairs from the same letters."""
    return list(Release.objects.filter(documents__in=pairs.values("document")).distinct())


@transaction.atomic
def erase_kept(pairs: PairQuerySet) -> int:
    """Returns how many went. The pairs of a letter that is still there go when that letter does."""
    count, _per_model = pairs.filter(kept=True).delete()
    Document.objects.filter(letter=None, past_letter=None, table=None, pairs=None).delete()
    return count
