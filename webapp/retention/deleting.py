"""The one way in which text is deleted. The caller has checked that the user may; the audit trail is told here."""

import itertools

from django.db import connection, transaction
from django.db.models import QuerySet

from webapp.accounts.models import User
from webapp.audit.models import Action, Via
from webapp.audit.trail import record
from webapp.datasets.erasing import erase_kept, let_go
from webapp.datasets.locking import one_at_a_time
from webapp.datasets.models import Document, PairQuerySet, PastLetter, Table, VerifiedPair
from webapp.letters.models import Letter
from webapp.pacing import paced
from webapp.retention.models import Quotation
from webapp.retention.quotations import forget, forget_untraceable

DOCUMENTS_AT_ONCE = 50


def delete_letter(letter: Letter | PastLetter, user: User | None, *, erase: bool = False, via: Via = Via.PAGE) -> None:
    """With `erase`, its reviewed pairs go too. Raises DoesNotExist if somebody else has just deleted it."""
    with one_at_a_time():
        # Stronger than `letter.locked`: nothing new can come to refer to it either.
        bare = type(letter).objects.select_for_update().only("pk").get(pk=letter.pk)
        record(user, Action.DELETE, letter, via=via)
        forget_untraceable(letter.team_id)
        if isinstance(letter, Letter):
            forget(Quotation.objects.filter(letter=letter))
            _let_go(Document.objects.filter(letter=letter), user, erase, via)
        else:
            _let_go(Document.objects.filter(past_letter=letter), user, erase, via)
        bare.delete()
        transaction.on_commit(empty_log)


def delete_table(table: Table, user: User | None, *, erase: bool, via: Via = Via.PAGE) -> bool:
    """In steps, since a table can hold a hundred thousand pairs. False if somebody else took the last one."""
    for _step in paced(itertools.count()):
        with one_at_a_time():
            forget_untraceable(table.team_id)
            some = list(table.documents.values_list("pk", flat=True)[:DOCUMENTS_AT_ONCE])
            _let_go(Document.objects.filter(pk__in=some), user, erase, via)
            if table.documents.exists():
                continue
            if deleted := bool(Table.objects.filter(pk=table.pk).delete()[0]):
                record(user, Action.DELETE, table, via=via)
                transaction.on_commit(empty_log)
            break
    return deleted


def erase_pairs(pairs: PairQuerySet, user: User) -> int:
    """Those that were kept from deleted letters. Returns how many went."""
    with one_at_a_time():
        if count := erase_kept(pairs):
            record(user, Action.DELETE, VerifiedPair, count=count)
        transaction.on_commit(empty_log)
    return count


def _let_go(documents: QuerySet[Document], user: User | None, erase: bool, via: Via) -> None:
    forget(Quotation.objects.filter(document__in=documents))
    if erase and (count := VerifiedPair.objects.filter(document__in=documents).reviewed().count()):
        record(user, Action.DELETE, VerifiedPair, via=via, count=count)
    let_go(documents, erase=erase)


def empty_log() -> None:
    """SQLite overwrites what it deletes, but its write-ahead log, if it has one, still holds the earlier pages."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    with connection.cursor() as cursor:
        [patience] = cursor.execute("PRAGMA busy_timeout").fetchone()
        # Writers wait while this waits for a long reader, such as a backup. The next `enforce` tries again.
        cursor.execute("PRAGMA busy_timeout = 250")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {patience}")
