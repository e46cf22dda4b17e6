"""Keeping each letter's tally fresh. Editing costs nothing extra: the dashboard finds out what changed."""

from typing import Any

from django.db import transaction
from django.db.models import Count, Sum

from webapp.dashboard.counting import count
from webapp.dashboard.models import Tally
from webapp.jobs.models import Job
from webapp.letters.models import Letter, LetterQuerySet
from webapp.review.models import Alignment

SENTENCES_AT_ONCE = 10_000
"""Bounds one request's work. The page asks again until all is counted."""


def states(letters: LetterQuerySet) -> dict[int, tuple[str, int]]:
    """For each letter a text that changes with any edit, approval, merge or removal, and its number of sentences."""
    alignments = Alignment.objects.live().filter(letter__in=letters).values_list("letter")
    sums = alignments.annotate(Count("pk"), Sum("pk"), Sum("revision"), Sum("approval"))
    # A letter that was counted while it was being drafted is counted again afterwards.
    busy = set(Job.objects.values_list("letter", flat=True))
    return {letter: (str([*numbers, letter in busy]), numbers[0]) for letter, *numbers in sums}


def refresh(letters: LetterQuerySet) -> int:
    """Counts the newest letters whose tally is missing or stale. Returns how many are left."""
    # The state is read first, so that an edit made while counting shows up as stale the next time.
    now = states(letters)
    counted = dict(Tally.objects.filter(letter__in=letters).values_list("letter", "state"))
    stale = sorted((letter for letter, (state, _size) in now.items() if counted.get(letter) != state), reverse=True)
    batch, size = [], 0
    for letter in stale:
        if size >= SENTENCES_AT_ONCE:
            break
        batch.append(letter)
        size += now[letter][1]
    if batch:
        counts = count(batch)
        with transaction.atomic():
            remaining = Letter.objects.filter(pk__in=batch).select_for_update().values_list("pk", flat=True)
            tallies = [Tally(letter_id=pk, state=now[pk][0], counts=counts[pk]) for pk in remaining]
            Tally.objects.bulk_create(
                tallies, update_conflicts=True, unique_fields=["letter"], update_fields=["state", "counts"]
            )
    return len(stale) - len(batch)


def forget_after_job(instance: Job, **_signal: Any) -> None:
    """A job that is done has left new drafts, which a letter's state does not show."""
    Tally.objects.filter(letter=instance.letter_id).delete()
