"""What each page means for the audit trail, by the name of its URL. A test fails for a URL that is not here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import Model

from webapp.accounts.models import Team, User
from webapp.audit.models import Action, Event, Part
from webapp.datasets.models import Document, PastLetter, Release, Table, VerifiedPair
from webapp.engines.models import LanguageModel
from webapp.glossary.access import SITE
from webapp.glossary.models import Entry
from webapp.letters.models import Block, Letter
from webapp.retention.models import Policy
from webapp.review.models import Alignment
from webapp.review.urls import ROW_VIEWS

Subject = Model | type[Model] | None
Finder = Callable[[Mapping[str, Any]], Subject]
"""From the URL's arguments. The subject needs only its number."""


@dataclass(frozen=True)
class Page:
    subject: Finder
    part: Part = Part.WHOLE
    get: Action | None = Action.VIEW
    """What it means that the page or its file was shown."""
    post: Action | None = None
    """What it means that its form was accepted."""


def _one(model: type[Model]) -> Finder:
    return lambda arguments: model(pk=arguments["pk"])


def _all(model: type[Model]) -> Finder:
    return lambda _arguments: model


def _letter_of(model: type[Alignment | Block]) -> Finder:
    return lambda arguments: Letter(
        pk=model.objects.filter(pk=arguments["pk"]).values_list("letter", flat=True).first()
    )


def _source_of_document(arguments: Mapping[str, Any]) -> Subject:
    """So that a letter's trail also shows who read its sentences among the tags."""
    document = Document.objects.filter(pk=arguments["pk"]).first() or Document(pk=arguments["pk"])
    owners = {Letter: document.letter_id, PastLetter: document.past_letter_id, Table: document.table_id}
    return next((model(pk=pk) for model, pk in owners.items() if pk), document)


def _glossary(arguments: Mapping[str, Any]) -> Subject:
    slug = arguments.get("slug", SITE)
    return None if slug == SITE else Team(pk=int(slug))


_letter, _past, _row = _one(Letter), _one(PastLetter), _letter_of(Alignment)

PAGES = {
    **dict.fromkeys(["inbox", "delete-letters"], Page(_all(Letter))),
    "dashboard": Page(_all(Letter), Part.FIGURES),
    **dict.fromkeys(["review", "progress", "summary", "downloads", "delete-letter"], Page(_letter)),
    "details": Page(_letter, Part.DETAILS, post=Action.CHANGE),
    "redraft": Page(_letter, Part.DRAFTS, post=Action.CHANGE),
    **dict.fromkeys(["original", "page-image"], Page(_letter, Part.ORIGINAL)),
    "accept-unread-pages": Page(_letter, Part.ORIGINAL, post=Action.APPROVE),
    "sent": Page(_letter, Part.SENT),
    **dict.fromkeys(["submit-letter", "send-back"], Page(_letter, Part.STATUS, post=Action.CHANGE)),
    "original-file": Page(_letter, Part.ORIGINAL, get=Action.EXPORT),
    "download": Page(_letter, Part.PLAIN, get=Action.EXPORT),
    "tracked": Page(_letter, Part.TRACKED, get=Action.EXPORT),
    "report": Page(_letter, Part.REPORT, get=Action.EXPORT),
    # Any button in a row may save what was typed, or may not. `Letter.changed` records it if so.
    **{f"row-{name}": Page(_row, post=Action.VIEW) for name in ROW_VIEWS},
    "row-approve": Page(_row, Part.TEXT, post=Action.APPROVE),
    "row-comment": Page(_row, Part.COMMENT, post=Action.ADD),
    "row-ask": Page(_row, Part.DRAFTS, post=Action.CHANGE),
    "approve-clean": Page(_letter, Part.TEXT, post=Action.APPROVE),
    "correct": Page(_letter_of(Block), Part.ORIGINAL, post=Action.CHANGE),
    "past-letters": Page(_all(PastLetter)),
    **dict.fromkeys(["past-letter", "delete-past-letter"], Page(_past)),
    **dict.fromkeys(["link-sentences", "unlink-sentences", "undo-link"], Page(_past, Part.TEXT, post=Action.CHANGE)),
    "verify-links": Page(_past, post=Action.APPROVE),
    "reopen-links": Page(_past, Part.STATUS, post=Action.CHANGE),
    "tables": Page(_all(Table)),
    **dict.fromkeys(["table", "delete-table"], Page(_one(Table))),
    "pairs": Page(_all(VerifiedPair)),
    "withdraw-pair": Page(_one(VerifiedPair), Part.STATUS, post=Action.CHANGE),
    "tags": Page(_all(VerifiedPair), Part.TAGS),
    **dict.fromkeys(
        ["document-tags", "show-words", "confirm-tags"], Page(_source_of_document, Part.TAGS, post=Action.CHANGE)
    ),
    "releases": Page(_all(Release)),
    "release": Page(_one(Release)),
    **dict.fromkeys(
        ["glossary", "add-entry", "set-sender", "import-glossary"], Page(_glossary, Part.GLOSSARY, post=Action.CHANGE)
    ),
    "export-glossary": Page(_glossary, Part.GLOSSARY, get=Action.EXPORT),
    "glossary-proposals": Page(_glossary, Part.PROPOSALS, post=Action.CHANGE),
    "change-entry": Page(_one(Entry), post=Action.CHANGE),
    "delete-entry": Page(_one(Entry), post=Action.DELETE),
    "users": Page(_all(User)),
    "status": Page(_all(LanguageModel), get=None, post=Action.CHANGE),
    "retention": Page(_all(Policy)),
    "trail": Page(_all(Event)),
}

RECORD_THEMSELVES = {
    *("upload", "bulk", "approve-letter", "unapprove-bulk"),
    *("export-pairs", "new-release", "download-release", "delete-release", "erase-pairs", "export-trail"),
    "copies",
    *("login", "signed-on", "logout", "first-admin", "connect"),
    *("change-password", "set-password", "password-link", "forgotten-password", "reset-password"),
    *("add-user", "edit-user", "add-team", "edit-team", "add-token", "revoke-token"),
}
"""Only the view knows the subject, or whether it worked. The API's operations do the same."""

EXEMPT = {
    *("healthz", "metrics", "try-connection", "language", "session", "sign-on"),
    *("choose-export", "tokens", "openapi", "api-reference"),
}
"""They show nothing of a letter, and change nothing that is stored."""
