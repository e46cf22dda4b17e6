"""Approving sentences. Whatever the page showed, the checks run once more here."""

import hashlib
import uuid
from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass, replace

from simplify_engine.checks.additions import adds_details
from simplify_engine.checks.findings import Finding, Pair, Severity
from simplify_engine.checks.suite import check_all
from simplify_engine.text.parsing import shared_parses
from webapp.accounts.models import User
from webapp.datasets.models import VerifiedPair
from webapp.glossary.knowledge import house_style_of
from webapp.ids import ids_in
from webapp.letters.models import Letter
from webapp.review.editing import Edit, Stale, check, revision_for, withdraw_approval
from webapp.review.models import Alignment, Approval, Revision
from webapp.review.rows import Row, rows_of
from webapp.review.stored import as_json


@dataclass(frozen=True)
class Review:
    """A sentence, the neighbours with which it traded facts, and what the checks say of each."""

    findings: list[tuple[Row, list[Finding]]]

    @property
    def rows(self) -> list[Row]:
        return [row for row, _findings in self.findings]

    @property
    def has_errors(self) -> bool:
        return any(finding.severity is Severity.ERROR for _row, findings in self.findings for finding in findings)

    @property
    def needs_reason(self) -> bool:
        return self.has_errors or any(not row.text for row in self.rows)

    @property
    def needs_acknowledging(self) -> bool:
        return self.needs_reason or len(self.findings) > 1 or any(_grave(findings) for _row, findings in self.findings)

    @property
    def digits_unconfirmed(self) -> bool:
        return any(row.alignment.block.digits_unconfirmed for row in self.rows)

    @property
    def digest(self) -> str:
        """Names what the editor was shown, so that she acknowledges that and nothing else."""
        shown = [(row.alignment.pk, row.text, _grave(findings)) for row, findings in self.findings]
        return hashlib.sha256(repr(shown).encode()).hexdigest()


class Blocked(Exception):
    def __init__(self, review: Review) -> None:
        self.review = review


def _grave(findings: Sequence[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity is not Severity.ADVICE]


def review(row: Row) -> Review:
    found: dict[int, tuple[Row, list[Finding]]] = {}
    waiting = [row]
    with shared_parses():
        while waiting:
            row = waiting.pop()
            if row.alignment.pk in found:
                continue
            neighbours = row.neighbours()
            # The slow checks look for drift in free writing, which the rule-based engines cannot cause.
            revision = row.alignment.revision
            quick = not revision or (not revision.edited and revision.engine in ("rewrite", "lexical", "memory"))
            findings = check(row, row.text, neighbours, quick=quick)
            found[row.alignment.pk] = row, findings
            waiting += [neighbours[finding.neighbour] for finding in findings if finding.neighbour is not None]
    return Review(list(found.values()))


def approve(row: Row, user: User, *, seen: str = "", reason: str = "") -> list[Row]:
    """Returns the rows that were approved. Raises Blocked until the editor has answered the findings, or Stale."""
    if row.alignment.current_approval:
        return [row]
    result = review(row)
    for member, findings in result.findings:
        if (revision := member.alignment.revision) and findings != revision.findings:
            revision.findings, revision.stored_findings = findings, as_json(findings)
            Revision.objects.filter(pk=revision.pk).update(stored_findings=revision.stored_findings)
    unanswered = (result.needs_acknowledging and seen != result.digest) or (result.needs_reason and not reason)
    if unanswered or result.digits_unconfirmed:
        raise Blocked(result)
    personal = {row.alignment.pk} if _adds_details(row) else set()
    together = uuid.uuid4() if len(result.rows) > 1 else None
    with row.alignment.letter.locked():
        if len(_unchanged(result.rows)) < len(result.rows):
            raise Stale
        for member in result.rows:
            withdraw_approval(member.alignment)
        approvals = [
            Approval(
                alignment=member.alignment,
                author=user,
                stored_overridden=as_json(_grave(findings)),
                reason=reason if result.needs_reason else "",
                together=together,
            )
            for member, findings in result.findings
        ]
        _record(row.alignment.letter, result.rows, approvals, personal)
    return result.rows


def approve_all_clean(letter: Letter, user: User, seen: Collection[str]) -> int:
    """Approve each sentence that passes every check and is still as the editor saw it. Returns how many."""
    on_page = ids_in(version.partition(":")[0] for version in seen)
    rows = [
        replace(row, shown=shown)
        for row in rows_of(letter.alignments.to_review().filter(pk__in=on_page, approval=None))
        for shown in ([None] if row.alignment.revision else [candidate.pk for candidate in row.candidates])
    ]
    rows = [row for row in rows if row.version in seen and row.state == "open"]
    # The glossary may have changed since the drafts were checked.
    pairs = [Pair(row.alignment.source, row.text) for row in rows]
    rows = [
        row
        for row, found in zip(rows, check_all(pairs, house_style_of(letter.team_id), quick=True), strict=True)
        if not _grave(found)
    ]
    rows = [row for row in rows if not row.alignment.revision or not review(row).needs_acknowledging]
    personal = {row.alignment.pk for row in rows if _adds_details(row)}
    with letter.locked():
        approved = set(Approval.objects.filter(alignment__letter=letter).values_list("alignment_id", flat=True))
        rows = [row for row in _unchanged(rows) if row.alignment.pk not in approved]
        _record(letter, rows, [Approval(alignment=row.alignment, author=user, in_bulk=True) for row in rows], personal)
    return len(rows)


def _adds_details(row: Row) -> bool:
    revision = row.alignment.revision
    return bool(revision and revision.edited and adds_details(row.alignment.source, revision.started_from, row.text))


def _unchanged(rows: Sequence[Row]) -> list[Row]:
    """Those that nobody changed while they were being checked."""
    now = Alignment.objects.live().filter(pk__in=[row.alignment.pk for row in rows])
    current = set(now.values_list("pk", "revision_id"))
    return [row for row in rows if (row.alignment.pk, row.alignment.revision_id) in current]


def _record(letter: Letter, rows: Sequence[Row], approvals: Sequence[Approval], personal: Container[int]) -> None:
    # Approving a draft as it stands makes it a revision, which no redraft can replace.
    drafts = [(row, approval) for row, approval in zip(rows, approvals, strict=True) if not row.alignment.revision]
    revisions = Revision.objects.bulk_create(
        revision_for(row.alignment, Edit(row.text, approval.author, None, origin=row.wording))
        for row, approval in drafts
    )
    for revision in revisions:
        revision.alignment.revision = revision
    Alignment.objects.bulk_update([revision.alignment for revision in revisions], ["revision"], batch_size=200)
    Approval.objects.bulk_create(approvals)
    if approvals:
        letter.changed(approvals[0].author)
    VerifiedPair.objects.bulk_create(
        VerifiedPair(
            team_id=letter.team_id,
            letter=letter,
            approval=approval,
            source=alignment.source,
            simple=current.text,
            engine=current.engine,
            edited=current.edited,
            in_bulk=approval.in_bulk,
            reusable=approval.can_teach and alignment.pk not in personal,
        )
        for approval in approvals
        if (alignment := approval.alignment).block.is_prose and (current := alignment.revision)
    )
