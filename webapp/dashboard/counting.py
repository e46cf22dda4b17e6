"""What the dashboard counts in a letter."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from django.db.models import F

from simplify_engine.ranking import ORIGINAL
from simplify_engine.text.spans import Span
from webapp.letters.models import PROSE
from webapp.review.models import Alignment, Candidate, Revision
from webapp.review.stored import Json

Counts = defaultdict[str, Counter[str]]
"""By subject, then by label. The figures of several letters are the sums of theirs.

before, after            the totals behind the readability scores, of approved sentences
taken, edited, refused   approved sentences, by engine
drafts, faulty           all drafts that change their sentence, and those with a fact error, by engine
revised                  sentences that an editor wrote in: all, and those with a fact error by how that ended
hard                     hard words in the originals
sentences                all, and approved
"""


def no_counts() -> Counts:
    return defaultdict(Counter)


class _Draft(NamedTuple):
    engine: str
    text: str
    scores: Json


def count(letters: Collection[int]) -> dict[int, Counts]:
    """In a fixed number of queries."""
    counts = {letter: no_counts() for letter in letters}
    drafts, originals = _count_drafts(letters, counts)
    _count_revisions(letters, counts)
    alignments = Alignment.objects.live().filter(letter__in=letters, block__kind__in=PROSE)
    sentences = defaultdict(list)
    for alignment, sentence in alignments.filter(sentences__isnull=False).values_list("pk", "sentences"):
        sentences[alignment].append(sentence)
    columns = ("revision__engine", "revision__text", "revision__started_from", "revision__stored_scores")
    for pk, letter, approval, engine, text, started_from, scores in alignments.values_list(
        "pk", "letter", "approval", *columns
    ):
        own = counts[letter]
        own["sentences"].update(all=1, approved=bool(approval))
        if not approval:
            continue
        if all(sentence in originals for sentence in sentences[pk]):
            _add_scores(own["before"], (originals[sentence] for sentence in sentences[pk]))
            _add_scores(own["after"], [scores])
        if engine != ORIGINAL:
            own["taken" if text == started_from else "edited"][engine] += 1
        if len(sentences[pk]) == 1 and (refused := _refused(drafts[sentences[pk][0]], engine, text, started_from)):
            own["refused"][refused] += 1
    return counts


def _count_drafts(
    letters: Collection[int], counts: dict[int, Counts]
) -> tuple[dict[int, list[_Draft]], dict[int, Json]]:
    """Returns each sentence's drafts, best first, and the scores of its original."""
    drafts, originals = defaultdict(list), {}
    candidates = Candidate.objects.filter(sentence__block__letter__in=letters, sentence__block__kind__in=PROSE)
    for letter, sentence, source, engine, text, findings, scores in candidates.values_list(
        "sentence__block__letter", "sentence", "sentence__text", "engine", "text", "stored_findings", "stored_scores"
    ):
        drafts[sentence].append(_Draft(engine, text, scores))
        if text != source:
            counts[letter]["drafts"][engine] += 1
            counts[letter]["faulty"][engine] += _has_fact_error(findings)
        elif sentence not in originals:
            originals[sentence] = scores
            spans = (span for each in findings if each["kind"] == "hard_word" for span in each["draft_spans"])
            counts[letter]["hard"].update(Span(*span).of(source).lower() for span in spans)
    return drafts, originals


def _refused(drafts: Sequence[_Draft], engine: str, text: str, started_from: str) -> str | None:
    """The engine of the first draft, if the editor went on from something else."""
    if not drafts or drafts[0].engine in (ORIGINAL, engine) or drafts[0].text in (text, started_from):
        return None
    return drafts[0].engine


def _count_revisions(letters: Collection[int], counts: dict[int, Counts]) -> None:
    """Typing is saved as it happens, so a sentence counts once however many of its revisions had the error."""
    written = Revision.objects.filter(alignment__letter__in=letters, refused=False).exclude(text=F("started_from"))
    revised, faulty = set(), {}
    for letter, alignment, pk, findings, current, approval in written.order_by("pk").values_list(
        "alignment__letter", "alignment", "pk", "stored_findings", "alignment__revision", "alignment__approval"
    ):
        revised.add((letter, alignment))
        if _has_fact_error(findings):
            faulty[letter, alignment] = "mended" if pk != current else "overridden" if approval else "open"
    for letter, _alignment in revised:
        counts[letter]["revised"]["all"] += 1
    for (letter, _alignment), outcome in faulty.items():
        counts[letter]["revised"][outcome] += 1


def _has_fact_error(findings: list[Json]) -> bool:
    return any(finding["severity"] == "error" for finding in findings)


def _add_scores(totals: Counter[str], stored: Iterable[dict[str, Any]]) -> None:
    for scores in filter(None, stored):
        numbers = scores["readability"] | scores["features"]
        totals.update({name: round(number, 3) for name, number in numbers.items() if name != "lang"})
