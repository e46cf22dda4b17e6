"""Keeping each letter's tally fresh. An edit only notes that the letter has changed."""

from typing import Any

from django.db.models import Count, F, QuerySet

from webapp.accounts.models import Team
from webapp.dashboard.counting import count
from webapp.dashboard.models import Tally
from webapp.dashboard.totals import add_up, outdate
from webapp.datasets.locking import one_at_a_time
from webapp.jobs.models import Job
from webapp.letters.models import Letter
from webapp.review.models import Alignment

SENTENCES_AT_ONCE = 10_000
"""Bounds one request's work. The page asks again until all is counted."""
LETTERS_AT_ONCE = 900


def refresh(teams: QuerySet[Team]) -> int:
    """Counts the newest letters whose tally is missing or stale. Returns how many are left."""
    stale = Letter.objects.filter(team__in=teams, changes__gt=F("changes_counted"))
    # Read before the counting, so that an edit made meanwhile leaves the letter stale.
    changes = dict(stale.values_list("pk", "changes")[:LETTERS_AT_ONCE])
    sizes = dict(Alignment.objects.live().filter(letter__in=changes).values_list("letter").annotate(Count("pk")))
    batch, size = {}, 0
    for pk in changes:
        if size >= SENTENCES_AT_ONCE:
            break
        batch[pk] = changes[pk]
        size += sizes.get(pk, 0)
    if not batch:
        return 0
    counts = count([pk for pk in batch if pk in sizes])
    with one_at_a_time():
        # One that is being saved this very moment is counted the next time.
        free = Letter.objects.filter(pk__in=batch).select_for_update(no_key=True, skip_locked=True)
        letters = list(free.only("team", "created_at"))
        tallies = [Tally(letter=letter, counts=counts[letter.pk]) for letter in letters if letter.pk in counts]
        Tally.objects.bulk_create(tallies, update_conflicts=True, unique_fields=["letter"], update_fields=["counts"])
        for letter in letters:
            letter.changes_counted = batch[letter.pk]
        Letter.objects.bulk_update(letters, ["changes_counted"])
        outdate((letter.team_id, letter.created_at) for letter in letters)
    return stale.filter(pk__lt=min(batch)).count()


def catch_up() -> None:
    """For a worker, so that nobody has to wait for the counting."""
    teams = Team.objects.all()
    while refresh(teams) or add_up(teams):
        pass


def note_finished_job(instance: Job, **_signal: Any) -> None:
    """It has left new drafts."""
    Letter.objects.filter(pk=instance.letter_id).update(changes=F("changes") + 1)


def forget_letter(instance: Letter, **_signal: Any) -> None:
    """Its hard words must go when it does."""
    outdate(Letter.objects.filter(pk=instance.pk).values_list("team", "created_at"))
