"""A team with many pairs beside a team with none. Drafting is timed in CPU time, queries also by the clock."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from django.db import connection

from simplify_engine.engines.base import Sentence
from simplify_engine.engines.gpt.examples import most_similar
from simplify_engine.pipeline import Simplifier, warm_up
from webapp.accounts.models import Team, User
from webapp.datasets import models
from webapp.datasets.knowledge import knowledge_of, warm_up_knowledge
from webapp.management.benchmarks import Table, made_up

BATCH, ROUNDS, APPROVALS = 48, 40, 5
HOST = "model.example"


def benchmark(sentences: Sequence[str], count: int) -> dict[str, Table]:
    # No pair is made from a sentence that is drafted: a draft from memory is work that the other team does not get.
    texts = made_up.pairs(sentences[::2], count + 2 * ROUNDS * APPROVALS)
    warm_up()
    with _throwaway_database():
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
            f"Cold start, {title}": _cold_start(full, texts[:count]),
            f"A batch of {BATCH} sentences": _batches(empty, full, cycle(sentences[1::2]), edit),
        }


@contextmanager
def _throwaway_database() -> Iterator[None]:
    name = connection.settings_dict["NAME"]
    with TemporaryDirectory() as folder:
        own = Path(folder) / "benchmark.sqlite3" if connection.vendor == "sqlite" else Path(folder).name
        connection.settings_dict["TEST"]["NAME"] = str(own)
        connection.creation.create_test_db(verbosity=0, serialize=False)
        try:
            yield
        finally:
            connection.creation.destroy_test_db(name, verbosity=0)


def _approve(team: Team, document: models.Document, texts: Iterable[tuple[str, str]]) -> None:
    same = {"team": team, "document": document, "edited": True, "in_bulk": False, "reusable": True}
    pairs = (models.VerifiedPair(source=source, simple=simple, **same) for source, simple in texts)
    models.VerifiedPair.objects.bulk_create(pairs, batch_size=2000)


def _edit(approve: Callable[..., None], texts: Iterator[tuple[str, str]], count: int, random: Random) -> None:
    approve(islice(texts, APPROVALS))
    models.VerifiedPair.objects.filter(pk=random.randint(1, count)).update(withdrawn=True)
    models.VerifiedPair.objects.filter(pk=random.randint(count * 9 // 10, count)).delete()


def _cold_start(team: Team, texts: Sequence[tuple[str, str]]) -> Table:
    steps: dict[str, Callable[[], object]] = {
        "read the pairs": partial(knowledge_of, team.pk),
        "index them for memory and learning": warm_up_knowledge,
        "read and index them for the language model": partial(_examples, team, [texts[0][0]]),
    }
    return [{"step": name, "CPU seconds": _milliseconds(step) / 1000} for name, step in steps.items()]


def _examples(team: Team, texts: Sequence[str]) -> None:
    most_similar(knowledge_of(team.pk, HOST), texts, 6)


def _batches(empty: Team, full: Team, sentences: Iterator[str], edit: Callable[[], None]) -> Table:
    """The first half of the rounds is not counted: it parses the examples of each habit, once."""
    times: dict[tuple[str, Team], list[float]] = {}
    for round_ in range(ROUNDS):
        batch = list(islice(sentences, BATCH))
        edit()
        for team in (empty, full) if round_ % 2 else (full, empty):
            measured = {
                "catch up, median by the clock": _milliseconds(partial(knowledge_of, team.pk), time.perf_counter),
                "draft, mean": _milliseconds(partial(_draft, team, batch)),
                "examples for 8 sentences, median": _milliseconds(partial(_examples, team, batch[:8])),
            }
            for name, taken in measured.items():
                times.setdefault((name, team), []).append(taken)
    table = []
    for name in measured:
        average = mean if "mean" in name else median
        none, many = (average(times[name, team][ROUNDS // 2 :]) for team in (empty, full))
        table.append({"step": name, "ms without pairs": none, "ms with": many, "ratio": many / none})
    return table


def _draft(team: Team, texts: Sequence[str]) -> None:
    list(Simplifier(knowledge=knowledge_of(team.pk)).draft([Sentence(text) for text in texts]))


def _milliseconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return 1000 * (clock() - start)
