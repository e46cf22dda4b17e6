"""Sending letters in, and listing them. The upload form decides whose a letter is and where it may go."""

import hashlib
from typing import Annotated

from django.db import IntegrityError, transaction
from django.http import HttpResponse
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _
from ninja import File, Form, Header, Query, Router, Status, UploadedFile
from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from simplify_engine.formats import blocks
from simplify_engine.formats.reading import check_name_and_size
from webapp.accounts.access import Request, full_url
from webapp.api.access import team_or_404
from webapp.api.document import header, refusal
from webapp.api.models import Submission
from webapp.api.operations.following import Letter, LetterInFull, described, in_full
from webapp.api.paging import onward
from webapp.api.problems import Refusal, refuse_unknown, wrong_fields
from webapp.api.shapes import WITHOUT_NUL, Body, Id, Label, Shape
from webapp.audit.models import Action, Part, Via
from webapp.audit.trail import record
from webapp.letters import models
from webapp.letters.forms import UploadForm
from webapp.letters.intake import take_in

router = Router()


class Details(Shape):
    team: Annotated[Id, Field(examples=[1])]
    """The team whose editors will see it."""
    reference: Label = ""
    """Your own, such as a case number, by which to find the letter again."""
    title: Label = ""
    """What editors see in their list. By default the file's name or the text's first line."""
    bulk: bool = False
    """True if nobody is waiting for it. It then queues behind the editors' own letters."""
    sends_to: Label = ""
    """The team's `may_send_to`, to let the text go to that language model too. By default it stays on this server."""
    domain: Label = ""
    """One of `domains`, to get drafts by way of English too."""


class TextLetter(Details, Body):
    text: Annotated[str, Field(min_length=1, pattern=WITHOUT_NUL, examples=["U dient binnen zes weken te betalen."])]
    """Plain text, up to 5 MB."""


Key = Annotated[
    str,
    Header(
        alias="Idempotency-Key",
        max_length=200,
        pattern=r"^[ -~]*$",
        description="A value of your own, such as a UUID. The same request with the same key makes no second letter.",
    ),
]
_LOCATION = {"Location": header("Where to follow the letter.")}
_ANSWERS = {200: LetterInFull, 201: LetterInFull}
_DOCUMENTED = {
    "responses": {
        200: {"description": "The letter that an earlier request with this key made.", "headers": _LOCATION},
        201: {"description": "The letter is stored. A worker will read and draft it.", "headers": _LOCATION},
        409: refusal("The key was used for another request."),
        422: refusal("This cannot be a letter, or it may not go where `sends_to` says."),
    }
}


@router.post("/letters", response=_ANSWERS, summary="Submit a file", openapi_extra=_DOCUMENTED)
def submit_file(
    request: Request, response: HttpResponse, details: Form[Details], file: File[UploadedFile], key: Key = ""
) -> Status[LetterInFull]:
    """One letter in Word, OpenDocument, PDF, HTML, Markdown or text. The file's name must have its suffix."""
    refuse_unknown([*request.POST, *request.FILES], [*Details.model_fields, "file"])
    if len(request.FILES.getlist("file")) > 1:
        raise wrong_fields(400, [("file", _("Send one file at a time."))])
    check_name_and_size(file.name or "", file.size or 0)  # Unlike the page this takes no ZIP: one call, one letter.
    return _submit(request, response, details, key, files=MultiValueDict({"uploads": [file]}))


@router.post("/letters/from-text", response=_ANSWERS, summary="Submit a text", openapi_extra=_DOCUMENTED)
def submit_text(request: Request, response: HttpResponse, letter: TextLetter, key: Key = "") -> Status[LetterInFull]:
    return _submit(request, response, letter, key)


def _submit(
    request: Request,
    response: HttpResponse,
    details: Details,
    key: str,
    files: MultiValueDict[str, UploadedFile] | None = None,
) -> Status[LetterInFull]:
    team_or_404(request, details.team)
    form = UploadForm(request.user, dict(details), files)
    if not form.is_valid():
        errors = form.errors.items()
        raise wrong_fields(422, [(name.replace("__all__", "text"), str(each)) for name, own in errors for each in own])
    [file] = form.letters()
    fingerprint = hashlib.sha256(f"{details.model_dump_json()}{file.name!r}".encode() + file.data).hexdigest()
    submission = Submission(user=request.user, reference=details.reference, key=key, fingerprint=fingerprint)
    try:
        status, letter = 201, _store(submission, file, form, details)
    except IntegrityError:
        # The database is the judge of which of two requests with one key was first.
        if not (earlier := Submission.objects.exclude(key="").filter(user=request.user, key=key).first()):
            raise
        if earlier.fingerprint != fingerprint:
            raise Refusal(409, _("This Idempotency-Key was used for another request.")) from None
        status, letter = 200, earlier.letter
        record(request.user, Action.VIEW, letter, Part.STATUS, via=Via.API)
    response["Location"] = full_url(request, "api:get_letter", str(letter.pk))
    return Status(status, in_full(request, letter))


@transaction.atomic
def _store(submission: Submission, file: blocks.File, form: UploadForm, details: Details) -> models.Letter:
    intake = take_in([file], form.cleaned_data["team"], submission.user, details.bulk, **form.details())
    if intake.refused:
        raise Refusal(422, intake.refused[0].reason)
    [letter] = intake.letters
    if title := details.title.strip():
        letter.title = title
        letter.save(update_fields=["title"])
    submission.letter = letter
    submission.save(force_insert=True)
    record(submission.user, Action.ADD, letter, via=Via.API)
    return letter


class Letters(Shape):
    results: list[Letter]
    next: str | None
    """The address of the next page."""


Absent = SkipJsonSchema[None]


class Wanted(Shape):
    team: Id | Absent = None
    status: models.Status | Absent = None
    reference: Label | Absent = None
    """Matched exactly."""
    before: Id | Absent = None
    """Only letters with a lower id. `next` sets it."""
    limit: Annotated[int, Field(ge=1, le=200)] = 50


@router.get("/letters", response=Letters, summary="List letters, newest first")
def list_letters(request: Request, wanted: Query[Wanted]) -> Letters:
    refuse_unknown(request.GET, Wanted.model_fields)
    conditions = {
        "team": wanted.team,
        "status": wanted.status,
        "submission__reference": wanted.reference,
        "pk__lt": wanted.before,
    }
    letters = models.Letter.objects.visible_to(request.user).select_related("team", "submission")
    found = letters.filter(**{name: value for name, value in conditions.items() if value is not None})
    page = list(found.prefetch_related("jobs")[: wanted.limit + 1])
    record(request.user, Action.VIEW, models.Letter, via=Via.API)
    shown = page[: wanted.limit]
    return Letters(
        results=described(request, shown), next=onward(request, before=shown[-1].pk) if page != shown else None
    )
