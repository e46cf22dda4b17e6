"""An alignment as the review page shows it."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Prefetch, Q, QuerySet, prefetch_related_objects
from django.utils.safestring import SafeString

from simplify_engine.checks.findings import Finding, Severity
from simplify_engine.formats.blocks import Kind
from simplify_engine.readability import Readability, measure
from simplify_engine.text.facts import find_facts
from simplify_engine.text.spans import Span, differences
from webapp.jobs.models import Run
from webapp.review.marks import marked
from webapp.review.models import Alignment, AlignmentQuerySet, Candidate, Revision, Wording

NEIGHBOURS = 2
"""How many sentences away, on either side, a moved fact is looked for."""


@dataclass
class Row:
    alignment: Alignment
    shown: int | None = None
    """The candidate that the editor has before her. It stays the row's text when a better one arrives."""

    @cached_property
    def candidates(self) -> list[Candidate]:
        """Best first. Merged and added sentences have none."""
        sentences = self.alignment.sentences.all()
        distinct: dict[str, Candidate] = {}
        for candidate in sentences[0].candidates.all() if len(sentences) == 1 else []:
            distinct.setdefault(candidate.text, candidate)
        return list(distinct.values())

    @property
    def wording(self) -> Wording | None:
        shown = [candidate for candidate in self.candidates if candidate.pk == self.shown]
        return self.alignment.revision or next(iter([*shown, *self.candidates]), None)

    @property
    def text(self) -> str:
        return self.wording.text if self.wording else self.alignment.source

    @property
    def version(self) -> str:
        """Names the text that the row shows."""
        return f"{self.alignment.pk}:{self.wording}"

    @property
    def findings(self) -> list[Finding]:
        return self.wording.findings if self.wording else []

    @property
    def objections(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.check in ("facts", "meaning")]

    @property
    def advice(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.check not in ("facts", "meaning")]

    @property
    def state(self) -> str:
        if self.alignment.current_approval:
            return "approved"
        if not self.alignment.block.is_prose and self.text == self.alignment.source:
            return "fixed"
        if not self.wording:
            return "pending"
        # No check can vouch for a sentence that was added or dropped.
        if self.objections or self.alignment.block.digits_unconfirmed or not (self.text and self.alignment.source):
            return "attention"
        return "open"

    @property
    def facts_differ(self) -> bool:
        return any(finding.severity is Severity.ERROR for finding in self.findings)

    @property
    def has_facts(self) -> bool:
        return bool(find_facts(self.alignment.source))

    @cached_property
    def readability(self) -> tuple[Readability, Readability]:
        return measure(self.alignment.source), measure(self.text)

    @property
    def runs(self) -> list[Run]:
        return [run for sentence in self.alignment.sentences.all() for run in sentence.runs.all()]

    @cached_property
    def _changes(self) -> list[tuple[Span, Span]]:
        return differences(self.alignment.source, self.text)

    @property
    def marked_source(self) -> SafeString:
        marks = [(old, "changed") for old, _new in self._changes]
        marks += [(span, finding.severity.value) for finding in self.objections for span in finding.source_spans]
        return marked(self.alignment.source, marks)

    @property
    def marked_text(self) -> SafeString:
        marks = [(new, "changed") for _old, new in self._changes]
        marks += [(span, finding.severity.value) for finding in self.objections for span in finding.draft_spans]
        marks += [
            (span, "hard") for finding in self.advice if finding.kind == "hard_word" for span in finding.draft_spans
        ]
        return marked(self.text, marks)

    @property
    def steps(self) -> list[tuple[str, str, str, str]]:
        """For each of the engine's changes: its key, the words before and after, and why."""
        steps = self.wording.steps if self.wording else []
        return [(step.key, step.span.of(self.alignment.source), step.replacement, step.why) for step in steps]

    @property
    def can_undo_steps(self) -> bool:
        return self.wording is not None and self.wording.engine in ("rewrite", "lexical")

    @property
    def can_ask(self) -> bool:
        """Whether the language model could give another version, if the letter may be sent."""
        return self.alignment.block.is_prose and len(self.alignment.sentences.all()) == 1

    @property
    def has_trace(self) -> bool:
        return any(candidate.engine in ("gpt", "pivot") for candidate in self.candidates)

    @property
    def offers(self) -> list[tuple[Candidate, SafeString]]:
        source = self.alignment.source
        return [
            (candidate, marked(candidate.text, [(new, "changed") for _old, new in differences(source, candidate.text)]))
            for candidate in self.candidates
            if candidate.text != source
        ]

    def history(self) -> QuerySet[Revision]:
        """Newest first, with the revisions of the alignments that this one replaced."""
        own = Alignment.objects.filter(Q(pk=self.alignment.pk) | Q(heir=self.alignment))
        return Revision.objects.filter(alignment__in=own).select_related("author")

    def neighbours(self) -> list["Row"]:
        here = self.alignment
        letter = body(Alignment.objects.filter(block__letter_id=here.letter_id)).select_related("revision")
        earlier = Q(block__position__lt=here.block.position) | Q(block=here.block, position__lt=here.position)
        later = Q(block__position__gt=here.block.position) | Q(block=here.block, position__gt=here.position)
        before = letter.filter(earlier, block__position__lte=here.block.position).reverse()[:NEIGHBOURS]
        after = letter.filter(later, block__position__gte=here.block.position)[:NEIGHBOURS]
        near = [*list(before)[::-1], *after]
        # Every save and approval asks for them, and mostly needs no more than their text.
        prefetch_related_objects([each for each in near if not each.revision], _candidates())
        for each in near:
            each.letter = here.letter
        return [Row(each) for each in near]


def body(alignments: AlignmentQuerySet) -> AlignmentQuerySet:
    return alignments.live().exclude(block__kind=Kind.FURNITURE).in_order()


def _candidates() -> "Prefetch[str]":
    return Prefetch("sentences__candidates", Candidate.objects.defer("trace"))


def rows_of(alignments: AlignmentQuerySet) -> list[Row]:
    """In a fixed number of queries, however many there are."""
    loaded = alignments.select_related("revision__author", "approval__author", "approval__pair").prefetch_related(
        _candidates(),
        "sentences__runs",
        "comments__author",
    )
    return [Row(alignment) for alignment in loaded.with_blocks()]
