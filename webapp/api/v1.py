"""Version 1: its operations, and how their failures become answers."""

from json import JSONDecodeError
from typing import Any

from django.core.exceptions import ObjectDoesNotExist, RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.operation import Operation

from simplify_engine.errors import BadInput, KlaartaalError
from webapp.api import VERSION
from webapp.api.access import Bearer
from webapp.api.operations import following, letters, results, teams, texts
from webapp.api.problems import Refusal, wrong_fields

DESCRIPTION = """\
Submit a letter, follow it while editors review it, and fetch the result. Or simplify, check or score a text at once.

Send a token as `Authorization: Bearer …`. It acts as its account, with the same rights as on the site. \
A draft is a suggestion, not for sending. Only `approved_text` and the ready-to-send copy are free of \
drafts that nobody approved."""


class Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__


api = Api(
    title="Klaartaal", version=VERSION, description=DESCRIPTION, openapi_url=None, docs_url=None, urls_namespace="api"
)
api.add_router("", teams.router, auth=Bearer("letters"), tags=["Teams"])
api.add_router("", letters.router, auth=Bearer("letters"), tags=["Letters"])
api.add_router("", following.router, auth=Bearer("letters"), tags=["Letters"])
api.add_router("", results.router, auth=Bearer("letters"), tags=["Results"])
api.add_router("", texts.router, auth=Bearer("texts"), tags=["Texts"])


def _refusal_for(error: Any) -> Refusal:
    match error:
        case Refusal():
            return error
        case AuthenticationError():
            return Refusal(401, _("Send a valid token, as Authorization: Bearer."), {"WWW-Authenticate": "Bearer"})
        case ValidationError():
            return wrong_fields(400, [(_field(each["loc"]), each["msg"]) for each in error.errors[:20]])
        case HttpError(__cause__=JSONDecodeError(lineno=line, colno=column)):
            detail = _("The body is not valid JSON: see line {line}, character {column}.")
            return Refusal(400, detail.format(line=line, column=column))
        case HttpError(__cause__=UnicodeDecodeError()):
            return Refusal(400, _("The body is not in UTF-8."))
        case HttpError():
            return Refusal(error.status_code)
        case KlaartaalError():
            return Refusal(422 if isinstance(error, BadInput) else 503, str(error))
        case RequestDataTooBig():
            return Refusal(413)
    return Refusal(404)


def _field(place: tuple[str | int, ...]) -> str:
    """Without the part of the request and the name of our argument, which ninja puts first."""
    return ".".join(map(str, place[2:] if place[0] == "body" else place[1:])) or "body"


def _refuse(request: HttpRequest, error: Any) -> HttpResponse:
    return _refusal_for(error).response()


# Any other goes on to Django, which logs it without its message. A row can be missing if its letter was just deleted.
for kind in (Refusal, HttpError, ValidationError, KlaartaalError, RequestDataTooBig, Http404, ObjectDoesNotExist):
    api.add_exception_handler(kind, _refuse)
