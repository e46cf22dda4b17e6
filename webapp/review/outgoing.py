"""The letter as it will be downloaded, and the last check on it."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from simplify_engine.checks import facts
from simplify_engine.checks.findings import Finding, Pair, Severity
from simplify_engine.errors import BadInput
from simplify_engine.formats import blocks
from simplify_engine.formats.blocks import File
from simplify_engine.formats.contained import read_contained
from simplify_engine.formats.order import reads_as
from simplify_engine.formats.renumbering import new_markers, references_to
from simplify_engine.formats.writing import in_written_order, keeps_layout, write
from simplify_engine.text.facts import find_facts
from simplify_engine.text.spans import Span, replace_spans
from webapp.letters.models import Block, Correction, Letter, Status
from webapp.review.models import Alignment
from webapp.review.rows import NEIGHBOURS


@dataclass
class Outgoing:
    letter: Letter

    @cached_property
    def alignments(self) -> list[Alignment]:
        related = self.letter.alignments.live().in_order().select_related("revision", "approval__author")
        return related.with_blocks()

    @cached_property
    def _stored(self) -> list[Block]:
        return list(self.letter.blocks.all())

    @cached_property
    def _edited(self) -> list[blocks.Block]:
        """Approved sentences are replaced. All others stay as they were."""
        changes: dict[int, list[tuple[Span, str]]] = defaultdict(list)
        for alignment in self.alignments:
            if alignment.final_text != alignment.source:
                span = Span(alignment.position, alignment.position + len(alignment.source))
                changes[alignment.block_id].append((span, alignment.final_text))
        rewritten = [_rewritten(block, changes[block.pk]) for block in self._stored]
        return [block for block in rewritten if block.anchor or block.text]

    @cached_property
    def _markers(self) -> dict[str, str]:
        return new_markers([block.plain() for block in sorted(self._stored, key=lambda block: block.pk)], self._edited)

    @cached_property
    def blocks(self) -> list[blocks.Block]:
        marked = [replace(block, marker=self._markers.get(block.anchor, block.marker)) for block in self._edited]
        return in_written_order(self.letter.file_name, marked)

    @property
    def digest(self) -> str:
        """Names the text, so that a second reader approves what she read."""
        return hashlib.sha256(repr(self.blocks).encode()).hexdigest()

    @cached_property
    def corrections(self) -> list[Correction]:
        return list(Correction.objects.filter(block__letter=self.letter).select_related("author").order_by("pk"))

    @cached_property
    def unapproved(self) -> int:
        return self.letter.alignments.to_review().filter(approval=None).count()

    @property
    def unapproved_note(self) -> str:
        if not self.unapproved:
            return _("Every sentence is approved.")
        return ngettext(
            "%(count)s sentence is not approved, and stays as it was.",
            "%(count)s sentences are not approved, and stay as they were.",
            self.unapproved,
        ) % {"count": self.unapproved}

    @cached_property
    def unexplained(self) -> list[tuple[Alignment, Finding]]:
        """Fact errors for which no reason was given, such as a fact that moved to a sentence that then moved away."""
        body = [alignment for alignment in self.alignments if alignment.block.kind != blocks.Kind.FURNITURE]
        texts = [Pair(alignment.source, alignment.final_text) for alignment in body]
        changed = [index for index, pair in enumerate(texts) if pair.source != pair.draft]
        pairs = [
            Pair(
                texts[index].source,
                texts[index].draft,
                neighbours=(*texts[max(index - NEIGHBOURS, 0) : index], *texts[index + 1 : index + 1 + NEIGHBOURS]),
            )
            for index in changed
        ]
        return [
            (body[index], finding)
            for index, findings in zip(changed, facts.check(pairs), strict=True)
            for finding in findings
            if finding.severity is Severity.ERROR and not _explained(finding, body[index])
        ]

    @cached_property
    def stale_references(self) -> list[tuple[Alignment, str]]:
        """Words such as "punt 2" that stayed as they were, while that item was dropped or got another number."""
        old = [block.marker for block in self._edited if block.anchor in self._markers]
        return [
            (alignment, words)
            for alignment in (self.alignments if old else [])
            for span in references_to(old, alignment.source)
            if (words := span.of(alignment.source)).lower() in alignment.final_text.lower()
        ]

    @cached_property
    def unconfirmed(self) -> list[Block]:
        return [block for block in self._stored if block.digits_unconfirmed]

    @property
    def pages_missing(self) -> bool:
        return bool(self.letter.unread_pages) and not self.letter.unread_pages_accepted_by_id

    @property
    def is_sound(self) -> bool:
        return not (self.unexplained or self.stale_references or self.unconfirmed or self.pages_missing)

    @property
    def awaits_second_reader(self) -> bool:
        return self.letter.team.second_reader and self.letter.status != Status.APPROVED

    @property
    def is_ready(self) -> bool:
        return self.is_sound and not self.awaits_second_reader

    def write(self, suffix: str, *, tracked: bool = False) -> bytes:
        original = self.letter.file()
        data = write(original, self.blocks, suffix, tracked=tracked)
        if keeps_layout(original.name, suffix) and not tracked:
            self._verify(File(f"letter{suffix}", data))
        return data

    def _verify(self, written: File) -> None:
        """Editing another program's file can go wrong in ways that we have not met, so the result is read back."""
        if not any(block.text for block in self.blocks):
            return
        found = read_contained(written).blocks
        if not reads_as(found, self.blocks) or _facts(found) != _facts(self.blocks):
            raise BadInput(_("This letter's own layout could not take every change. Download it in another format."))


def _rewritten(block: Block, changes: list[tuple[Span, str]]) -> blocks.Block:
    def with_its_space(span: Span) -> Span:
        return Span(span.start, len(block.text) - len(block.text[span.end :].lstrip()))

    spans = [(span if text else with_its_space(span), text) for span, text in changes]
    return block.plain(replace_spans(block.text, spans).strip() if changes else None)


def _explained(finding: Finding, alignment: Alignment) -> bool:
    approval = alignment.approval
    return bool(approval.reason) and any(
        (known.source_spans, known.draft_spans) == (finding.source_spans, finding.draft_spans)
        for known in approval.overridden
    )


def _facts(letter: list[blocks.Block]) -> set[object]:
    return {fact.value for block in letter for fact in find_facts(block.text)}
