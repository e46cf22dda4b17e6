"""The library's findings, steps and scores as they are kept in JSON columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from simplify_engine.checks.findings import Finding, Severity
from simplify_engine.engines.base import Step
from simplify_engine.readability import Readability, measure
from simplify_engine.readability.lint import Lint, LintFeatures, lint_features
from simplify_engine.text.spans import Span

Json = dict[str, Any]


def as_json(items: Iterable[Finding | Step]) -> list[Json]:
    return [dict(vars(item)) for item in items]


def findings_from(stored: list[Json]) -> list[Finding]:
    return [
        replace(
            Finding(**item),
            severity=Severity(item["severity"]),
            source_spans=tuple(map(Span._make, item["source_spans"])),
            draft_spans=tuple(map(Span._make, item["draft_spans"])),
        )
        for item in stored
    ]


def steps_from(stored: list[Json]) -> list[Step]:
    return [replace(Step(**item), span=Span._make(item["span"])) for item in stored]


@dataclass(frozen=True)
class Scores:
    """A text's counts. A letter's scores are the sum of its sentences', so no page has to parse the letter."""

    readability: Readability = field(default_factory=Readability)
    features: LintFeatures = field(default_factory=LintFeatures)

    @classmethod
    def of(cls, texts: Sequence[str]) -> list["Scores"]:
        return [cls(measure(text), features) for text, features in zip(texts, lint_features(texts), strict=True)]

    @classmethod
    def total(cls, stored: Iterable[Json | None]) -> "Scores":
        known = [scores for scores in stored if scores]
        return cls(
            sum((Readability(**scores["readability"]) for scores in known), Readability()),
            sum((LintFeatures(**scores["features"]) for scores in known), LintFeatures()),
        )

    def as_json(self) -> Json:
        return {"readability": dict(vars(self.readability)), "features": dict(vars(self.features))}

    @property
    def lint(self) -> Lint | None:
        return Lint.of(self.features)
