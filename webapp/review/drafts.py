"""Laying a read letter out for review, and keeping what the engines draft for it."""

from collections.abc import Sequence

from django.db.models import QuerySet

from simplify_engine.formats.blocks import Document
from simplify_engine.pipeline import Outcome, Simplifier, in_context
from simplify_engine.ranking import Draft
from simplify_engine.text.parsing import shared_parses
from simplify_engine.text.sentences import split_sentences
from webapp.engines.choosing import drafting_tasks
from webapp.jobs.models import Priority, Run, Task
from webapp.jobs.queue import enqueue
from webapp.letters.models import PROSE, Block, Letter, Sentence
from webapp.review.models import Alignment, Candidate
from webapp.review.stored import Scores, as_json


def lay_out(letter: Letter, document: Document) -> None:
    blocks = Block.objects.bulk_create(
        Block(
            letter=letter,
            position=position,
            digits_unconfirmed=block.ocr and any(character.isdigit() for character in block.text),
            **vars(block),
        )
        for position, block in enumerate(document.blocks)
    )
    sentences = Sentence.objects.bulk_create(
        Sentence(block=block, start=span.start, text=span.of(block.text))
        for block in blocks
        for span in split_sentences(block.text)
    )
    align([[sentence] for sentence in sentences])
    Letter.objects.filter(pk=letter.pk).update(is_read=True, unread_pages=list(document.unread_pages))


def align(groups: Sequence[Sequence[Sentence]]) -> list[Alignment]:
    """A new alignment for each run of sentences in one block."""
    alignments = Alignment.objects.bulk_create(
        Alignment(
            letter_id=first.block.letter_id,
            block=first.block,
            position=first.start,
            source=first.block.text[first.start : group[-1].span.end],
        )
        for group in groups
        for first in group[:1]
    )
    link = Alignment.sentences.through
    link.objects.bulk_create(
        link(alignment_id=alignment.pk, sentence_id=sentence.pk)
        for alignment, group in zip(alignments, groups, strict=True)
        for sentence in group
    )
    return alignments


def start_drafting(letter: Letter, priority: int = Priority.WAITED_FOR) -> None:
    for task in drafting_tasks(letter):
        enqueue(letter, task, priority)


def redraft(letter: Letter, priority: int = Priority.WAITED_FOR) -> None:
    """Draft every sentence again, with what has been learned since. A letter that could not be read is read again."""
    with letter.locked():
        letter.jobs.all().delete()
        if Letter.objects.filter(pk=letter.pk, is_read=True).exists():
            Run.objects.filter(sentence__block__letter=letter).delete()
            start_drafting(letter, priority)
        else:
            enqueue(letter, Task.READ, priority)


def undrafted(letter: Letter, task: str) -> QuerySet[Sentence]:
    sentences = Sentence.objects.filter(block__letter=letter, block__kind__in=PROSE).exclude(runs__task=task)
    return sentences.order_by("block__position", "start")


def drafted_by(letter: Letter, tasks: Sequence[str]) -> dict[str, int]:
    """How many of its sentences all of these tasks have been through."""
    total = Sentence.objects.filter(block__letter=letter, block__kind__in=PROSE).count()
    return {"sentences": total, "drafted": total - max((undrafted(letter, task).count() for task in tasks), default=0)}


def draft_sentences(
    simplifier: Simplifier, sentences: Sequence[Sentence]
) -> tuple[dict[Sentence, Outcome], dict[str, Scores]]:
    """Each sentence's outcome, and the scores of each draft's text."""
    with shared_parses():
        drafted = simplifier.draft([in_context(sentence.block.plain(), sentence.span) for sentence in sentences])
        outcomes = dict(zip(sentences, drafted, strict=True))
        texts = [draft.text for outcome in outcomes.values() for draft in outcome.drafts]
        return outcomes, dict(zip(texts, Scores.of(texts), strict=True))


def keep_drafts(task: str, outcomes: dict[Sentence, Outcome], scores: dict[str, Scores]) -> None:
    """Replaces the task's earlier candidates. Revisions hold their own text, so a person's work is not touched."""
    Candidate.objects.filter(sentence__in=outcomes, task=task).delete()
    Candidate.objects.bulk_create(
        candidate_from(draft, sentence, task, scores[draft.text])
        for sentence, outcome in outcomes.items()
        for draft in outcome.drafts
    )
    Run.objects.bulk_create(
        Run(sentence=sentence, task=task, problem=" ".join(outcome.failures.values()))
        for sentence, outcome in outcomes.items()
    )


def candidate_from(draft: Draft, sentence: Sentence, task: str, scores: Scores) -> Candidate:
    return Candidate(
        sentence=sentence,
        task=task,
        engine=draft.candidate.engine,
        text=draft.text,
        merit=draft.merit,
        trace=draft.candidate.trace,
        stored_steps=as_json(draft.candidate.steps),
        stored_findings=as_json(draft.findings),
        stored_scores=scores.as_json(),
    )
