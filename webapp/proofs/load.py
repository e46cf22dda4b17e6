"""Many editors at work during a bulk upload, beside one editor on an idle site."""

import time
from collections.abc import Sequence
from itertools import islice
from random import Random
from statistics import median, quantiles

from django.db import connection

from webapp.datasets.models import Origin, VerifiedPair
from webapp.letters.models import Letter
from webapp.management.benchmarks import Table, counts, made_up
from webapp.proofs.damage import damage
from webapp.proofs.editor import Editor, meanwhile
from webapp.proofs.letters import word_letters
from webapp.proofs.site import Site, running_site

SECONDS_PER_SENTENCE = 15
"""A letter of 40 sentences in ten minutes."""
IDLE_LETTERS = 7
BULK_LENGTH = 20
WORDS = ("dus", "ook nog", "zo is het", "voor u", "bij de gemeente", "zoals u weet")


def under_load(sentences: Sequence[str], stack: bool, editors: int, letters: int, pairs: int) -> dict[str, Table]:
    files = word_letters(sentences)
    with running_site(stack, workers=1) as site:
        _learn(site, made_up.pairs(sentences, pairs))
        uploader = site.editor()
        uploader.upload(list(islice(files, editors + IDLE_LETTERS)))
        site.wait_for_drafts()
        own = list(Letter.objects.values_list("pk", flat=True))
        bulk = list(islice(word_letters(sentences, BULK_LENGTH, seed=1), letters))

        first, alone = site.editor(), site.editor()
        _review(first, own[:1], 0.05)  # Whatever is loaded on first use is not counted.
        _review(alone, own[1:IDLE_LETTERS], 0.05)
        letter_of = {site.editor(): letter for letter in own[IDLE_LETTERS:]}
        crowd = list(letter_of)
        with meanwhile(crowd, lambda each: _review(each, [letter_of[each]], SECONDS_PER_SENTENCE)):
            start = time.perf_counter()
            uploader.ask("upload", "POST", "/letters/new/", **uploader.upload_form(bulk))
            site.wait_for_drafts()
            seconds = time.perf_counter() - start

        everyone = [uploader, first, alone, *crowd]
        outcome = {
            "errors": sum(len(editor.errors) for editor in everyone),
            "seconds to take in the upload": round(uploader.milliseconds["upload"][-1] / 1000),
            "seconds to draft it": round(seconds),
        } | damage(site, everyone)
        return {
            "Milliseconds": [_compared(kind, alone, crowd) for kind in alone.milliseconds],
            "Outcome": counts(outcome),
        }


def _learn(site: Site, pairs: Sequence[tuple[str, str]]) -> None:
    kind = {"origin": Origin.TABLE, "edited": True, "in_bulk": False, "reusable": True}
    rows = (VerifiedPair(team=site.team, source=source, simple=simple, **kind) for source, simple in pairs)
    VerifiedPair.objects.bulk_create(rows, batch_size=1000)
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")  # As it would long have done by itself.


def _review(editor: Editor, letters: Sequence[int], seconds_per_sentence: float) -> None:
    """She approves every sentence, and first edits half of them, in two bursts of typing."""
    random, second = Random(letters[0]), seconds_per_sentence / SECONDS_PER_SENTENCE

    def refresh_scores() -> None:
        editor.wait(0.4 * second)
        editor.insist("scores", "GET", f"/letters/{letter}/summary/", headers={"HX-Request": "true"})

    editor.wait(random.uniform(0, 15) * second)
    for letter in letters:
        for row in editor.open(letter):
            for _burst in range(random.choice((0, 2))):
                editor.wait(random.uniform(0, 9) * second)
                editor.type(row, random.choice(WORDS))
                refresh_scores()
                editor.wait(0.8 * second)
                editor.act(row, "recheck")
            editor.wait(random.uniform(0, 18) * second)
            editor.approve(row)
            refresh_scores()


def _compared(kind: str, alone: Editor, crowd: Sequence[Editor]) -> dict[str, str | float]:
    idle, busy = alone.milliseconds[kind], [each for editor in crowd for each in editor.milliseconds[kind]]
    if min(len(idle), len(busy)) < 2:
        return {"request": kind}
    idle_95, busy_95 = (quantiles(times, n=20, method="inclusive")[-1] for times in (idle, busy))
    return {
        "request": kind,
        "idle median": median(idle),
        "idle p95": idle_95,
        "requests under load": len(busy),
        "median": median(busy),
        "p95": busy_95,
        "p95 ratio": busy_95 / idle_95,
    }
