"""One request to the server. The `openai` client retries time-outs, 408, 409, 429 and 5xx, and heeds Retry-After."""

from __future__ import annotations

import json
import os
from base64 import b64encode
from dataclasses import dataclass, replace
from types import ModuleType
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, unquote

from simplify_engine.engines.gpt.dialect import Dialect
from simplify_engine.engines.gpt.faults import Fault, fault_of
from simplify_engine.engines.gpt.prompt import Prompt
from simplify_engine.engines.gpt.settings import Settings, read_settings
from simplify_engine.errors import Unavailable

if TYPE_CHECKING:
    import httpx2
    from openai import OpenAI

_CONNECT_SECONDS = 5
_TEST_SECONDS = 20
_CHARS_PER_TOKEN = 3
"""For servers that do not count tokens, so that the monthly cap holds for them too."""

_dialects: dict[Settings, Dialect] = {}
"""What has worked, so that a process learns each server's dialect once."""


@dataclass(frozen=True)
class Answer:
    request: str
    text: str = ""
    fault: Fault | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    try_instead: Dialect | None = None


class Endpoint:
    """`ask` may be called from several threads."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._client = _client(settings)

    def close(self) -> None:
        self._client.close()

    def ask(self, prompt: Prompt, dialect: Dialect | None = None) -> Answer:
        import openai

        dialect = dialect or _dialects.get(self.settings, Dialect())
        request = dialect.body(prompt, self.settings)
        try:
            response = self._client.post("/chat/completions", cast_to=bytes, content=request.encode())
        except openai.APITimeoutError:
            return Answer(request, fault=Fault.TIMEOUT)
        except openai.APIConnectionError:
            return Answer(request, fault=Fault.UNREACHABLE)
        except openai.APIStatusError as error:
            fault, other = fault_of(error.status_code, error.response.text), dialect.after(error.response.text)
            is_worth_trying = fault is Fault.REJECTED and other.body(prompt, self.settings) != request
            return Answer(request, fault=fault, try_instead=other if is_worth_trying else None)
        try:
            answer = _read(request, json.loads(response))
        except (ValueError, LookupError, TypeError, AttributeError):
            return Answer(request, fault=Fault.NOT_A_MODEL)
        _dialects[self.settings] = dialect
        return answer


def connection_problem() -> str | None:
    """Why the model cannot be used, or None. It asks for one word, and sends nothing from any letter."""
    try:
        settings = read_settings()
    except Unavailable as error:
        return str(error)
    endpoint = Endpoint(replace(settings, max_tokens=16, retries=0, timeout=min(settings.timeout, _TEST_SECONDS)))
    try:
        prompt = Prompt("", "Zeg: ja")
        answer = endpoint.ask(prompt)
        while answer.try_instead:
            answer = endpoint.ask(prompt, answer.try_instead)
    finally:
        endpoint.close()
    return answer.fault.reason if answer.fault and answer.fault is not Fault.CUT_OFF else None


def _read(request: str, completion: Any) -> Answer:
    choice = (completion["choices"] or [{}])[0]
    message, usage = choice.get("message") or {}, completion.get("usage") or {}
    content = message.get("content") or ""
    text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
    # JSON can hold half a character or a NUL, which no database stores.
    text = text.encode(errors="replace").decode().replace("\0", "")
    fault: Fault | None
    if choice.get("finish_reason") == "content_filter" or message.get("refusal"):
        fault = Fault.FILTERED
    elif choice.get("finish_reason") == "length":
        fault = Fault.CUT_OFF
    else:
        fault = None if text.strip() else Fault.EMPTY
    prompt_tokens = int(usage.get("prompt_tokens") or len(request) // _CHARS_PER_TOKEN)
    return Answer(
        request, text, fault, prompt_tokens, int(usage.get("completion_tokens") or len(text) // _CHARS_PER_TOKEN)
    )


def _client(settings: Settings) -> OpenAI:
    import httpx2

    def only_our_headers(request: httpx2.Request) -> None:
        """The client adds headers from OPENAI_* variables, and has no switch to stop that."""
        request.headers = httpx2.Request(
            "POST", request.url, headers=_headers(settings), content=request.content
        ).headers

    url = settings.url
    client: OpenAI = _import_openai().OpenAI(
        api_key="set in only_our_headers",
        base_url=f"{url.scheme}://{settings.host}{url.path}",
        default_query=dict(parse_qsl(url.query)),
        max_retries=settings.retries,
        timeout=httpx2.Timeout(settings.timeout, connect=_CONNECT_SECONDS),
        http_client=httpx2.Client(
            # A redirect would send the text to a host that no admin chose, and so would a proxy for a local model.
            follow_redirects=False,
            trust_env=url.hostname not in ("localhost", "127.0.0.1", "::1"),
            event_hooks={"request": [only_our_headers]},
        ),
    )
    return client


def _headers(settings: Settings) -> dict[str, str]:
    headers = {"Accept": "application/json", "Content-Type": "application/json", "User-Agent": "Klaartaal"}
    if settings.api_key:
        headers["Authorization"] = f"Bearer {settings.api_key}"
        if "/openai/deployments/" in settings.url.path:
            headers["api-key"] = settings.api_key  # Azure's older addresses look for it here.
    elif settings.url.username:
        login = unquote(f"{settings.url.username}:{settings.url.password or ''}")
        headers["Authorization"] = f"Basic {b64encode(login.encode()).decode()}"
    return headers


def _import_openai() -> ModuleType:
    """On import it would set up logging for the whole process from OPENAI_LOG."""
    level = os.environ.pop("OPENAI_LOG", None)
    try:
        import openai
    finally:
        if level is not None:
            os.environ["OPENAI_LOG"] = level
    return openai
