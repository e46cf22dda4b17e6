"""Carrying an editor's work into the original file. A paragraph that she left alone is not touched."""

from collections import Counter
from collections.abc import Sequence

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.formats.office.changes import compare, untracked
from simplify_engine.formats.office.flows import Boxes, Edit, Flow, into_flows
from simplify_engine.formats.office.markup import Markup
from simplify_engine.formats.office.paragraphs import Paragraph
from simplify_engine.formats.office.pieces import Mark, Piece, Role, Wrappers, texts_within
from simplify_engine.formats.office.placing import Placed, Placer
from simplify_engine.formats.office.rewording import retype, reword, usual_wrappers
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
        boxes = {paragraph.flow for paragraph in paragraphs if paragraph.hosts}
        self._around_boxes = {element for box in boxes for element in (box, *box.iterancestors())}

    def stays_behind(self, piece: Piece) -> bool:
        """Whether it keeps its place when the words of its paragraph move. A text box has blocks of its own."""
        return piece.mark is Mark.CODE or (piece.mark is Mark.OBJECT and piece.element in self._around_boxes)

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
        self._written: dict[Edit, Element] = {}
        read = [(edit.block, edit.original) for edit in flow.edits if edit.original]
        by_length = sorted(read, key=lambda each: len(each[1].block.text))
        self._models = {(block.kind, block.level): paragraph for block, paragraph in by_length}
        self._levels = Counter((block.kind, block.level) for block, _ in read)

    def edit(self) -> None:
        self._write_in_order()
        emptied = self._vacate(self._hand_over_notes())
        for element, (old, new) in self._contents.items():
            self._markup.fill(element, compare(old, new) if self._markup.tracked else untracked(new))
        self._placer.remove(emptied)
        if self._contents:
            self._markup.finish(self._flow.element)

    def _write_in_order(self) -> None:
        staying = [placed for part in reversed(self._flow.parts) if (placed := _kept_in_place(part))]
        previous = None
        for part in self._flow.parts:
            if isinstance(part, Boxes):
                if part.stays:
                    host = staying.pop()
                    previous = previous if previous and previous.element is host.element else host
            elif part.stays and part.original:
                self._rewrite(part.original, part.text)
                previous = staying.pop()
                self._written[part] = previous.element
            elif part.text:
                element, model = self._move(part.original, part.text) if part.original else self._add(part)
                self._placer.place(element, part, model, previous, staying[-1] if staying else None)
                previous = Placed(element, part.block.kind)
                self._written[part] = element

    def _rewrite(self, paragraph: Paragraph, text: str) -> None:
        if text == paragraph.block.text and not self._letter.dropped_notes:
            return
        old, new = self._letter.pieces(paragraph), self._reworded(paragraph, text)
        if new != old:
            self._contents[paragraph.element] = old, new

    def _reworded(self, paragraph: Paragraph, text: str) -> list[Piece]:
        pieces = self._letter.lasting_pieces(paragraph)
        if text == paragraph.block.text:
            return pieces
        fields = self._letter.fields_in(text)
        # Tracked changes must tell which words stay.
        return (None if fields or self._markup.tracked else retype(pieces, text)) or reword(pieces, text, fields)

    def _move(self, paragraph: Paragraph, text: str) -> tuple[Element, Element | None]:
        element = self._markup.paragraph_like(paragraph.element)
        self._contents[element] = (
            [],
            [piece for piece in self._reworded(paragraph, text) if not self._letter.stays_behind(piece)],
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

    def _hand_over_notes(self) -> set[Piece]:
        """Gives the note marks of each dropped paragraph to the one that now stands before it, and returns them."""
        handed: set[Piece] = set()
        heir = None
        for edit in self._flow.edits:
            if edit.text:
                heir = edit
            elif heir and edit.original:
                notes = [piece for piece in self._letter.lasting_pieces(edit.original) if piece.mark is Mark.NOTE]
                self._append(self._written[heir], heir.original, notes)
                handed.update(notes)
        return handed

    def _vacate(self, handed_over: set[Piece]) -> list[Element]:
        """Empties the paragraphs that were dropped or moved, and returns those that can go.

        An image keeps a dropped paragraph alive. Its bookmarks go to the paragraph before it.
        """
        leaving = {edit.original: edit for edit in self._flow.edits if not edit.stays}
        emptied, previous = [], None
        for paragraph in self._flow.paragraphs:
            if paragraph not in leaving:
                previous = paragraph
                continue
            pieces = self._letter.lasting_pieces(paragraph)
            if leaving[paragraph].text:
                marks = [piece for piece in pieces if self._letter.stays_behind(piece)]
            else:
                marks = [each for each in pieces if each.mark not in (None, Mark.HYPHEN) and each not in handed_over]
            if previous and all(piece.mark in (Mark.NOTE, Mark.START, Mark.END) for piece in marks):
                self._append(previous.element, previous, marks)
                marks = []
            self._contents[paragraph.element] = self._letter.pieces(paragraph), [*map(_unwrapped, marks)]
            if not marks:
                emptied.append(paragraph.element)
        return emptied

    def _append(self, element: Element, original: Paragraph | None, marks: list[Piece]) -> None:
        if marks:
            old = self._letter.pieces(original) if original else []
            self._contents.setdefault(element, (old, list(old)))[1].extend(map(_unwrapped, marks))


def _kept_in_place(part: Edit | Boxes) -> Placed | None:
    if isinstance(part, Boxes):
        return Placed(part.host, Kind.PARAGRAPH) if part.stays else None
    return Placed(part.original.element, part.block.kind) if part.stays and part.original else None


def _unwrapped(mark: Piece) -> Piece:
    formatting = tuple(wrapper for wrapper in mark.wrappers if wrapper.is_formatting)
    return mark if formatting == mark.wrappers else Piece(mark.text, formatting, mark.element, mark.mark, mark.key)
