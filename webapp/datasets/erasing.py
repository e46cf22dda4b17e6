"""What is left of a letter in the datasets once it is deleted. All of it runs within `one_at_a_time`."""

from django.db.models import QuerySet
from django.utils import timezone

from webapp.datasets.models import Document, Export, PairQuerySet, Release, VerifiedPair
from webapp.datasets.tags import anonymous


def let_go(documents: QuerySet[Document], *, erase: bool) -> None:
    """Keep the pairs whose tags were reviewed, anonymised, unless they are to be erased too."""
    pairs = VerifiedPair.objects.filter(document__in=documents)
    keeping = [] if erase else list(documents_with(pairs.reviewed()))
    going = documents.exclude(pk__in=[document.pk for document in keeping])
    partly_going = documents_with(pairs.unreviewed() | pairs.filter(withdrawn=True))
    # An export may be from before the tags were reviewed, and so hold more than the pairs that stay.
    _mark(Export, documents)
    _mark(Release, going | partly_going)
    going.delete()
    for document in keeping:
        _detach(document)


def _mark(copy: type[Export | Release], documents: QuerySet[Document]) -> None:
    copy.objects.filter(documents__in=documents, holds_deleted=False).update(holds_deleted=True)


def _detach(document: Document) -> None:
    staying = list(document.pairs.reviewed())
    for pair in staying:
        pair.source, pair.simple = anonymous([pair.source, pair.simple], pair.stored_tags or [], document.corrections)
    VerifiedPair.objects.bulk_update(staying, ["source", "simple"], batch_size=200)
    document.pairs.filter(pk__in=[pair.pk for pair in staying]).update(
        kept=True, letter=None, approval=None, stored_tags=[[], []], changed_at=timezone.now()
    )
    document.pairs.filter(kept=False).delete()
    # The corrections name the very words that were hidden, and a table's Document ID may be a case number.
    Document.objects.filter(pk=document.pk).update(letter=None, past_letter=None, table=None, name="", corrections={})


def documents_with(pairs: PairQuerySet) -> QuerySet[Document]:
    return Document.objects.filter(pk__in=pairs.values("document"))


def erase_kept(pairs: PairQuerySet) -> int:
    """Returns how many went. The pairs of a letter that is still there go when that letter does."""
    kept = pairs.filter(kept=True)
    for copy in (Export, Release):
        _mark(copy, documents_with(kept))
    _count, by_model = kept.delete()
    Document.objects.filter(letter=None, past_letter=None, table=None, pairs=None).delete()
    return by_model.get(VerifiedPair._meta.label, 0)
