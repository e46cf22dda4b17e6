"""Carrying an editor's work into the original file. A paragraph that she left alone is not touched."""

from collections import Counter
from collections.abc import Sequence

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.office.changes import compare, untracked
from simplify_engine.formats.office.flows import Edit, Flow, into_flows
from simplify_engine.formats.office.markup import Markup
from simplify_engine.formats.office.paragraphs import Paragraph
from simplify_engine.formats.office.pieces import Mark, Piece, Role, Wrappers, texts_within
from simplify_engine.formats.office.placing import Placed, Placer
from simplify_engine.formats.office.rewording import reword, usual_wrappers
from simplify_engine.formats.office.tree import Element
from simplify_engine.formats.office.words import PLACEHOLDER


def apply_edits(markup: Markup, body: Element, paragraphs: list[Paragraph], blocks: Sequence[Block]) -> None:
    """See `writing.write` for what the blocks mean."""
    flows = into_flows(body, paragraphs, blocks)
    letter = _Letter(markup, paragraphs, [edit for flow in flows for edit in flow.edits])
    for flow in flows:
        _FlowEditor(markup, letter, flow).edit()


class _Letter:
    """What editing one paragraph needs to know of the others."""

    def __init__(self, markup: Markup, paragraphs: list[Paragraph], edits: list[Edit]) -> None:
        self._markup = markup
        self._pieces: dict[Paragraph, list[Piece]] = {}
        self._placeholders: dict[str, list[Paragraph]] = {}
        self._fields: dict[str, Wrappers] = {}
        for paragraph in paragraphs:
            for placeholder in PLACEHOLDER.findall(paragraph.block.text):
                self._placeholders.setdefault(placeholder, []).append(paragraph)
        dropped = {edit.original for edit in edits if not edit.text}
        left = {paragraph.note for paragraph in paragraphs if paragraph not in dropped}
        self.dropped_notes = {paragraph.note for paragraph in paragraphs} - left - {""}

    def pieces(self, paragraph: Paragraph) -> list[Piece]:
        """As they were before any edit."""
        if paragraph not in self._pieces:
            self._pieces[paragraph] = self._markup.pieces(paragraph.element)
        return self._pieces[paragraph]

    def lasting_pieces(self, paragraph: Paragraph) -> list[Piece]:
        pieces = self.pieces(paragraph)
        return [piece for piece in pieces if piece.mark is not Mark.NOTE or piece.key not in self.dropped_notes]

    def fields_in(self, text: str) -> dict[str, Wrappers]:
        """The letter's merge fields that this text names."""
        placeholders = PLACEHOLDER.findall(text)
        for placeholder in placeholders:
            for paragraph in self._placeholders.pop(placeholder, []):
                if placeholder not in self._fields:
                    self._note_fields(self.pieces(paragraph))
        return {each: self._fields[each] for each in placeholders if each in self._fields}

    def _note_fields(self, pieces: list[Piece]) -> None:
        values = texts_within(pieces, Role.FIELD)
        for wrappers in dict.fromkeys(piece.wrappers for piece in pieces if piece.text):
            if fields := [each for each in wrappers if each in values]:
                own = tuple(each for each in wrappers if each.is_formatting or each is fields[-1])
                self._fields.setdefault(values[fields[-1]], own)


