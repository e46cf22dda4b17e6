"""Requests through the whole Django stack, on a throwaway database on disk. Times are medians, in milliseconds."""

import time
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial
from itertools import cycle, islice
from statistics import median

from django.db import connection
from django.test import Client
from django.utils import timezone

from simplify_engine.formats import blocks
from simplify_engine.pipeline import BATCH_SIZE, Simplifier
from webapp.accounts.models import Role, Team, User
from webapp.dashboard.counting import count
from webapp.dashboard.models import Tally
from webapp.dashboard.tallies import catch_up
from webapp.dashboard.totals import outdate
from webapp.jobs.models import Task
from webapp.letters.models import Block, Letter
from webapp.management.benchmarks import Table
from webapp.proofs.database import throwaway
from webapp.review.drafts import draft_sentences, keep_drafts, lay_out, undrafted
from webapp.review.rows import Row, body, rows_of

SHORT, LONG, LETTERS = 20, 2000, 10_000


def page_times(sentences: Sequence[str], stack: bool) -> dict[str, Table]:
    with throwaway(stack):
        user = User.objects.create(username="benchmark", role=Role.ADMIN)
        client = Client(SERVER_NAME="localhost")
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        team = Team.objects.create(name="benchmark")
        # The long letter has the short one's sentences in its middle, so that the same ones are timed.
        short, others = list(islice(cycle(sentences), SHORT)), list(islice(cycle(sentences[::-1]), LONG - SHORT))
        texts = (short, others[: LONG // 2] + short + others[LONG // 2 :])
        letters = [drafted(Letter.objects.create(team=team, created_by=user), each) for each in texts]
        return {"A letter": _letter_table(client, letters), f"{LETTERS} letters": _inbox_table(client, letters[0])}


def drafted(letter: Letter, texts: Sequence[str]) -> Letter:
    lay_out(
        letter, blocks.Document([blocks.Block(blocks.Kind.PARAGRAPH, text, str(n)) for n, text in enumerate(texts)])
    )
    while batch := list(undrafted(letter, Task.DRAFT).prefetch_related("block")[:BATCH_SIZE]):
        keep_drafts(Task.DRAFT, *draft_sentences(Simplifier(), batch))
    return letter


def _letter_table(client: Client, letters: Sequence[Letter]) -> Table:
    def act(row: Row, action: str, text: str) -> None:
        row.alignment.refresh_from_db(fields=["revision"])
        client.post(f"/rows/{row.alignment.pk}/{action}/", {"text": text, "base": row.alignment.revision_id or ""})

    short, long = (rows_of(body(letter.alignments.all())) for letter in letters)
    same = {row.alignment.source: row for row in long}
    pairs = [(row, same[row.alignment.source]) for row in short]
    work: dict[str, Sequence[Sequence[Callable[[], object]]]] = {
        "approve a sentence": [[partial(act, row, "approve", row.text) for row in pair] for pair in pairs],
        "save and check an edit": [[partial(act, row, "save", f"{row.text} Dus.") for row in pair] for pair in pairs],
    }
    for name, page in {"the letter's scores": "summary/", "open the letter": "", "download page": "download/"}.items():
        work[name] = [[partial(client.get, f"/letters/{letter.pk}/{page}") for letter in letters]] * 5
    table = []
    for name, rounds in work.items():
        few, many = map(median, zip(*([milliseconds(step) for step in steps] for steps in rounds), strict=True))
        table.append({"request": name, f"{SHORT} sentences": few, f"{LONG} sentences": many, "ratio": many / few})
    return table


def _inbox_table(client: Client, like: Letter) -> Table:
    letters = Letter.objects.bulk_create(
        Letter(team=like.team, created_by=like.created_by, title=str(number)) for number in range(LETTERS)
    )
    for position, text in enumerate(like.blocks.values_list("text", flat=True)):
        Block.objects.bulk_create(Block(letter=letter, position=position, text=text) for letter in letters)
    _spread_over_a_year(letters, like)
    pages = {
        "inbox": "/",
        "by due date": "/?due=first",
        "last page": "/?page=200",
        "search without a match": "/?q=qqqq",
        "dashboard": "/dashboard/",
    }
    return [
        {"request": name, "ms": median(milliseconds(partial(client.get, url)) for _ in range(5))}
        for name, url in pages.items()
    ]


def _spread_over_a_year(letters: Sequence[Letter], like: Letter) -> None:
    """Each with the tally of that letter, as if a worker had counted them."""
    counts = count([like.pk])[like.pk]
    Tally.objects.bulk_create(Tally(letter=letter, counts=counts) for letter in letters)
    for age in range(365):
        of_the_day = Letter.objects.filter(pk__in=[letter.pk for letter in letters[age::365]])
        of_the_day.update(created_at=timezone.now() - timedelta(age), changes_counted=1)
    outdate(Letter.objects.values_list("team", "created_at"))
    catch_up()
    connection.cursor().execute("ANALYZE")


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)
