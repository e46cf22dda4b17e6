"""What the API adds to the library's time, and what a flood of calls does to an editor."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median, quantiles
from threading import Event

import requests

from simplify_engine.checks.findings import Pair
from simplify_engine.checks.suite import check_all
from simplify_engine.formats.blocks import File
from simplify_engine.pipeline import Simplifier
from webapp.accounts.models import User
from webapp.api.models import Token
from webapp.letters.models import Letter
from webapp.management.benchmarks import Table, counts
from webapp.proofs.pages import milliseconds
from webapp.proofs.site import Site, running_site

ROUNDS_BY_SIZE = {1: 41, 10: 21, 300: 5}
CALLERS, SAVES = 16, 40


class Caller:
    def __init__(self, site: Site, secret: str) -> None:
        self.site, self.session = site, requests.Session()
        self.session.trust_env = False
        self.session.headers["Authorization"] = f"Bearer {secret}"

    def post(self, path: str, **body: object) -> requests.Response:
        return self.session.post(f"{self.site.url}/api/v1/{path}", json={"team": self.site.team.pk, **body})

    def must(self, path: str, **body: object) -> None:
        self.post(path, **body).raise_for_status()


def through_the_api(sentences: Sequence[str], stack: bool) -> dict[str, Table]:
    with running_site(stack, workers=1) as site:
        user = User.objects.create(username="system")
        user.teams.add(site.team)
        secret = Token(user=user, created_by=user, name="proof").issue()
        beside = [row for size in ROUNDS_BY_SIZE for row in _beside_the_library(Caller(site, secret), sentences, size)]
        return {"Milliseconds": beside, **_flooded(site, secret, sentences)}


def _beside_the_library(caller: Caller, sentences: Sequence[str], size: int) -> Table:
    """Both get the same sentences in turn, and new ones each round."""

    def one_round(number: int) -> list[float]:
        texts = [sentences[(number * size + index) % len(sentences)] for index in range(size)]
        drafts: list[str] = []
        return [
            milliseconds(lambda: drafts.extend(Simplifier().simplify(texts))),
            milliseconds(partial(caller.must, "simplify", text="\n\n".join(texts))),
            milliseconds(partial(check_all, pairs := list(map(Pair, texts, drafts)))),
            milliseconds(partial(caller.must, "check", pairs=[{"source": p.source, "draft": p.draft} for p in pairs])),
        ]

    _warming, *rounds = map(one_round, range(ROUNDS_BY_SIZE[size] + 1))
    simplify, simplify_api, check, check_api = map(median, zip(*rounds, strict=True))
    return [
        {"call": name, "sentences": size, "library": library, "API": api, "ratio": api / library}
        for name, library, api in (("simplify", simplify, simplify_api), ("check", check, check_api))
    ]


def _flooded(site: Site, secret: str, sentences: Sequence[str]) -> dict[str, Table]:
    editor, stop, statuses = site.editor(), Event(), Counter[str]()
    editor.upload([File("letter.txt", "\n\n".join(sentences[:SAVES]).encode())])
    site.wait_for_drafts()
    rows = editor.open(Letter.objects.get().pk)

    def saves(name: str) -> dict[str, str | float]:
        times = [milliseconds(partial(editor.type, row, "dus")) for row in rows]
        return {"site": name, "median": median(times), "95th percentile": quantiles(times, n=20)[-1]}

    def flood(caller: Caller) -> None:
        while not stop.is_set():
            answer = caller.post("simplify", text="\n\n".join(sentences[:20]))
            statuses[f"calls answered with {answer.status_code}"] += 1
            stop.wait(int(answer.headers.get("Retry-After", 0)))

    idle = saves("idle")
    with ThreadPoolExecutor(CALLERS) as pool:
        flooding = pool.map(flood, [Caller(site, secret) for _ in range(CALLERS)])
        try:
            busy = saves(f"{CALLERS} callers")
        finally:
            stop.set()
        list(flooding)
    return {"An editor's save": [idle, busy], "Outcome": counts({"failed saves": len(editor.errors), **statuses})}
