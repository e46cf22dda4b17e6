"""An editor, who makes the requests that the review page's scripts make."""

import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from threading import Event
from typing import Any

import requests
from django.conf import settings
from django.test import Client
from lxml import html

from simplify_engine.formats.blocks import File
from webapp.accounts.models import Team, User

ANSWERED = (200, 204, 302, 422)
"""422 asks her about a finding."""
_CSRF = "a" * 32


class _Stopped(Exception):
    pass


@dataclass
class Row:
    pk: int
    text: str
    state: str
    base: str


class Editor:
    def __init__(self, url: str, user: User, team: Team) -> None:
        self.url, self.team = url, team
        client = Client()
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        self.browser = requests.Session()
        self.browser.trust_env = False
        self.browser.cookies.update(
            {"sessionid": client.cookies[settings.SESSION_COOKIE_NAME].value, "csrftoken": _CSRF}
        )
        self.browser.headers["X-CSRFToken"] = _CSRF
        self.milliseconds: dict[str, list[float]] = defaultdict(list)
        self.told_to_stop = Event()
        self.errors: list[int] = []
        """The status of each request that failed, or 0 if no answer came."""
        self.saved: list[tuple[int, str]] = []
        self.approved: list[int] = []
        """What the site acknowledged."""

    def ask(self, kind: str, method: str, path: str, **more: Any) -> requests.Response | None:
        start = time.perf_counter()
        try:
            response = self.browser.request(method, self.url + path, timeout=600, allow_redirects=False, **more)
        except requests.RequestException:
            self.errors.append(0)
            return None
        self.milliseconds[kind].append(1000 * (time.perf_counter() - start))
        if response.status_code not in ANSWERED:
            self.errors.append(response.status_code)
        return response

    def wait(self, seconds: float) -> None:
        if self.told_to_stop.wait(seconds):
            raise _Stopped

    def insist(self, kind: str, method: str, path: str, **more: Any) -> requests.Response:
        """Like the page, which keeps trying."""
        while (response := self.ask(kind, method, path, **more)) is None or response.status_code >= 500:
            self.wait(0.3)
        return response

    def upload(self, files: Sequence[File]) -> int | None:
        """The letter's number, if there is one letter."""
        response = self.insist("upload", "POST", "/letters/new/", **self.upload_form(files))
        found = re.fullmatch(r"/letters/(\d+)/", response.headers["Location"])
        return int(found[1]) if found else None

    def upload_form(self, files: Sequence[File]) -> dict[str, Any]:
        return {"data": {"team": self.team.pk}, "files": [("uploads", (file.name, file.data)) for file in files]}

    def open(self, letter: int) -> list[Row]:
        page: Any = html.fromstring(self.insist("open", "GET", f"/letters/{letter}/").content)
        return [
            Row(
                int(form.get("id")[1:]), form.fields["text"], form.xpath(".//@data-state")[0], form.fields["base"] or ""
            )
            for form in page.xpath("//form[@data-url]")
        ]

    def row_form(self, row: Row, **more: str) -> dict[str, Any]:
        return {"data": {"text": row.text, "base": row.base, "tab": "proof", **more}, "headers": {"HX-Request": "true"}}

    def act(self, row: Row, action: str, **more: str) -> requests.Response:
        response = self.insist(action, "POST", f"/rows/{row.pk}/{action}/", **self.row_form(row, **more))
        if base := re.search(r'name="base" value="(\d+)"', response.text):
            row.base = base[1]
        return response

    def type(self, row: Row, words: str) -> None:
        row.text = f"{row.text.rstrip('.')} {words}."
        if self.act(row, "save").status_code == 200:
            self.saved.append((row.pk, row.text))

    def approve(self, row: Row) -> None:
        response = self.act(row, "approve")
        if asked := re.search(r'data-action="approve" value="(\w+)"', response.text):
            response = self.act(row, "approve", choice=asked[1], reason="Zo bedoeld.")
        if response.status_code == 200:
            self.approved.append(row.pk)


@contextmanager
def meanwhile(editors: Sequence[Editor], work: Callable[[Editor], None]) -> Iterator[list[Future[None]]]:
    """Each editor does the work in a thread of her own. Afterwards she stops at her next pause."""
    with ThreadPoolExecutor(len(editors)) as pool:
        working = [pool.submit(work, editor) for editor in editors]
        try:
            yield working
        finally:
            for editor in editors:
                editor.told_to_stop.set()
        for each in working:
            with suppress(_Stopped):
                each.result()
