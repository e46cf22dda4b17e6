"""The site's pairs as records of a dataset."""

from simplify_engine.corpus.export import Record
from simplify_engine.corpus.pairs import one_line
from webapp.datasets.models import NO_DRAFT, Document, PairQuerySet
from webapp.datasets.tagging import gather_documents
from webapp.datasets.tags import anonymous


def records_of(pairs: PairQuerySet, *, anonymised: bool = True) -> list[Record]:
    """Letter by letter. Tag the pairs first: one without tags is left out of an anonymised export."""
    gather_documents()
    chosen = pairs.exportable().exclude(document=None).order_by("document_id", "pk")
    if anonymised:
        chosen = chosen.filter(stored_tags__isnull=False)
    corrections = dict(Document.objects.exclude(corrections={}).values_list("pk", "corrections"))
    columns = ("pk", "document", "source", "simple", "stored_tags", "origin", "engine", "edited", "in_bulk")
    records = []
    for pk, document, source, simple, tags, origin, engine, edited, in_bulk in chosen.values_list(*columns):
        texts = anonymous([source, simple], tags, corrections.get(document, {})) if anonymised else [source, simple]
        source, simple = map(one_line, texts)
        draft = "" if engine in NO_DRAFT else engine
        if source and simple:
            records.append(Record(pk, document, source, simple, origin, draft, bool(draft and edited), in_bulk))
    return records
