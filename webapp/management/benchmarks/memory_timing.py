"""A team with many pairs beside a team with none. All times are this process's CPU time."""

import gc
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from random import Random
from statistics import mean, median

from django.db import connection

from simplify_engine.engines.base import Sentence
from simplify_engine.engines.gpt.examples import most_similar
from simplify_engine.pipeline import Simplifier, warm_up
from webapp.accounts.models import Team, User
from webapp.datasets import models
from webapp.datasets.knowledge import knowledge_of, warm_up_knowledge
from webapp.management.benchmarks import Table, made_up
from webapp.proofs.database import throwaway

BATCH, ROUNDS, APPROVALS = 48, 30, 5
WARMING = 10
"""Rounds that are not counted. They load the masked language model and parse the commonest habits' examples."""
HOST = "model.example"


def benchmark(sentences: Sequence[str], count: int, stack: bool) -> dict[str, Table]:
    # No pair is made from a sentence that is drafted: a draft from memory is work that the other team does not get.
    texts = made_up.pairs(sentences[::2], count + ROUNDS * APPROVALS)
    warm_up()
    with throwaway(stack):
        empty, full = Team.objects.create(name="empty"), Team.objects.create(name="full")
        user = User.objects.create(username="benchmark")
        table = models.Table.objects.create(team=full, rows=count, created_by=user, sends_to=HOST)
        approve = partial(_approve, full, models.Document.objects.create(table=table))
        approve(texts[:count])
        if connection.vendor == "postgresql":
            connection.cursor().execute("ANALYZE")  # As it does by itself within a minute.
        edit = partial(_edit, approve, iter(texts[count:]), count, Random(0))
        title = f"{count} pairs on {connection.display_name}"
        return {
            f"Cold start, {title}": _cold_start(full, sentences[0]),
            f"A batch of {BATCH} sentences": _batches(empty, full, cycle(sentences[1::2] or sentences), edit),
        }


def _approve(team: Team, document: models.Document, texts: Iterable[tuple[str, str]]) -> None:
    same = {"team": team, "document": document, "edited": True, "in_bulk": False, "reusable": True}
    pairs = (models.VerifiedPair(source=source, simple=simple, **same) for source, simple in texts)
    models.VerifiedPair.objects.bulk_create(pairs, batch_size=2000)


def _edit(approve: Callable[..., None], texts: Iterator[tuple[str, str]], count: int, random: Random) -> None:
    approve(islice(texts, APPROVALS))
    models.VerifiedPair.objects.filter(pk=random.randint(1, count)).update(withdrawn=True)
    models.VerifiedPair.objects.filter(pk=random.randint(count * 9 // 10, count)).delete()


def _cold_start(team: Team, text: str) -> Table:
    steps: list[tuple[str, Callable[[], object], str | None]] = [
        ("read the pairs", partial(knowledge_of, team.pk), None),
        ("index them for memory and learning", warm_up_knowledge, None),
        ("read and index a copy for the language model", partial(_examples, team, [text]), HOST),
    ]
    return [
        {"step": name, "CPU seconds": _milliseconds(step) / 1000, "MB": _megabytes(knowledge_of(team.pk, host).pairs)}
        for name, step, host in steps
    ]


def _megabytes(root: object) -> int:
    """Of all the data that it holds."""
    sizes, waiting = dict[int, int](), [root]
    while waiting:
        if id(each := waiting.pop()) not in sizes and not callable(each):
            sizes[id(each)] = sys.getsizeof(each)
            waiting += gc.get_referents(each)
    return sum(sizes.values()) // 10**6


def _examples(team: Team, texts: Sequence[str]) -> None:
    most_similar(knowledge_of(team.pk, HOST), texts, 6)


def _batches(empty: Team, full: Team, sentences: Iterator[str], edit: Callable[[], None]) -> Table:
    times: dict[tuple[str, Team], list[float]] = {}
    for round_ in range(ROUNDS):
        batch = list(islice(sentences, BATCH))
        edit()
        for team in (empty, full) if round_ % 2 else (full, empty):
            measured = {
                "catch up": _milliseconds(partial(knowledge_of, team.pk)),
                "draft": _milliseconds(partial(_draft, team, batch)),
                "catch up and find examples for 8 sentences": _milliseconds(partial(_examples, team, batch[:8])),
            }
            for name, taken in measured.items():
                times.setdefault((name, team), []).append(taken)
    table: list[dict[str, str | float]] = []
    for name, average in [*((name, median) for name in measured), ("draft", mean)]:
        none, many = (average(times[name, team][WARMING:]) for team in (empty, full))
        table.append(
            {"step": f"{name}, {average.__name__}", "ms without pairs": none, "ms with": many, "ratio": many / none}
        )
    return table


def _draft(team: Team, texts: Sequence[str]) -> None:
    list(Simplifier(knowledge=knowledge_of(team.pk)).draft([Sentence(text) for text in texts]))


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)
