"""A pair as it is published."""

from typing import NamedTuple


class Record(NamedTuple):
    """Each text is one line (see corpus.pairs.one_line), and neither is empty."""

    id: int
    document: int
    """The same number for all pairs of one letter."""
    source: str
    simple: str
    origin: str
    engine: str
    """The engine whose draft the editor started from. Empty if she wrote it from the original."""
    edited: bool
    """Whether the editor changed that draft."""
    in_bulk: bool
