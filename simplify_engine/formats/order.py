"""The order of a letter's blocks: which moves its own layout can hold, so that every copy reads like the preview."""

from collections.abc import Sequence
from dataclasses import replace

from simplify_engine.errors import BadInput
from simplify_engine.formats import docx, odt
from simplify_engine.formats.blocks import Block, File, Kind
from simplify_engine.formats.docx.letter import Letter as WordLetter
from simplify_engine.formats.odt.letter import Letter as WriterLetter
from simplify_engine.formats.office.paragraphs import Cell
from simplify_engine.formats.reading import suffix_of
from simplify_engine.i18n import gettext as _

_FORMATS = {".docx": (docx.read, docx.write), ".odt": (odt.read, odt.write)}


def check_move(original: File, blocks: Sequence[Block], start: int, end: int) -> None:
    """Raises BadInput if this DOCX or ODT cannot hold it that the block at index `start` goes to index `end`."""
    moved = list(blocks)
    moved.insert(end, block := moved.pop(start))
    letter = WordLetter(original.data) if suffix_of(original.name) == ".docx" else WriterLetter(original.data)
    homes = {each.block.anchor: (each.flow, Cell.of(each.block)) for each in letter.paragraphs}
    passed = {homes[each.anchor] for each in blocks[min(start, end) : max(start, end) + 1] if each.anchor}
    in_body = block.anchor and homes[block.anchor] == (letter.body, None)
    if block.anchor and not in_body and len(passed) > 1:
        problem = _("This text stands in a text box, table cell, note or margin. It can only move within that.")
    elif in_body and _splits_table(moved, end):
        problem = _("A paragraph cannot be moved into a table. Put it before or after the table.")
    elif not holds(original, moved):
        problem = _(
            "This move would put text into a text box or note, or change the order of the footnotes. "
            "Choose another place."
        )
    else:
        return
    # A letter that was stored in such an order must be able to get out of it.
    if holds(original, blocks):
        raise BadInput(problem)


def holds(original: File, blocks: Sequence[Block]) -> bool:
    """Whether this DOCX or ODT can have its blocks in this order. Those without text yet count too."""
    read, write = _FORMATS[suffix_of(original.name)]
    texts = {block.anchor: block.text for block in read(original.data).blocks}
    trial = [replace(block, text=texts.get(block.anchor, f"{place}")) for place, block in enumerate(blocks)]
    return _wording(read(write(original.data, trial)).blocks) == _wording(trial)


def reads_as(written: Sequence[Block], blocks: Sequence[Block]) -> bool:
    """Whether a file that was read back has these blocks in this order. Notes follow their marks, and so the words."""
    notes = set(_wording([block for block in written if block.kind is Kind.FOOTNOTE]))
    found, wanted = _wording(written), _wording(blocks)
    in_order = [text for text in found if text not in notes] == [text for text in wanted if text not in notes]
    return in_order and sorted(found) == sorted(wanted)


def _splits_table(blocks: Sequence[Block], index: int) -> bool:
    before, after = ({cell.table for cell in map(Cell.of, side) if cell} for side in (blocks[:index], blocks[index:]))
    return not before.isdisjoint(after)


def _wording(blocks: Sequence[Block]) -> list[str]:
    """Letters and digits only, since a file does not keep every space or control character."""
    return [text for block in blocks if (text := "".join(filter(str.isalnum, block.text)))]
