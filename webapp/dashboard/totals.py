"""The tallies added up by day and by month, so that the page reads a few rows however many letters there are."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from webapp.accounts.models import Team
from webapp.dashboard.figures import Figures
from webapp.dashboard.models import Tally, Total
from webapp.datasets.locking import one_at_a_time

TOTALS_AT_ONCE = 100
"""Bounds one request's work."""


def figures_of(teams: QuerySet[Team], since: date | None) -> Figures:
    period = Q(is_month=True)
    if since:
        whole_months = _next_month(since)
        period = Q(is_month=True, start__gte=whole_months) | Q(is_month=False, start__gte=since, start__lt=whole_months)
    return _sum(Total.objects.filter(period, team__in=teams))


def outdate(letters: Iterable[tuple[int, datetime]]) -> None:
    """Within `one_at_a_time`. Empties the totals that hold letters of these teams and moments."""
    days = {(team, timezone.localdate(created_at)) for team, created_at in letters}
    months = {(team, day.replace(day=1)) for team, day in days}
    totals = [
        Total(team_id=team, start=start, is_month=is_month)
        for is_month, periods in ((False, days), (True, months))
        for team, start in periods
    ]
    Total.objects.bulk_create(
        totals, update_conflicts=True, unique_fields=["is_month", "team", "start"], update_fields=["figures"]
    )


def add_up(teams: QuerySet[Team]) -> bool:
    """Fills totals that were emptied. True if some had to wait."""
    empty = Total.objects.filter(team__in=teams, figures__isnull=True)
    waiting = list(empty.order_by("is_month", "-start")[: TOTALS_AT_ONCE + 1])
    for total in waiting[:TOTALS_AT_ONCE]:
        _fill(total)
    return len(waiting) > TOTALS_AT_ONCE


@one_at_a_time()
def _fill(total: Total) -> None:
    if total.is_month:
        month = (total.start, _next_month(total.start) - timedelta(1))
        figures = _sum(Total.objects.filter(is_month=False, team=total.team_id, start__range=month))
    else:
        day = [datetime.combine(total.start, edge, timezone.get_current_timezone()) for edge in (time.min, time.max)]
        tallies = Tally.objects.filter(letter__team=total.team_id, letter__created_at__range=day)
        figures = Figures.of_day(total.start, list(tallies.values_list("counts", flat=True)))
    total.figures = figures.as_json()
    total.save(update_fields=["figures"])


def _sum(totals: QuerySet[Total]) -> Figures:
    """One that a colleague's page or a deletion has just emptied is filled again first."""
    found = list(totals)
    for total in found:
        if total.figures is None:
            _fill(total)
    return Figures.together(total.figures for total in found if total.figures)


def _next_month(day: date) -> date:
    return (day.replace(day=1) + timedelta(31)).replace(day=1)
