"""What a fault could have left behind. Every count must be 0."""

from collections.abc import Sequence

from django.db import connection
from django.db.models import QuerySet

from webapp.jobs.models import Job, Task
from webapp.letters.models import PROSE, Block, Letter, Sentence
from webapp.proofs.editor import Editor
from webapp.proofs.site import Site
from webapp.review.models import Alignment, Approval, Candidate, Revision


def damage(site: Site, editors: Sequence[Editor]) -> dict[str, int]:
    saved = [save for editor in editors for save in editor.saved]
    approved = {pk for editor in editors for pk in editor.approved}
    kept = set(Revision.objects.filter(refused=False).values_list("alignment", "text"))
    current = set(Alignment.objects.exclude(revision=None).values_list("pk", "revision__text"))
    prose = Sentence.objects.filter(block__kind__in=PROSE)
    undrafted = prose.exclude(runs__task=Task.DRAFT) | prose.filter(candidates=None)
    unfinished = set(Letter.objects.filter(is_read=False).values_list("pk")) | set(
        undrafted.values_list("block__letter")
    )
    log = site.log()
    return {
        "letters unfinished": len(unfinished),
        "letters stopped": Job.objects.values("letter").distinct().count(),
        "acknowledged edits lost": len((set(saved) - kept) | (set(dict(saved).items()) - current)),
        "acknowledged approvals lost": len(approved - set(Approval.objects.values_list("alignment", flat=True))),
        "candidates doubled": _doubled(Candidate.objects.all(), "sentence", "task", "engine", "text"),
        "blocks doubled": _doubled(Block.objects.all(), "letter", "anchor"),
        "sentences in the log": sum(text in log for text in prose.values_list("text", flat=True) if len(text) > 20),
        "faults in the database file": _corruptions(),
    }


def _doubled(rows: QuerySet[Candidate] | QuerySet[Block], *alike: str) -> int:
    distinct: int = rows.order_by().values(*alike).distinct().count()
    return rows.count() - distinct


def _corruptions() -> int:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("PRAGMA integrity_check")
            return sum(line != "ok" for (line,) in cursor.fetchall())
        cursor.execute("CREATE EXTENSION IF NOT EXISTS amcheck")
        cursor.execute(
            "SELECT count(*) FROM pg_class, verify_heapam(oid) "
            "WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace"
        )
        return int(cursor.fetchone()[0])
