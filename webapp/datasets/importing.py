"""Importing a table of pairs. It is read whole or refused whole, and then checked batch by batch."""

import hashlib
from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from simplify_engine.checks.findings import Pair
from simplify_engine.corpus.pairs import Entry, read_entries
from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import File
from webapp.accounts.models import Team, User
from webapp.datasets.locking import one_at_a_time
from webapp.datasets.models import Origin, Table, VerifiedPair, WaitingRows
from webapp.datasets.reuse import reusable

BATCH = 100
ROWS_A_DOCUMENT = 50
"""Where a table names no documents. Rows that follow each other are likely to come from one letter."""


def take_in_table(file: File, team: Team, user: User, sends_to: str = "") -> Table:
    entries = read_entries(file)
    if not entries:
        raise BadInput(_("The table has a header, but no pairs below it."))
    rows = [_row(entry, index, entries) for index, entry in enumerate(entries)]
    details = {"file_name": file.name[-255:], "rows": len(rows), "created_by": user, "sends_to": sends_to}
    with transaction.atomic():
        digest = hashlib.sha256(repr(rows).encode()).hexdigest()
        table, is_new = Table.objects.get_or_create(team=team, digest=digest, defaults=details)
        if not is_new:
            raise BadInput(_("This team already has these pairs, from {name}.").format(name=table))
        WaitingRows.objects.bulk_create(
            WaitingRows(table=table, rows=rows[start : start + BATCH]) for start in range(0, len(rows), BATCH)
        )
    return table


def _row(entry: Entry, index: int, entries: Sequence[Entry]) -> tuple[str, str, str, str, bool]:
    first = index - index % ROWS_A_DOCUMENT
    document = entry.document or f"{first + 1}–{min(first + ROWS_A_DOCUMENT, len(entries))}"
    return document[:200], entry.pair.source, entry.pair.simple, entry.engine[:20], entry.edited


def import_next(table: Table) -> bool:
    """Check and store one batch. False if there is none."""
    batch = table.waiting.first()
    if batch is None:
        return False
    verdicts = reusable([Pair(source, simple) for _name, source, simple, *_draft in batch.rows])
    with one_at_a_time():
        # Nothing is deleted if another page has just stored this batch.
        if not table.waiting.filter(pk=batch.pk).delete()[0]:
            return True
        names = dict.fromkeys(row[0] for row in batch.rows)
        documents = {name: table.documents.get_or_create(name=name)[0] for name in names}
        VerifiedPair.objects.bulk_create(
            VerifiedPair(
                team_id=table.team_id,
                document=documents[name],
                origin=Origin.TABLE,
                source=source,
                simple=simple,
                engine=engine,
                edited=edited,
                in_bulk=False,
                reusable=verdict,
            )
            for (name, source, simple, engine, edited), verdict in zip(batch.rows, verdicts, strict=True)
        )
    return True
