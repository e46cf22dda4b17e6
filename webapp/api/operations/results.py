"""What has become of a letter: its sentences, and the files of the download page."""

from datetime import datetime
from typing import Annotated, Literal, cast

from django.core.paginator import Paginator
from django.http import FileResponse
from django.utils.translation import gettext as _
from ninja import Query, Router
from pydantic import BeforeValidator, Field

from simplify_engine.formats.blocks import File, Kind
from webapp.accounts.access import Request
from webapp.api.document import Json, header, refusal
from webapp.api.limits import slow_call
from webapp.api.operations.following import holds_on
from webapp.api.paging import onward
from webapp.api.problems import Refusal
from webapp.api.shapes import Finding, Id, Shape
from webapp.audit.models import Action, Part, Via
from webapp.audit.trail import record
from webapp.letters.access import letter_or_404
from webapp.letters.models import Letter, Status
from webapp.responses import attachment
from webapp.review.copies import HeldBack, copy_of, report_on
from webapp.review.outgoing import Outgoing
from webapp.review.rows import Row, body, rows_of

router = Router()

SENTENCES_PER_PAGE = 500
State = Literal["pending", "open", "attention", "approved", "fixed"]


class Approval(Shape):
    author: Annotated[str, BeforeValidator(str)]
    created_at: datetime
    in_bulk: bool
    """Approved together with all other sentences that had no findings."""
    overridden: list[Finding]
    """The errors and warnings in spite of which it was given."""
    reason: str


class Sentence(Shape):
    """A row of the review page. An editor can merge, add and drop sentences, so a text may hold several or none."""

    id: int
    block: int
    """The same for the sentences of one paragraph."""
    kind: Kind
    source: str
    state: State
    """`pending`: not drafted yet. `attention`: it has findings or was added or dropped. `fixed`: needs no approval."""
    first_draft: str | None
    """The engines' best suggestion. Null while it is pending, and for merged, added and fixed sentences."""
    draft: str
    """What the review page shows now: the first draft or an editor's text. Not for sending."""
    findings: list[Finding]
    """On `draft`."""
    problems: list[str]
    """Why an engine gave no draft."""
    approved_text: str | None
    """Null until an editor approves the sentence, and again after any change."""
    approval: Approval | None


class Sentences(Shape):
    status: Status
    """Of the whole letter."""
    count: int
    results: list[Sentence]
    next: str | None
    """The address of the next page."""


class Page(Shape):
    page: Annotated[int, Field(ge=1)] = 1


_NOT_READ = refusal("The letter has not been read.")


@router.get(
    "/letters/{int:id}/sentences",
    response=Sentences,
    summary="Fetch a letter's sentences",
    openapi_extra={"responses": {409: _NOT_READ}},
)
def list_sentences(request: Request, id: Id, wanted: Query[Page]) -> Sentences:
    """With their drafts, findings and approval, in the letter's order, 500 to a page."""
    letter = _read_letter(request, id)
    pages = Paginator(body(letter.alignments.all()).values_list("pk", flat=True), SENTENCES_PER_PAGE)
    shown = list(pages.page(wanted.page)) if wanted.page <= pages.num_pages else []
    record(request.user, Action.VIEW, letter, via=Via.API)
    return Sentences(
        status=Status(letter.status),
        count=pages.count,
        results=[_sentence(row) for row in rows_of(letter.alignments.filter(pk__in=shown).in_order())],
        next=onward(request, page=wanted.page + 1) if wanted.page < pages.num_pages else None,
    )


def _sentence(row: Row) -> Sentence:
    alignment, approval = row.alignment, row.alignment.current_approval
    return Sentence(
        id=alignment.pk,
        block=alignment.block_id,
        kind=Kind(alignment.block.kind),
        source=alignment.source,
        state=cast(State, row.state),
        first_draft=row.candidates[0].text if row.candidates else None,
        draft=row.text,
        findings=Finding.all_of(row.findings),
        problems=[run.problem for run in row.runs if run.problem],
        approved_text=alignment.final_text if approval else None,
        approval=Approval.model_validate(approval) if approval else None,
    )


_APPROVAL_HEADERS = {
    "Letter-Status": header("`draft`, `review` or `approved`."),
    "Unapproved-Sentences": header("How many sentences are still as they were in the original.", "integer"),
}


def _a_file(headers: Json, refusals: dict[int, Json]) -> Json:
    content = {"*/*": {"schema": {"type": "string", "format": "binary"}}}
    return {"responses": {200: {"description": "The file.", "content": content, "headers": headers}, **refusals}}


_UNWRITABLE = refusal("The letter cannot be written in this format. Ask for another.")


@router.get(
    "/letters/{int:id}/files/letter.{format}",
    summary="Fetch the ready-to-send copy",
    openapi_extra=_a_file(_APPROVAL_HEADERS, {409: refusal("It is held back. `holds` says why."), 422: _UNWRITABLE}),
)
def get_copy(request: Request, id: Id, format: Literal["docx", "odt", "html", "txt", "md"]) -> FileResponse:
    """Only approved sentences are replaced. A Word or OpenDocument letter keeps its layout in its own format."""
    outgoing = Outgoing(_read_letter(request, id))
    try:
        with slow_call(request.user):
            return _exported(request, outgoing, copy_of(outgoing, format), Part.PLAIN)
    except HeldBack:
        detail = _("This letter is not ready to send. Its download page says why.")
        raise Refusal(409, detail, holds=holds_on(outgoing)) from None


@router.get(
    "/letters/{int:id}/files/changes.{format}",
    summary="Fetch the copy with tracked changes",
    openapi_extra=_a_file(_APPROVAL_HEADERS, {409: _NOT_READ, 422: _UNWRITABLE}),
)
def get_changes(request: Request, id: Id, format: Literal["docx", "odt"]) -> FileResponse:
    """For the letter's owner, not for the citizen. It is never held back."""
    outgoing = Outgoing(_read_letter(request, id))
    with slow_call(request.user):
        return _exported(request, outgoing, copy_of(outgoing, format, tracked=True), Part.TRACKED)


@router.get(
    "/letters/{int:id}/files/report.html",
    summary="Fetch the report",
    openapi_extra=_a_file(_APPROVAL_HEADERS, {409: _NOT_READ}),
)
def get_report(request: Request, id: Id) -> FileResponse:
    """For a legal reviewer: old and new side by side, with the findings and the reasons given."""
    outgoing = Outgoing(_read_letter(request, id))
    with slow_call(request.user):
        return _exported(request, outgoing, report_on(outgoing), Part.REPORT)


@router.get("/letters/{int:id}/files/original", summary="Fetch the file as it came in", openapi_extra=_a_file({}, {}))
def get_original(request: Request, id: Id) -> FileResponse:
    letter = letter_or_404(request, id)
    file = letter.file()
    record(request.user, Action.EXPORT, letter, Part.ORIGINAL, via=Via.API)
    return attachment(file.name, file.data)


def _read_letter(request: Request, pk: int) -> Letter:
    letter = letter_or_404(request, pk)
    if not letter.is_read:
        raise Refusal(409, " ".join(letter.problems) or _("This letter has not been read yet."), holds=["not_read"])
    return letter


def _exported(request: Request, outgoing: Outgoing, file: File, part: Part) -> FileResponse:
    """The headers say what the download page says beside its buttons."""
    record(request.user, Action.EXPORT, outgoing.letter, part, via=Via.API)
    response = attachment(file.name, file.data)
    response["Letter-Status"], response["Unapproved-Sentences"] = outgoing.letter.status, outgoing.unapproved
    return response
