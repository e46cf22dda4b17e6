"""A stand-in for a language model on a loopback port, for the benchmark and the tests."""

import json
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self


@dataclass(frozen=True)
class Request:
    path: str
    headers: Mapping[str, str]
    """With names in lower case."""
    raw: str

    @property
    def body(self) -> Any:
        return json.loads(self.raw)

    @property
    def message(self) -> Any:
        """The JSON object with which the house prompt ends. Empty for any other prompt."""
        last_line = self.body["messages"][-1]["content"].rpartition("\n")[2]
        return json.loads(last_line) if last_line.startswith("{") else {}

    @property
    def sentences(self) -> list[str]:
        return [sentence["zin"] for sentence in self.message.get("zinnen", [])]


@dataclass(frozen=True)
class Reply:
    body: str
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)


def completion(content: object, finish_reason: str = "stop") -> Reply:
    choice = {"index": 0, "message": {"role": "assistant", "content": content}, "finish_reason": finish_reason}
    return Reply(json.dumps({"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 20}}))


def error(status: int, message: str = "", headers: Mapping[str, str] | None = None) -> Reply:
    """Unless the headers say otherwise, a client that retries need not wait."""
    return Reply(json.dumps({"error": {"message": message}}), status, headers or {"Retry-After": "0.001"})


def rewriting(rewrite: Callable[[str], str]) -> Callable[[Request], Reply]:
    """A model that keeps to the protocol, and does this to each sentence."""

    def respond(request: Request) -> Reply:
        texts = [{"id": number, "tekst": rewrite(text)} for number, text in enumerate(request.sentences, 1)]
        return completion(json.dumps({"zinnen": texts}))

    return respond


class MockModel(ThreadingHTTPServer):
    """Serves within a `with` block. By default it replaces one hard word."""

    request_queue_size = 128

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests: list[Request] = []
        self.respond = rewriting(lambda text: text.replace("reeds", "al"))

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: MockModel

    def do_POST(self) -> None:
        raw = self.rfile.read(int(self.headers["Content-Length"])).decode()
        request = Request(self.path, {name.lower(): value for name, value in self.headers.items()}, raw)
        self.server.requests.append(request)
        reply = self.server.respond(request)
        body = reply.body.encode()
        with suppress(ConnectionError):  # The client may have stopped waiting.
            self.send_response(reply.status)
            for name, value in {
                "Content-Type": "application/json",
                "Content-Length": len(body),
                **reply.headers,
            }.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass
