"""After words have moved: making sure that fields, content controls and bookmarks are still whole."""

from collections import defaultdict
from dataclasses import replace

from simplify_engine.formats.office.pieces import (
    BOUNDARIES,
    Piece,
    Role,
    Wrapper,
    Wrappers,
    structure,
    text_of,
    texts_within,
)


def mend(old: list[Piece], new: list[Piece]) -> list[Piece]:
    new = _boundaries_in_order(old, new)
    values = texts_within(old, Role.FIELD)
    for wrapper, rows in _rows_within(new).items():
        texts = [text_of(new[position] for position in row).strip() for row in rows]
        if wrapper.role is Role.CONTROL:
            del rows[texts.index(max(texts, key=len))]
        else:
            # A field would put its own value back, so what the editor changed in it becomes ordinary text.
            rows = [
                row for row, text in zip(rows, texts, strict=True) if text.lower() != values.get(wrapper, text).lower()
            ]
        for position in (position for row in rows for position in row):
            piece = new[position]
            new[position] = replace(piece, wrappers=tuple(each for each in piece.wrappers if each is not wrapper))
    return _marks_among_neighbours(new)


def _rows_within(pieces: list[Piece]) -> dict[Wrapper, list[list[int]]]:
    """For each field and control, the unbroken rows of characters in it."""
    rows: dict[Wrapper, list[list[int]]] = defaultdict(list)
    previous: Wrappers = ()
    for position, piece in enumerate(pieces):
        if not piece.text:
            continue
        for wrapper in piece.wrappers:
            if wrapper.role is Role.FIELD or wrapper.role is Role.CONTROL:
                if wrapper not in previous:
                    rows[wrapper].append([])
                rows[wrapper][-1].append(position)
        previous = piece.wrappers
    return rows


def _boundaries_in_order(old: list[Piece], new: list[Piece]) -> list[Piece]:
    """A bookmark's start stays before its end, wherever their words went."""
    in_order: dict[str, list[Piece]] = defaultdict(list)
    for piece in reversed(old):
        if piece.mark in BOUNDARIES:
            in_order[piece.key].append(piece)
    return [in_order[piece.key].pop() if piece.mark in BOUNDARIES else piece for piece in new]


def _marks_among_neighbours(pieces: list[Piece]) -> list[Piece]:
    """A mark must not cut a field in two, nor take a copy of one elsewhere."""
    marks: list[int] = []
    left: Wrappers = ()
    for position, piece in enumerate([*pieces, Piece(" ", ())]):
        if not piece.text:
            marks.append(position)
            continue
        for mark in marks:
            pieces[mark] = _between(pieces[mark], structure(left), structure(piece.wrappers))
        left, marks = piece.wrappers, []
    return pieces


def _between(mark: Piece, left: Wrappers, right: Wrappers) -> Piece:
    shared, own = tuple(each for each in left if each in right), structure(mark.wrappers)
    if own[: len(shared)] == shared and own in (left[: len(own)], right[: len(own)]):
        return mark
    return replace(mark, wrappers=(*shared, *(each for each in mark.wrappers if each.is_formatting)))
