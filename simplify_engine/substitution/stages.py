"""The stages from a sentence to ranked substitutes. Each is a plain function that another can stand in for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from simplify_engine.lexicon.matches import Match
from simplify_engine.lexicon.wordings import Verb, Wording
from simplify_engine.substitution.changes import Agreement, Change, Unsure

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

M = TypeVar("M", bound=Match)

BATCH = 256
"""Hard words that go through the stages together. Models like many at once, and each holds memory until it is done."""


class Substitute(NamedTuple):
    wording: Wording
    safe: bool
    """Whether a draft may use it unasked."""
    chance: float = 1.0
    """That it is right, where a model had to guess."""


class Proposal(NamedTuple, Generic[M]):
    """A substitute in its place, as if it were the only change to the sentence."""

    match: M
    substitute: Substitute
    change: Change

    @property
    def text(self) -> str:
        """The substitute in the form that it has here, with any part of it that stands elsewhere."""
        wording, change = self.substitute.wording, self.change
        placed = [(change.anchor, change.replacement)]
        for part in filter(None, (wording.fixed, wording.particle)) if isinstance(wording, Verb) else ():
            places = [at for at, text in (*change.words.items(), *change.inserted.items()) if part in text]
            if part not in change.replacement and places:
                placed.insert(-1, (places[0], part))
        return " ".join(text for _at, text in sorted(placed, key=lambda each: each[0]))

    def judged(self, *, safe: bool, chance: float = 1.0) -> Proposal[M]:
        return self._replace(substitute=Substitute(self.substitute.wording, safe, chance))


@dataclass(frozen=True)
class Stages(Generic[M]):
    identify: Callable[[Doc], list[M]]
    point: Callable[[Span], M | None]
    """In place of `identify`, if someone names the words."""
    generate: Callable[[Sequence[M]], list[list[Substitute]]]
    inflect: Callable[[M, Wording, Mapping[int, Agreement]], Change]
    select: Callable[[list[Proposal[M]]], list[Proposal[M]]]
    rank: Callable[[Sequence[list[Proposal[M]]]], list[list[Proposal[M]]]]

    def propose(self, matches: Sequence[M]) -> list[list[Proposal[M]]]:
        """For each hard word its substitutes, best first."""
        ranked = []
        for start in range(0, len(matches), BATCH):
            batch = matches[start : start + BATCH]
            fitted = [list(self._fitted(*each)) for each in zip(batch, self.generate(batch), strict=True)]
            ranked += self.rank([proposals and self.select(proposals) for proposals in fitted])
        return ranked

    def _fitted(self, match: M, substitutes: Sequence[Substitute]) -> Iterator[Proposal[M]]:
        for substitute in substitutes:
            with suppress(Unsure):
                yield Proposal(match, substitute, self.inflect(match, substitute.wording, {}))
