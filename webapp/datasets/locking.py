"""Keeping changes to the datasets apart. PostgreSQL runs transactions side by side; SQLite never does."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

from webapp.datasets.models import Document

_LOCK = 0x6B6C6172
"""Any number that no other advisory lock in the database has."""


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """The transaction in which to delete a letter, to link anything to one's document or pairs, or to change
    what many people share, such as a glossary.

    Such work is rare and short, so one lock serves the whole site. Take it before a letter's own. Editing never does.
    """
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
        yield


@contextmanager
def changing(document: Document) -> Iterator[Document]:
    """The document as it is now. Raises DoesNotExist if its letter has just been deleted, even if it was kept."""
    with one_at_a_time():
        owner = {"letter": document.letter_id, "past_letter": document.past_letter_id, "table": document.table_id}
        now = Document.objects.get(pk=document.pk, **owner)
        # An edit deletes pairs under the letter's lock.
        with now.letter.locked() if now.letter else nullcontext():
            yield now
