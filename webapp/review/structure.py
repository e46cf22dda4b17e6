"""Changing a letter's structure: merging sentences, adding and moving blocks, and correcting how it was read."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from django.db.models import F
from django.utils.translation import gettext as _

from simplify_engine.errors import BadInput
from simplify_engine.formats.blocks import File, Kind
from simplify_engine.formats.order import check_move
from simplify_engine.formats.writing import editable
from simplify_engine.text.spans import differences, replace_spans
from webapp.accounts.models import User
from webapp.letters.models import Block, Correction, Sentence
from webapp.review.drafts import align, start_drafting
from webapp.review.editing import Edit, save, withdraw_approval
from webapp.review.models import Alignment, Comment
from webapp.review.rows import Row, rows_of

MOVABLE = (Kind.PARAGRAPH, Kind.HEADING, Kind.LIST_ITEM)


def merge_with_next(alignment: Alignment, user: User) -> Alignment:
    with alignment.letter.locked():
        rows = rows_of(alignment.block.alignments.live().filter(position__gte=alignment.position).in_order()[:2])
        if len(rows) < 2 or rows[0].alignment != alignment:
            raise BadInput(_("No sentence follows this one in its paragraph."))
        [merged] = align([[sentence for row in rows for sentence in row.alignment.sentences.all()]])
        _hand_over(rows, merged, user)
        return merged


def unmerge(alignment: Alignment, user: User) -> Alignment:
    """Each sentence gets back what it had before the merge. What was written since stays in the first one's history."""
    with alignment.letter.locked():
        alignment.refresh_from_db(fields=["retired"])
        sentences = list(alignment.sentences.all())
        if len(sentences) < 2 or alignment.retired:
            raise BadInput(_("These sentences are not merged."))
        parts = [_alignment_alone(sentence) for sentence in sentences]
        _retire([alignment], parts[0])
        Alignment.objects.filter(pk__in=[part.pk for part in parts]).update(retired=False, heir=None)
        alignment.letter.changed(user)
        return parts[0]


def _alignment_alone(sentence: Sentence) -> Alignment:
    earlier = sentence.alignments.filter(source=sentence.text).last()
    if earlier is None:
        return align([[sentence]])[0]
    Alignment.objects.filter(pk=earlier.pk).update(position=sentence.start)
    return earlier


def add_block(before: Block, kind: Kind, user: User) -> Alignment:
    block = Block(letter=before.letter, kind=kind, level=1 if kind is Kind.HEADING else 0)
    original = editable(block.letter.file())
    with block.letter.locked():
        _check_layout(original, block, before)
        block.position = _make_room(before)
        block.save()
        alignment = Alignment.objects.create(letter=block.letter, block=block, position=0)
        save(Row(alignment), Edit("", user, None))
        return alignment


def remove_added(alignment: Alignment, user: User) -> None:
    with alignment.letter.locked():
        if alignment.source:
            raise BadInput(_("Only added text can be removed. Empty a sentence to drop it."))
        # Its text stays in the history of the sentence that follows.
        later = alignment.letter.alignments.live().filter(block__position__gt=alignment.block.position)
        _retire([alignment], later.in_order().first())
        alignment.letter.changed(user)


def move_block(block: Block, beside: Block, user: User, *, after: bool) -> None:
    if block.kind not in MOVABLE:
        raise BadInput(_("Only a paragraph, a heading or a list item can be moved."))
    original = editable(block.letter.file())
    with block.letter.locked():
        _check_layout(original, block, beside, after=after)
        Block.objects.filter(pk=block.pk).update(position=_make_room(beside, after=after), moved=True)
        block.letter.changed(user)


def move_back(block: Block, user: User) -> None:
    """Blocks were stored in the order of the original."""
    original = editable(block.letter.file())
    with block.letter.locked():
        earlier = block.letter.blocks.filter(pk__lt=block.pk, moved=False).order_by("pk").last()
        beside, after = earlier or block.letter.blocks.all()[0], earlier is not None
        _check_layout(original, block, beside, after=after)
        Block.objects.filter(pk=block.pk).update(position=_make_room(beside, after=after), moved=False)
        block.letter.changed(user)


def _check_layout(original: File | None, block: Block, beside: Block, *, after: bool = False) -> None:
    """Refuses a place that the download could not give it. `original` may take seconds to make, so is made unlocked."""
    if original is None:
        return
    stored = list(block.letter.blocks.all())
    if block.pk is None:
        stored.insert(0, block)
    start, place = stored.index(block), stored.index(beside) + after
    check_move(original, [each.plain() for each in stored], start, place - (place > start))


