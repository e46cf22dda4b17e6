"""Saving what an editor writes. The checks run first, outside the transaction, since they take far longer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from simplify_engine.checks.findings import Finding, Pair
from simplify_engine.checks.suite import check_all
from simplify_engine.ranking import ORIGINAL
from simplify_engine.text.parsing import shared_parses
from webapp.accounts.models import User
from webapp.glossary.knowledge import house_style_of
from webapp.review.models import Alignment, Approval, Candidate, Revision, Wording
from webapp.review.rows import Row
from webapp.review.stored import Scores, as_json


@dataclass(frozen=True)
class Edit:
    text: str
    author: User
    base: int | None
    """The revision that the editor had before her."""
    tab: str = ""
    origin: Wording | None = None
    """The candidate or revision that the text is, or was made from."""


class Stale(Exception):
    """Somebody else changed the sentence first. The refused text is kept in its history."""


def check(row: Row, text: str, neighbours: Sequence[Row], *, quick: bool) -> list[Finding]:
    around = tuple(Pair(neighbour.alignment.source, neighbour.text) for neighbour in neighbours)
    house = house_style_of(row.alignment.letter.team_id)
    return check_all([Pair(row.alignment.source, text, neighbours=around)], house, quick=quick)[0]


def revision_for(alignment: Alignment, edit: Edit) -> Revision:
    """Not yet saved. It has its origin's findings and scores, which hold as long as the text is its origin's."""
    origin = edit.origin or Candidate(text=alignment.source, engine=ORIGINAL)
    untouched = edit.text == origin.text
    return Revision(
        alignment=alignment,
        text=edit.text,
        author=edit.author,
        tab=edit.tab,
        engine=origin.engine,
        started_from=origin.started_from if isinstance(origin, Revision) else origin.text,
        undone=origin.undone if untouched and isinstance(origin, Revision) else [],
        stored_steps=origin.stored_steps if untouched else [],
        stored_findings=origin.stored_findings,
        stored_scores=origin.stored_scores,
    )


def save(row: Row, edit: Edit) -> set[int]:
    """Make the edit current. Returns the alignments that changed with it. Raises Stale."""
    alignment = row.alignment
    if alignment.revision and alignment.revision.text == edit.text and not alignment.retired:
        return set()
    same = next((candidate for candidate in row.candidates if candidate.text == edit.text), None)
    origin = edit.origin if edit.origin and edit.origin.text == edit.text else same or edit.origin or row.wording
    revision = revision_for(alignment, replace(edit, origin=origin))
    neighbours = row.neighbours()
    with shared_parses():
        revision.stored_findings = as_json(check(row, edit.text, neighbours, quick=True))
        revision.stored_scores = Scores.of([edit.text])[0].as_json()
    with alignment.letter.locked():
        now = Alignment.objects.select_related("revision").get(pk=alignment.pk)
        own = bool(edit.tab) and now.revision is not None and now.revision.tab == edit.tab
        revision.refused = now.retired or not (now.revision_id == edit.base or own)
        revision.save()
        if not revision.refused:
            Alignment.objects.filter(pk=alignment.pk).update(revision=revision)
            withdrawn = withdraw_approval(alignment)
            alignment.letter.changed(edit.author)
    if revision.refused:
        raise Stale
    alignment.revision, alignment.approval = revision, None
    # A fact that is missing here may have moved there, or the other way round.
    rechecked = [neighbour for neighbour in neighbours if _has_facts_findings(neighbour) and recheck(neighbour)]
    return {*withdrawn, *(neighbour.alignment.pk for neighbour in rechecked)}


def _has_facts_findings(row: Row) -> bool:
    return any(finding.check == "facts" for finding in row.findings)


def recheck(row: Row) -> bool:
    """Run every check, the slow ones too, on the current revision. Returns whether its findings changed."""
    revision = row.alignment.revision
    if revision is None:
        return False
    findings = check(row, revision.text, row.neighbours(), quick=False)
    if findings == revision.findings:
        return False
    Revision.objects.filter(pk=revision.pk).update(stored_findings=as_json(findings))
    return True


def withdraw_approval(alignment: Alignment) -> list[int]:
    """Also those of sentences that were approved together with it. Returns the alignments concerned."""
    own = Approval.objects.filter(alignment=alignment)
    approvals = own | Approval.objects.filter(together__in=own.values("together"))
    concerned = list(approvals.values_list("alignment_id", flat=True))
    Approval.objects.filter(alignment__in=concerned).delete()
    return concerned
