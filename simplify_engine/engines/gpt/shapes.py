"""Which text in a reply is for which sentence. Many servers accept a schema and ignore it."""

import json
import re
from collections.abc import Iterator
from typing import Any

_THINKING = re.compile(r"\A.*</think>", re.DOTALL)
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_JSON_START = re.compile(r'(?:\[\s*)?\{\s*"|\[\s*"')
_NUMBERED_LINE = re.compile(r"(\d{1,3})[.):] +(.+)")
_ID = re.compile(r"(?:zin|sentence|id|s)?[ _]?(\d{1,3})", re.IGNORECASE)
_TEXT_KEYS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        "eenvoudig|simpl|simpel|herschr|rewrit|nieuw|b1",
        "^(?:tekst|text|output|result|resultaat|antwoord|answer|response|content|draft)$",
        "^(?:zin|sentence)$",
    )
]
"""Best first: beside its draft a model may repeat the source."""

_Item = tuple[int | None, str]
"""A text, with the number that the model gave it."""


def texts_in(reply: str, count: int) -> list[str | None]:
    """The text for each of the request's sentences, or None where the reply has none that is surely for it."""
    reply = _FENCE.sub("", _THINKING.sub("", reply)).strip()
    if _JSON_START.search(reply):
        items = _json_items(reply)
    else:
        items = [(None, reply)] if count == 1 else _numbered_lines(reply, count)
    if len(items) == count and (count == 1 or all(number is None for number, _text in items)):
        return [text for _number, text in items]
    found = [[text for number, text in items if number == wanted] for wanted in range(1, count + 1)]
    # A model that numbers in its own way may have put each text with the wrong sentence.
    if sum(map(len, found)) != len(items):
        return [None] * count
    return [texts[0] if len(texts) == 1 else None for texts in found]


def _numbered_lines(reply: str, count: int) -> list[_Item]:
    """Only if each sentence has one line and nothing follows: any other line may be part of a draft."""
    lines = [line.strip() for line in reply.splitlines() if line.strip()]
    matches = [_NUMBERED_LINE.fullmatch(line) for line in (lines[1:] if lines and lines[0].endswith(":") else lines)]
    items: list[_Item] = [(int(match[1]), match[2]) for match in matches if match]
    return items if len(items) == len(matches) == count else []


def _json_items(reply: str) -> list[_Item]:
    """Of an object for each sentence all count. Of whole answers only the last, as the others repeat the request."""
    try:
        values = list(_json_values(reply))
        is_one_for_each = all(isinstance(value, dict) and "id" in value for value in values)
        return _items(values if is_one_for_each else values[-1])
    except (ValueError, RecursionError):
        return []


def _json_values(reply: str) -> Iterator[Any]:
    end = 0
    while start := _JSON_START.search(reply, end):
        value, end = json.JSONDecoder(strict=False).raw_decode(reply, start.start())
        yield value


def _items(value: Any, number: int | None = None) -> list[_Item]:
    if isinstance(value, str):
        return [(number, value)]
    if isinstance(value, list):
        return [item for each in value for item in _items(each, number)]
    if not isinstance(value, dict):
        return []
    if "zinnen" in value:
        return _items(value["zinnen"])
    if all(map(_ID.fullmatch, value)):
        return [item for key, each in value.items() for item in _items(each, _number(key))]
    if key := next((key for pattern in _TEXT_KEYS for key in value if pattern.search(key)), None):
        return _items(value[key], _number(value["id"]) if "id" in value else number)
    lists = [each for each in value.values() if isinstance(each, list)]
    return _items(lists[0]) if len(lists) == 1 and not value.keys() & {"error", "errors"} else []


def _number(name: Any) -> int:
    """No sentence has the number 0."""
    match = _ID.fullmatch(str(name))
    return int(match[1]) if match else 0
