"""The tallies of many letters, added up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from datetime import date, timedelta
from typing import NamedTuple

from django.utils.formats import date_format

from simplify_engine.readability import Readability
from simplify_engine.readability.lint import LintFeatures
from webapp.dashboard.counting import Counts, no_counts
from webapp.review.models import ENGINE_LABELS
from webapp.review.stored import Json, Scores

HARD_WORDS = 20
MOST_STEPS = 14
"""On the time axis. Weeks become months, and months years, to stay within it."""


class Change(NamedTuple):
    label: str
    before: Scores
    after: Scores


class Uptake(NamedTuple):
    engine: str
    taken: int
    edited: int
    refused: int

    @property
    def total(self) -> int:
        return self.taken + self.edited + self.refused


class Share(NamedTuple):
    label: str
    part: int
    total: int


@dataclass(frozen=True)
class Figures:
    letters: int
    counts: Counts
    by_day: dict[date, Counts]
    """Only what readability needs."""

    @classmethod
    def of_day(cls, day: date, tallies: Sequence[Json]) -> "Figures":
        counts = no_counts()
        for tally in tallies:
            _add(counts, tally)
        scores = no_counts() | {side: counts.pop(side) for side in ("before", "after") if side in counts}
        return cls(len(tallies), counts, {day: scores})

    @classmethod
    def together(cls, stored: Iterable[Json]) -> "Figures":
        letters, counts, by_day = 0, no_counts(), defaultdict[date, Counts](no_counts)
        for figures in stored:
            letters += figures["letters"]
            _add(counts, figures["counts"])
            for day, scores in figures["by_day"].items():
                _add(by_day[date.fromisoformat(day)], scores)
        return cls(letters, counts, by_day)

    def as_json(self) -> Json:
        by_day = {day.isoformat(): scores for day, scores in self.by_day.items()}
        return {"letters": self.letters, "counts": self.counts, "by_day": by_day}

    @property
    def sentences(self) -> Share:
        return Share("", self.counts["sentences"]["approved"], self.counts["sentences"]["all"])

    @property
    def readability(self) -> Change:
        return _change("", list(self.by_day.values()))

    @property
    def over_time(self) -> list[Change]:
        days = sorted(
            day for day, counts in self.by_day.items() if counts["before"]["words"] and counts["after"]["words"]
        )
        span = (days[-1] - days[0]).days if days else 0
        steps = defaultdict(list)
        for day in days:
            if span < 7 * (MOST_STEPS - 1):
                label = date_format(day - timedelta(day.weekday()), "j b")
            else:
                label = date_format(day, "M ’y" if span < 30 * (MOST_STEPS - 1) else "Y")
            steps[label].append(self.by_day[day])
        return [_change(label, counts) for label, counts in steps.items()]

    @property
    def uptake(self) -> list[Uptake]:
        rows = [
            Uptake(str(label), *(self.counts[outcome][engine] for outcome in ("taken", "edited", "refused")))
            for engine, label in ENGINE_LABELS.items()
        ]
        return [row for row in rows if row.total]

    @property
    def faulty_drafts(self) -> list[Share]:
        faulty, drafts = self.counts["faulty"], self.counts["drafts"]
        return [Share(str(label), faulty[name], drafts[name]) for name, label in ENGINE_LABELS.items() if drafts[name]]

    @property
    def faulty_revisions(self) -> Share:
        revised = self.counts["revised"]
        return Share("", revised["mended"] + revised["overridden"] + revised["open"], revised["all"])

    @property
    def errors_caught(self) -> int:
        return self.counts["faulty"].total() + self.faulty_revisions.part

    @property
    def hard_words(self) -> list[Share]:
        """Each as a share of the most frequent."""
        words = sorted(self.counts["hard"].items(), key=lambda item: (-item[1], item[0]))[:HARD_WORDS]
        return [Share(word, times, words[0][1]) for word, times in words]


def _add(counts: Counts, more: Json) -> None:
    for subject, numbers in more.items():
        counts[subject].update(numbers)


def _change(label: str, counts: list[Counts]) -> Change:
    return Change(label, *(_scores(sum((each[side] for each in counts), Counter())) for side in ("before", "after")))


def _scores(totals: Counter[str]) -> Scores:
    readability = Readability(totals["sentences"], totals["words"], totals["syllables"])
    return Scores(readability, LintFeatures(**{field.name: totals[field.name] for field in fields(LintFeatures)}))
