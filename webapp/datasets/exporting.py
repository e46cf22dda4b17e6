"""The site's pairs as records of a dataset, and the account of each file that leaves with them."""

import hashlib
from collections.abc import Sequence
from io import BytesIO
from zipfile import ZipFile

from simplify_engine.corpus.export import Record
from simplify_engine.corpus.pairs import one_line
from simplify_engine.formats.blocks import File
from webapp.accounts.models import User
from webapp.audit.models import Action, Part, Via
from webapp.audit.trail import record
from webapp.datasets.locking import one_at_a_time
from webapp.datasets.models import NO_DRAFT, Document, Export, PairQuerySet, Release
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


def note_export(file: File, records: Sequence[Record], user: User | None, *, personal: bool) -> None:
    """Before the file is handed over. Without a user it is the command's."""
    digests, wanted = _digests(file), {each.document for each in records}
    with one_at_a_time():
        documents = wanted.intersection(Document.objects.values_list("pk", flat=True))
        export = Export.objects.create(
            digests=digests, personal=personal, created_by=user, holds_deleted=documents != wanted
        )
        export.documents.add(*documents)
        part, via = Part.PERSONAL if personal else Part.ANONYMISED, Via.PAGE if user else Via.COMMAND
        record(user, Action.EXPORT, export, part, via=via, count=len(records))


def note_download(file: File, release: Release, user: User) -> None:
    digests = _digests(file)
    with one_at_a_time():
        release.refresh_from_db()
        export = Export.objects.create(
            digests=digests,
            personal=False,
            release_name=release.name,
            created_by=user,
            holds_deleted=release.holds_deleted,
        )
        export.documents.add(*release.documents.values_list("pk", flat=True))
        record(user, Action.EXPORT, release, Part.ANONYMISED, count=release.pairs)


def _digests(file: File) -> list[str]:
    contents = [file.data]
    if file.name.endswith(".zip"):
        with ZipFile(BytesIO(file.data)) as archive:
            contents += map(archive.read, archive.namelist())
    return [hashlib.sha256(data).hexdigest() for data in contents]
