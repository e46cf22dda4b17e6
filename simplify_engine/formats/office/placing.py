"""Finding the place for a paragraph that was added or moved, and keeping the letter's empty lines regular."""

from typing import NamedTuple

from simplify_engine.formats.blocks import Kind
from simplify_engine.formats.office.flows import Edit, Flow
from simplify_engine.formats.office.markup import Markup
from simplify_engine.formats.office.tree import Element, is_within

_GROUPED = (Kind.LIST_ITEM, Kind.TABLE_CELL)


class Placed(NamedTuple):
    element: Element
    kind: Kind


class Placer:
    def __init__(self, markup: Markup, flow: Flow) -> None:
        self._markup, self._flow = markup, flow
        prose = [edit.original.element for edit in flow.edits if edit.original and edit.block.kind is Kind.PARAGRAPH]
        blanks = [blank for element in prose if markup.is_blank(blank := element.getnext())]
        self._spacer = markup.paragraph_like(blanks[0]) if 2 * len(blanks) > len(prose) - 1 and blanks else None
        """Set if the letter parts its paragraphs with empty lines rather than with spacing."""

    def place(
        self, new: Element, edit: Edit, model: Element | None, previous: Placed | None, following: Placed | None
    ) -> None:
        kind = edit.block.kind
        neighbour, other, after = previous, following, True
        if following and (previous is None or _belongs_with_following(kind, previous, following)):
            neighbour, other, after = following, previous, False
        if neighbour is None:
            beside, after = self._flow.paragraphs[0].element if self._flow.paragraphs else self._flow.element[0], False
        elif kind in _GROUPED and neighbour.kind is kind:
            beside = neighbour.element
        else:
            beside = self._outside(neighbour.element, [each.element for each in (other, edit.original) if each])
        self._markup.insert(new, beside, after=after, item_like=model if kind is Kind.LIST_ITEM else None)
        if kind not in _GROUPED:
            self._space(
                new, before=previous is not None and previous.kind is not Kind.HEADING, after=kind is not Kind.HEADING
            )

    def remove(self, paragraphs: list[Element]) -> None:
        """Where a paragraph stood between two empty lines, one of those goes with it."""
        gone = set(paragraphs)
        spaced: dict[Element | None, bool] = {}
        lines = []
        for paragraph in paragraphs:
            before, after = paragraph.getprevious(), paragraph.getnext()
            spaced[paragraph] = spaced.get(before, self._markup.is_blank(before))
            if spaced[paragraph] and after is not None and after not in gone and self._markup.is_blank(after):
                lines += [paragraph, after]
            else:
                lines.append(paragraph)
        for paragraph in lines:
            self._markup.remove(paragraph)

    def _outside(self, neighbour: Element, others: list[Element]) -> Element:
        """The outermost table or list around the neighbour that holds none of the others, or else the neighbour."""
        beside = neighbour
        for group in neighbour.iterancestors(*self._markup.groups, self._flow.element.tag):
            if group is self._flow.element or any(is_within(other, group) for other in others):
                break
            beside = group
        return beside

    def _space(self, new: Element, *, before: bool, after: bool) -> None:
        if self._spacer is None:
            return
        for wanted, sibling, is_after in ((before, new.getprevious(), False), (after, new.getnext(), True)):
            if wanted and sibling is not None and not self._markup.is_blank(sibling):
                self._markup.insert(self._markup.paragraph_like(self._spacer), new, after=is_after, item_like=None)


def _belongs_with_following(kind: Kind, previous: Placed, following: Placed) -> bool:
    return kind is Kind.HEADING or (kind in _GROUPED and following.kind is kind and previous.kind is not kind)
