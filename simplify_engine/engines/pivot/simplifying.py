"""The stage that simplifies, and the judging of drafts that are in their source's language."""

import re
from collections.abc import Sequence

from simplify_engine.checks.findings import Pair, Severity
from simplify_engine.checks.meaning.reading import Reading
from simplify_engine.checks.suite import check_all
from simplify_engine.engines.base import Sentence
from simplify_engine.engines.pivot.profiles import Stage
from simplify_engine.engines.pivot.stand_ins import STAND_IN
from simplify_engine.engines.rewrite import RewriteEngine
from simplify_engine.knowledge import NO_KNOWLEDGE
from simplify_engine.readability import measure
from simplify_engine.text.parsing import Lang, parse


def simplifications(stage: Stage | None, texts: Sequence[str], lang: Lang) -> list[list[str]]:
    """By the stage's model, or without one by our own rules. A split may repeat a stand-in, but none may go."""
    if stage:
        hypotheses = stage.hypotheses(texts, lang, lang)
    else:
        drafted = RewriteEngine(lang, NO_KNOWLEDGE).draft([Sentence(text) for text in texts])
        hypotheses = [[candidate.text for candidate in found] for found in drafted]
    return [
        [each for each in found if set(STAND_IN.findall(each)) == set(STAND_IN.findall(text))]
        for text, found in zip(texts, hypotheses, strict=True)
    ]


def best_drafts(sources: Sequence[str], drafts: Sequence[Sequence[str]], lang: Lang, most: int) -> list[list[str]]:
    """For each source the drafts that are easier and that no check warns of, easiest first."""
    easier = [
        [Pair(source, draft, lang) for draft in dict.fromkeys(own) if _is_easier(source, draft, lang)]
        for source, own in zip(sources, drafts, strict=True)
    ]
    pairs = list(dict.fromkeys(pair for own in easier for pair in own))
    sound = {
        pair
        for pair, findings in zip(pairs, check_all(pairs), strict=True)
        if all(finding.severity is Severity.ADVICE for finding in findings)
    }
    return [
        sorted((pair.draft for pair in own if pair in sound), key=lambda draft: -_ease(draft, lang))[:most]
        for own in easier
    ]


def adds_denial(source: str, draft: str, lang: Lang) -> bool:
    """Stricter than the meaning check, which lets an editor write "not paid" for "outstanding"."""
    before, after = (len(Reading(parse(text, lang), lang).cues("not")) for text in (source, draft))
    return after > before


def _is_easier(source: str, draft: str, lang: Lang) -> bool:
    """A comma more or less is no simplification."""
    before, after = (re.findall(r"\w+|[.?!] ", text.lower()) for text in (source, draft))
    return before != after and _ease(draft, lang) >= _ease(source, lang)


def _ease(text: str, lang: Lang) -> float:
    return measure(text, lang).flesch or 0.0