def _make_room(beside: Block, *, after: bool = False) -> int:
    beside.refresh_from_db(fields=["position"])
    position = beside.position + after
    beside.letter.blocks.filter(position__gte=position).update(position=F("position") + 1)
    return position


def correct(block: Block, kind: str, texts: Sequence[str], reason: str, user: User) -> None:
    """Read the block as these sentences. Those that stay the same keep their drafts, edits and approval."""
    with block.letter.locked():
        block.refresh_from_db(fields=["text", "kind", "level", "position", "moved"])
        _reread(block, kind, " ".join(texts), reason, user)
        _realign(block, texts, user)
        block.letter.changed(user)
        block.letter.private = None
        block.letter.save(update_fields=["private"])
        start_drafting(block.letter)


def _reread(block: Block, kind: str, typed: str, reason: str, user: User) -> None:
    # The form cannot show the line breaks and tabs between sentences, so those stay as they are.
    changes = [(old, new.of(typed)) for old, new in differences(block.text, typed)]
    text = replace_spans(
        block.text, [(old, new) for old, new in changes if not (old.of(block.text).isspace() and new.isspace())]
    )
    if (text, kind) != (block.text, block.kind):
        Correction.objects.create(
            block=block,
            before=block.text,
            after=text,
            kind_before=block.kind,
            kind_after=kind,
            reason=reason,
            author=user,
        )
    block.text, block.kind, block.digits_unconfirmed = text, kind, False
    block.level = max(block.level, 1) if kind in (Kind.HEADING, Kind.LIST_ITEM) else 0
    block.save()


def _realign(block: Block, texts: Sequence[str], user: User) -> None:
    rows = rows_of(block.alignments.live().in_order())
    new = _locate(block, texts)
    matcher = SequenceMatcher(None, [row.alignment.source for row in rows], [s.text for s in new], autojunk=False)
    for change, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        if change == "equal":
            for row, sentence in zip(rows[old_from:old_to], new[new_from:new_to], strict=True):
                _shift(row.alignment, sentence.start)
        else:
            _replace(rows[old_from:old_to], new[new_from:new_to], user)
    if block.kind == Kind.FURNITURE:
        for alignment in block.alignments.live():
            withdraw_approval(alignment)


def _locate(block: Block, texts: Sequence[str]) -> list[Sentence]:
    """The texts as unsaved sentences of the block, whose own text differs from them in white space at most."""
    sentences, end = [], 0
    for text in texts:
        starts = []
        for character in "".join(text.split()):
            starts.append(block.text.index(character, end))
            end = starts[-1] + 1
        sentences.append(Sentence(block=block, start=starts[0], text=block.text[starts[0] : end]))
    return sentences


def _shift(alignment: Alignment, start: int) -> None:
    alignment.sentences.update(start=F("start") + start - alignment.position)
    Alignment.objects.filter(pk=alignment.pk).update(position=start)


def _replace(rows: Sequence[Row], sentences: Sequence[Sentence], user: User) -> None:
    """What was written for the old sentences goes to the new ones: one to one if it can, else to the first."""
    Sentence.objects.filter(alignments__in=[row.alignment for row in rows]).delete()
    heirs = align([[sentence] for sentence in Sentence.objects.bulk_create(sentences)])
    if not heirs:
        gone = [row.alignment for row in rows]
        _retire(gone, gone[0].block.alignments.live().exclude(pk__in=[each.pk for each in gone]).first())
    shares = [[row] for row in rows] if len(rows) == len(heirs) else [list(rows)]
    for share, heir in zip(shares, heirs, strict=False):
        if any(row.alignment.revision for row in share):
            _hand_over(share, heir, user)
        else:
            _retire([row.alignment for row in share], heir)


def _hand_over(rows: Sequence[Row], heir: Alignment, user: User) -> None:
    _retire([row.alignment for row in rows], heir)
    save(Row(heir), Edit(" ".join(row.text for row in rows if row.text), user, None))


def _retire(alignments: Sequence[Alignment], heir: Alignment | None) -> None:
    for alignment in alignments:
        withdraw_approval(alignment)
    Alignment.objects.filter(pk__in=[alignment.pk for alignment in alignments]).update(retired=True, heir=heir)
    if heir:
        Alignment.objects.filter(heir__in=alignments).update(heir=heir)
        Comment.objects.filter(alignment__in=alignments).update(alignment=heir)
