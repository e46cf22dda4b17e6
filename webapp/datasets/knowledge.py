"""What the engines may know when they draft a team's letter. A process reads the pairs once, and then what changes."""

import logging
import threading
import time
from collections.abc import Iterator
from dataclasses import replace

from django.db import DatabaseError, connection
from django.db.models import Q, QuerySet

from simplify_engine import knowledge
from simplify_engine.engines.learning import learn
from simplify_engine.engines.memory.index import Approvals
from simplify_engine.indexing import LivePairs, index_of
from simplify_engine.indexing.groups import giving_way
from webapp.accounts.models import Team
from webapp.datasets.models import VerifiedPair
from webapp.glossary.knowledge import house_style_of
from webapp.memory.changes import MOST_CHANGES, Bookmark, Changed, changes_since, clear_old_changes
from webapp.memory.triggers import PAIR

logger = logging.getLogger(__name__)

PAGE = 2000
"""Pairs in one query. On SQLite nobody can save while it runs."""
MOST_PAIRS = 200_000
"""Of each team, the latest. A large city approves millions a year, and each takes a kilobyte in every process."""


def knowledge_of(team_id: int, sent_to: str | None = None) -> knowledge.Knowledge:
    """With `sent_to`, only the pairs that may go to the language model at that host.

    All threads share the pairs, so do not call this in a transaction that has changed some and may yet be undone.
    """
    held = _held.setdefault((team_id, sent_to), _Held(team_id, sent_to))
    held.catch_up()
    return held.with_style(house_style_of(team_id))


def warm_up_knowledge() -> None:
    """So that no request or letter has to wait for an index."""
    for team_id in Team.objects.values_list("pk", flat=True):
        known = knowledge_of(team_id)
        learn(known)
        index_of(known, Approvals)


def forget_deleted_pairs() -> None:
    """For each minute or so, in every process: a deleted letter's pairs then leave its memory while it is idle too."""
    for held in list(_held.values()):
        held.catch_up()
    clear_old_changes()


def tend_knowledge() -> None:
    """For a thread of its own in a web process. It never returns."""
    while True:
        try:
            warm_up_knowledge()
            forget_deleted_pairs()
        except DatabaseError:
            logger.warning("Could not bring the verified pairs up to date")
        connection.close()
        time.sleep(60)


class _Held:
    """This process's copy of a team's pairs."""

    def __init__(self, team_id: int, sent_to: str | None) -> None:
        self._team_id, self._sent_to = team_id, sent_to
        self._pairs = LivePairs()
        self._bookmark = Bookmark()
        self._lock = threading.Lock()
        self._styled: tuple[knowledge.Knowledge, knowledge.Knowledge] | None = None

    def catch_up(self) -> None:
        with self._lock:
            changed, bookmark = changes_since(self._bookmark)
            numbers = self._affected(changed or {})
            if changed is None or len(numbers) > MOST_CHANGES:
                self._pairs.change(dict.fromkeys(self._pairs.numbers()) | dict(self._read_all()))
            elif numbers:
                self._pairs.change(dict.fromkeys(numbers) | dict(self._read(self._usable().filter(pk__in=numbers))))
            if len(self._pairs) > MOST_PAIRS * 1.01:
                self._pairs.change(dict.fromkeys(sorted(self._pairs.numbers())[:-MOST_PAIRS]))
            self._bookmark = bookmark

    def with_style(self, house: knowledge.Knowledge) -> knowledge.Knowledge:
        """The same instance while the glossary stays the same, so that it keeps its index."""
        styled = self._styled
        if styled is None or styled[0] is not house:
            styled = self._styled = house, replace(house, pairs=self._pairs)
        return styled[1]

    def _affected(self, changed: Changed) -> set[int]:
        numbers = changed.pop(PAIR, set())
        for subject, ids in changed.items() if self._sent_to is not None else ():
            numbers.update(VerifiedPair.objects.filter(**{f"{subject}__in": ids}).values_list("pk", flat=True))
        return numbers

    def _usable(self) -> QuerySet[VerifiedPair]:
        pairs = VerifiedPair.objects.filter(team_id=self._team_id, reusable=True, withdrawn=False)
        if (host := self._sent_to) is None:
            return pairs
        own = Q(letter__sends_to=host, letter__private__isnull=False)
        return pairs.filter(own | Q(document__past_letter__sends_to=host) | Q(document__table__sends_to=host))

    def _read_all(self) -> Iterator[tuple[int, knowledge.VerifiedPair | None]]:
        too_old = self._usable().order_by("-pk").values_list("pk", flat=True)[MOST_PAIRS : MOST_PAIRS + 1]
        after = max(too_old, default=0)
        while page := list(self._read(self._usable().filter(pk__gt=after).order_by("pk")[:PAGE])):
            yield from page
            after = page[-1][0]

    def _read(self, pairs: QuerySet[VerifiedPair]) -> Iterator[tuple[int, knowledge.VerifiedPair | None]]:
        """Away from its letter a bare name may not be known for one, so a pair with one is no example at all."""
        private = [] if self._sent_to is None else ["letter__private", "document__past_letter__private"]
        for pk, source, simple, *data in giving_way(pairs.values_list("pk", "source", "simple", *private)):
            personal = any(datum in source or datum in simple for listed in data for datum in listed or ())
            # Many are approved unchanged, and then one string does for both.
            yield pk, None if personal else knowledge.VerifiedPair(source, source if simple == source else simple)


_held: dict[tuple[int, str | None], _Held] = {}
