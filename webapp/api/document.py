"""The OpenAPI document: ninja's, with the errors and headers that it cannot know of."""

from typing import Any

from ninja import NinjaAPI
from pydantic import BaseModel

from webapp.api.problems import MEDIA_TYPE
from webapp.api.shapes import Problem

Json = dict[str, Any]

ANYWHERE = {
    400: "The request does not fit this document.",
    401: "The token is missing, wrong, expired or revoked, or its account is switched off.",
    403: "The account has no right to this.",
    404: "The letter or team does not exist, or the account may not see it.",
    413: "The request is too large.",
    429: "Too many calls. Try again after `Retry-After` seconds.",
    500: "A fault on the server.",
    503: "The database or a model is not available. Try again later.",
    507: "The server's disk is full. Nothing was saved.",
}
_SCHEMAS = "#/components/schemas/{model}"


def header(description: str, kind: str = "string") -> Json:
    return {"description": description, "required": True, "schema": {"type": kind}}


def refusal(description: str) -> Json:
    return {"description": description, "content": {MEDIA_TYPE: {"schema": {"$ref": _SCHEMAS.format(model="Problem")}}}}


def document_of(api: NinjaAPI, server: str) -> Json:
    document: Json = api.get_openapi_schema(path_prefix="") | {"servers": [{"url": server}]}
    document["components"]["schemas"] |= _schemas(Problem)
    errors = {status: refusal(description) for status, description in ANYWHERE.items()}
    errors[429]["headers"] = {"Retry-After": header("Seconds to wait.", "integer")}
    version = {"API-Version": header("The API's full version.")}
    for operations in document["paths"].values():
        for operation in operations.values():
            if form := operation.get("requestBody", {}).get("content", {}).get("multipart/form-data"):
                form["schema"]["additionalProperties"] = False
            operation["responses"] = {
                str(status): answer | {"headers": answer.get("headers", {}) | version}
                for status, answer in sorted((errors | operation["responses"]).items())
            }
    return document


def _schemas(shape: type[BaseModel]) -> Json:
    schema = shape.model_json_schema(ref_template=_SCHEMAS)
    parts: Json = schema.pop("$defs")
    return {shape.__name__: schema} | parts
