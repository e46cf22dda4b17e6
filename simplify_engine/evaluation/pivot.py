"""Table 2 of the municipal paper, for systems trained here: mean and deviation over runs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, stdev

from simplify_engine.engines.pivot import PivotEngine
from simplify_engine.engines.pivot.profiles import Profile, Stage, read_profile
from simplify_engine.engines.pivot.simplifying import simplifications
from simplify_engine.evaluation import municipal
from simplify_engine.evaluation.municipal import Row
from simplify_engine.knowledge import NO_KNOWLEDGE, VerifiedPair
from simplify_engine.pipeline import Simplifier
from simplify_engine.text.parsing import Lang

_COLUMNS = ("sari", "sari_hf", "bleu", "meteor", "numbers", "changed", "flesch")
_WITH_DEVIATION = ("sari_hf", "bleu", "meteor")


def read_runs(paths: Iterable[Path]) -> dict[str, list[Profile]]:
    """By system, which is a file's name up to its first dot."""
    runs = defaultdict(list)
    for path in paths:
        runs[path.name.split(".")[0]].append(read_profile(path).installed())
    return runs


def benchmark(pairs: Sequence[VerifiedPair], runs: Mapping[str, Sequence[Profile]]) -> dict[str, list[Row]]:
    def row(name: str, way: Callable[[Profile, Sequence[str]], list[str]]) -> Row:
        systems = {f"run {number}": partial(way, profile) for number, profile in enumerate(runs[name])}
        return _summary(name, [row for row in municipal.benchmark(pairs, systems) if row["system"] in systems])

    copy = _summary("copy", municipal.benchmark(pairs, {})[:1])
    ways = {"Unprotected and unchecked, as in the paper": unchecked, "First drafts": _first_drafts}
    return {title: [copy, *(row(name, way) for name in runs)] for title, way in ways.items()}


def unchecked(profile: Profile, texts: Sequence[str]) -> list[str]:
    """Each stage's likeliest output goes on to the next."""
    if profile.direct or not (profile.to_english and profile.to_dutch):
        return _likeliest(profile.direct, texts, "nl", "nl")
    english = _likeliest(profile.to_english, texts, "nl", "en")
    return _likeliest(profile.to_dutch, _likeliest(profile.simplify, english, "en", "en"), "en", "nl")


def _likeliest(stage: Stage | None, texts: Sequence[str], source: Lang, target: Lang) -> list[str]:
    if stage:
        return [next(iter(found), "") for found in stage.hypotheses(texts, source, target)]
    return [next(iter(found), text) for text, found in zip(texts, simplifications(None, texts, source), strict=True)]


def _first_drafts(profile: Profile, texts: Sequence[str]) -> list[str]:
    return Simplifier([PivotEngine("nl", NO_KNOWLEDGE, profile=profile)]).simplify(texts)


def _summary(name: str, runs: Sequence[Row]) -> Row:
    summary: Row = {"system": name, "runs": len(runs)}
    for column in _COLUMNS:
        scores = [float(run[column] or 0) for run in runs]
        summary[column] = fmean(scores)
        if column in _WITH_DEVIATION:
            summary[f"{column}_sd"] = stdev(scores) if len(scores) > 1 else ""
    return summary