class _FlowEditor:
    def __init__(self, markup: Markup, letter: _Letter, flow: Flow) -> None:
        self._markup, self._letter, self._flow = markup, letter, flow
        self._placer = Placer(markup, flow)
        self._contents: dict[Element, tuple[list[Piece], list[Piece]]] = {}
        """The old and the new pieces of each paragraph that changes."""
        read = [(edit.block, edit.original) for edit in flow.edits if edit.original]
        by_length = sorted(read, key=lambda each: len(each[1].block.text))
        self._models = {(block.kind, block.level): paragraph for block, paragraph in by_length}
        self._levels = Counter((block.kind, block.level) for block, _ in read)

    def edit(self) -> None:
        self._write_in_order()
        emptied = self._vacate()
        for element, (old, new) in self._contents.items():
            self._markup.fill(element, compare(old, new) if self._markup.tracked else untracked(new))
        self._placer.remove(emptied)
        if self._contents:
            self._markup.finish(self._flow.element)

    def _write_in_order(self) -> None:
        edits = [edit for edit in self._flow.edits if edit.text]
        staying = [
            Placed(edit.original.element, edit.block.kind) for edit in reversed(edits) if edit.stays and edit.original
        ]
        previous = None
        for edit in edits:
            if edit.stays and edit.original:
                self._rewrite(edit.original, edit.text)
                previous = staying.pop()
            else:
                element, model = self._move(edit.original, edit.text) if edit.original else self._add(edit)
                self._placer.place(element, edit, model, previous, staying[-1] if staying else None)
                previous = Placed(element, edit.block.kind)

    def _rewrite(self, paragraph: Paragraph, text: str) -> None:
        if text == paragraph.block.text and not self._letter.dropped_notes:
            return
        old, new = self._letter.pieces(paragraph), self._reworded(paragraph, text)
        if new != old:
            self._contents[paragraph.element] = old, new

    def _reworded(self, paragraph: Paragraph, text: str) -> list[Piece]:
        pieces = self._letter.lasting_pieces(paragraph)
        return pieces if text == paragraph.block.text else reword(pieces, text, self._letter.fields_in(text))

    def _move(self, paragraph: Paragraph, text: str) -> tuple[Element, Element | None]:
        element = self._markup.paragraph_like(paragraph.element)
        self._contents[element] = (
            [],
            [piece for piece in self._reworded(paragraph, text) if piece.mark is not Mark.CODE],
        )
        return element, paragraph.element

    def _add(self, edit: Edit) -> tuple[Element, Element | None]:
        kind = edit.block.kind
        level = edit.block.level or next((key[1] for key, _ in self._levels.most_common() if key[0] is kind), 0)
        model = self._models.get((kind, level)) or self._models.get((Kind.PARAGRAPH, 0))
        layout = model.element if model else None
        if kind is Kind.HEADING and (kind, level) not in self._models:
            element = self._markup.heading(max(level, 1))
        else:
            element = self._markup.paragraph_like(layout)
        usual = [each for each in usual_wrappers(self._letter.pieces(model) if model else []) if each.is_formatting]
        self._contents[element] = [], reword([], edit.text, self._letter.fields_in(edit.text), tuple(usual))
        return element, layout

    def _vacate(self) -> list[Element]:
        """Empties the paragraphs that were dropped or moved, and returns those that can go.

        An image keeps a dropped paragraph alive. Its notes and bookmarks go to the paragraph before it.
        """
        leaving = {edit.original: edit for edit in self._flow.edits if not edit.stays}
        emptied, previous = [], None
        for paragraph in self._flow.paragraphs:
            if paragraph not in leaving:
                previous = paragraph
                continue
            lasting = (Mark.CODE,) if leaving[paragraph].text else tuple(set(Mark) - {Mark.HYPHEN})
            marks = [_unwrapped(piece) for piece in self._letter.lasting_pieces(paragraph) if piece.mark in lasting]
            if marks and previous and all(piece.mark in (Mark.NOTE, Mark.START, Mark.END) for piece in marks):
                old = self._letter.pieces(previous)
                self._contents.setdefault(previous.element, (old, list(old)))[1].extend(marks)
                marks = []
            self._contents[paragraph.element] = self._letter.pieces(paragraph), marks
            if not marks:
                emptied.append(paragraph.element)
        return emptied


def _unwrapped(mark: Piece) -> Piece:
    formatting = tuple(wrapper for wrapper in mark.wrappers if wrapper.is_formatting)
    return mark if formatting == mark.wrappers else Piece(mark.text, formatting, mark.element, mark.mark, mark.key)
