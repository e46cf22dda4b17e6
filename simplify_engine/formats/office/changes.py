"""The deletions and insertions that turn a paragraph's old pieces into its new ones."""

from collections.abc import Iterator
from datetime import UTC, datetime
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from simplify_engine.formats.office.pairing import longest_rising
from simplify_engine.formats.office.pieces import BOUNDARIES, Piece, Wrapper, Wrappers, structure

AUTHOR = "Klaartaal"


class State(Enum):
    KEPT = auto()
    DELETED = auto()
    INSERTED = auto()


class Change(NamedTuple):
    state: State
    piece: Piece


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:00Z")


def untracked(pieces: list[Piece]) -> list[Change]:
    return [Change(State.KEPT, piece) for piece in pieces]


def compare(old: list[Piece], new: list[Piece]) -> list[Change]:
    """A word that moved is deleted in one place and inserted in another. A bookmark simply stands in its new place."""
    old = [piece for piece in old if piece.mark not in BOUNDARIES]
    positions = {piece: position for position, piece in enumerate(old)}
    kept = _kept(old, [positions.get(piece) for piece in new if piece.mark not in BOUNDARIES])
    changes: list[Change] = []
    inserted: list[Piece] = []
    start = 0
    for piece in new:
        position = positions.get(piece)
        if position is None or position not in kept:
            inserted.append(piece)
            continue
        if inserted or position > start:
            changes += _exchange(
                old[start:position], inserted, old[start - 1].wrappers if start else (), piece.wrappers
            )
        changes.append(Change(State.KEPT, piece))
        inserted, start = [], position + 1
    return changes + _exchange(old[start:], inserted, old[start - 1].wrappers if start else (), ())


def by_wrapper(changes: list[Change], depth: int) -> Iterator[tuple[Wrapper | None, list[Change]]]:
    """The rows of pieces that share a wrapper at this depth, or have none there."""
    for wrappers, row in groupby(changes, lambda change: change.piece.wrappers[depth : depth + 1]):
        yield wrappers[0] if wrappers else None, list(row)


def _kept(old: list[Piece], sources: list[int | None]) -> set[int]:
    """Without a space between two changes: one change of several words is easier to judge."""
    kept = longest_rising([source for source in sources if source is not None])
    for before, source, after in zip(sources, sources[1:], sources[2:], strict=False):
        if source is not None and old[source].text == " " and before != source - 1 and after != source + 1:
            kept.discard(source)
    return kept


def _exchange(deleted: list[Piece], inserted: list[Piece], left: Wrappers, right: Wrappers) -> list[Change]:
    """The old before the new, except that what lies in a neighbour's link or control stays beside that neighbour."""
    in_left, in_right = set(structure(left)), set(structure(right))
    ranked: list[tuple[int, Change]] = []
    for state, pieces in ((State.DELETED, deleted), (State.INSERTED, inserted)):
        rank = -len(in_left)
        for piece in pieces:
            beside_left, beside_right = in_left.intersection(piece.wrappers), in_right.intersection(piece.wrappers)
            rank = max(rank, len(beside_right) - len(beside_left))
            ranked.append((rank, Change(State.KEPT if piece.mark in BOUNDARIES else state, piece)))
    return [change for _, change in sorted(ranked, key=lambda each: each[0])]
