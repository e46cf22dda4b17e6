"""Finding the personal data in pairs. It needs a parse, so it is done once, a letter at a time, and stored."""

from contextlib import suppress

from django.db.models import OuterRef, Q, Subquery

from simplify_engine.corpus.anonymise import TAGS
from simplify_engine.text.parsing import shared_parses
from simplify_engine.text.personal import find_personal
from webapp.datasets.locking import changing, one_at_a_time
from webapp.datasets.models import Document, PairQuerySet, VerifiedPair
from webapp.datasets.tags import key

BATCH = 400
"""Pairs. Only a very long letter has more."""
LABELS = list(dict.fromkeys(TAGS.values()))
LETTERS_AT_ONCE = 500
"""While their pairs are gathered, nobody can delete a letter."""


def gather_documents() -> None:
    """Give the pairs that were approved since the last time their document."""
    loose = VerifiedPair.objects.filter(document=None)
    if (letterless := loose.filter(letter=None)).exists():
        with one_at_a_time():
            letterless.update(document=Document.objects.create())
    letters = list(loose.order_by("letter_id").values_list("letter", flat=True).distinct())
    for start in range(0, len(letters), LETTERS_AT_ONCE):
        _gather(loose.filter(letter__in=letters[start : start + LETTERS_AT_ONCE]))


@one_at_a_time()
def _gather(loose: PairQuerySet) -> None:
    letters = loose.order_by("letter_id").values_list("letter", flat=True).distinct()
    Document.objects.bulk_create((Document(letter_id=letter) for letter in letters), ignore_conflicts=True)
    # A pair that is locked is being deleted by an edit, which may be waiting for one that is locked here.
    free = VerifiedPair.objects.filter(pk__in=loose.select_for_update(skip_locked=True).values("pk"))
    free.update(document=Subquery(Document.objects.filter(letter=OuterRef("letter")).values("pk")))


def tag_next(pairs: PairQuerySet) -> bool:
    """Tag one document that has some of these pairs. False if all are tagged."""
    waiting = pairs.untagged().first()
    if waiting is None:
        return False
    gather_documents()
    if document := Document.objects.filter(pairs=waiting).select_related("letter", "past_letter").first():
        with suppress(Document.DoesNotExist):  # Its letter was deleted while it was parsed.
            _tag(document)
    return True


def _tag(document: Document) -> None:
    # Pairs that have tags go along, since a name that one sentence gives away is a name in all. They lose none.
    in_turn = document.pairs.exportable().alias(tagged=Q(stored_tags__isnull=False)).order_by("tagged", "pk")
    pairs = list(in_turn[:BATCH])
    with shared_parses():
        texts = [text for pair in pairs for text in (pair.source, pair.simple)]
        found = find_personal(texts, private=_private(document))
    for pair, *sides in zip(pairs, found[::2], found[1::2], strict=True):
        pair.stored_tags = [
            sorted({*map(tuple, earlier), *((*each.span, TAGS[each.kind]) for each in side)})
            for earlier, side in zip(pair.stored_tags or [[], []], sides, strict=True)
        ]
    with changing(document):
        VerifiedPair.objects.filter(tags_reviewed_by=None).bulk_update(pairs, ["stored_tags"])


def _private(document: Document) -> list[str]:
    if document.letter:
        return document.letter.private_details()
    return list(document.past_letter.private) if document.past_letter else []


def correct(document: Document, words: str, label: str | None) -> None:
    """Give the words a tag throughout the document, or with "" none. None takes an earlier correction back."""
    with changing(document) as locked:
        others = {earlier: tag for earlier, tag in locked.corrections.items() if key(earlier) != key(words)}
        locked.corrections = others if label is None else others | {words: label}
        locked.save(update_fields=["corrections"])
