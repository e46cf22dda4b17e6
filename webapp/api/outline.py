"""An OpenAPI document as rows for a page. The usual viewers need scripts that our security policy forbids."""

import json
import re
from collections.abc import Iterator
from typing import Any

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from webapp.api.document import ANYWHERE, Json

_LIMITS = {"maximum": "at most {}", "maxLength": "at most {} characters", "maxItems": "at most {}"}


class Outline:
    def __init__(self, document: Json) -> None:
        self.info, self.server = document["info"], document["servers"][0]["url"]
        self._schemas = document["components"]["schemas"]
        self._linked: list[str] = []
        self.about = _prose(self.info)
        self.operations = [
            self._operation(method.upper(), path, operation)
            for path, methods in document["paths"].items()
            for method, operation in methods.items()
        ]
        self.errors = [(status, _prose({"description": text})) for status, text in ANYWHERE.items()]
        self.problem = self._type({"$ref": "Problem"})
        # The list grows as it is gone through, since one shape links to the next.
        self.shapes = [self._shape(name) for name in self._linked]

    def _shape(self, name: str) -> Json:
        return {"name": name, "about": _prose(self._schemas[name]), "fields": self._fields(self._schemas[name])}

    def _operation(self, method: str, path: str, operation: Json) -> Json:
        [(media_type, content)] = operation.get("requestBody", {"content": {"": {"schema": {}}}})["content"].items()
        body = self._resolved(content["schema"])
        parameters = [
            self._field(each["name"], each["schema"], each["required"], each["in"]) for each in operation["parameters"]
        ]
        return {
            **operation,
            "method": method,
            "path": path,
            "about": _prose(operation),
            "fields": parameters + self._fields(body, "JSON" if media_type == "application/json" else "form"),
            "answers": list(self._answers(operation["responses"])),
            "example": self._example(method, path, media_type, body),
        }

    def _answers(self, responses: Json) -> Iterator[Json]:
        for status, answer in responses.items():
            if answer["description"] != ANYWHERE.get(int(status)):
                yield {
                    "status": status,
                    "about": _prose(answer),
                    "types": [self._type(content["schema"]) for content in answer.get("content", {}).values()],
                    "headers": {name: _prose(own) for name, own in answer["headers"].items() if name != "API-Version"},
                }

    def _fields(self, shape: Json, place: str = "") -> list[Json]:
        needed = shape.get("required", []) if place else []
        return [self._field(name, own, name in needed, place) for name, own in shape.get("properties", {}).items()]

    def _field(self, name: str, schema: Json, required: bool, place: str) -> Json:
        notes = [text.format(schema[key]) for key, text in _LIMITS.items() if schema.get(key, 10**9) < 10**9]
        notes += [f"default {json.dumps(schema['default'])}"] if schema.get("default") not in (None, "", []) else []
        notes = [place] * bool(place) + ["required"] * required + notes
        return {"name": name, "type": self._type(schema), "notes": ", ".join(notes), "about": _prose(schema)}

    def _type(self, schema: Json) -> SafeString:
        match self._resolved(schema):
            case {"properties": _, "title": name}:
                self._linked += [name] * (name not in self._linked)
                return format_html('<a href="#{0}">{0}</a>', name)
            case {"enum": values}:
                return _prose({"description": ", ".join(f"`{value}`" for value in values)})
            case {"anyOf": choices} | {"allOf": [_] as choices}:
                return mark_safe(" or ".join(map(self._type, choices)))
            case {"prefixItems": items}:
                return mark_safe(f"[{', '.join(map(self._type, items))}]")
            case {"items": item}:
                return format_html("list of {}", self._type(item))
        return escape(schema.get("format", schema["type"]))

    def _resolved(self, schema: Json) -> Json:
        resolved: Json = self._schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
        return resolved

    def _example(self, method: str, path: str, media_type: str, body: Json) -> str:
        url = self.server + path.format(id=1, format="docx")
        lines = [f'curl {"-X DELETE " * (method == "DELETE")}-H "Authorization: Bearer $TOKEN" {url}']
        if media_type == "application/json":
            lines.append(f"--json '{json.dumps(self._sample(body), ensure_ascii=False)}'")
        elif media_type:
            lines.append(" ".join(f"-F {name}={value}" for name, value in self._sample(body).items()))
        elif "/files/" in path:
            lines.append("--fail --remote-name")
        return " \\\n  ".join(lines)

    def _sample(self, schema: Json) -> Any:
        match self._resolved(schema):
            case {"examples": [example]}:
                return example
            case {"items": item}:
                return [self._sample(item)]
            case {"properties": properties, "required": required}:
                return {name: self._sample(properties[name]) for name in required}
        return "@brief.docx"


def _prose(described: Json) -> SafeString:
    """Of Markdown, our descriptions use only backticks."""
    return mark_safe(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(described.get("description", ""))))
