"""How a simple text differs from its source, word by word and without parsing anything."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from sys import intern
from typing import NamedTuple

from rapidfuzz.distance import Indel

from simplify_engine.engines.learning.roles import common_forms
from simplify_engine.knowledge import VerifiedPair
from simplify_engine.text.spans import Span

LONGEST_PHRASE = 5
LONGEST_SOURCE = 1000
"""Characters. Longer texts align too loosely to learn from."""

WORD = re.compile(r"(?:\w\.){2,}|\w+(?:[-.,:/'’]\w+)*|\S")

Phrase = tuple[str, ...]
"""Words and punctuation, in lower case."""


def phrase_of(text: str) -> Phrase:
    return tuple(map(intern, map(str.lower, WORD.findall(text))))


class Edit(NamedTuple):
    """Counted in words: those from start to end became those from new_start to new_end."""

    start: int
    end: int
    new_start: int
    new_end: int


@dataclass(frozen=True, eq=False, slots=True, weakref_slot=True)
class Revision:
    pair: VerifiedPair
    old: Phrase
    new: Phrase
    edits: tuple[Edit, ...]

    @classmethod
    def of(cls, pair: VerifiedPair) -> "Revision":
        old = phrase_of(pair.source)
        if pair.simple == pair.source:
            return cls(pair, old, old, ())
        new = phrase_of(pair.simple)
        # "de" and "het" count as one word, so that a noun is seen to change by itself.
        common = common_forms()
        opcodes = Indel.opcodes(*([common.get(word, word) for word in words] for words in (old, new)))
        edits, position, new_position = [], 0, 0
        for same in opcodes.as_matching_blocks():
            if (same.a, same.b) != (position, new_position):
                edits.append(Edit(position, same.a, new_position, same.b))
            position, new_position = same.a + same.size, same.b + same.size
        return cls(pair, old, new, tuple(edits))

    def swaps(self) -> Iterator[Edit]:
        """The edits, and the single words of those that are as long as before: these may be swaps side by side."""
        for edit in self.edits:
            length = edit.end - edit.start
            if 0 < length <= LONGEST_PHRASE and edit.new_end - edit.new_start <= LONGEST_PHRASE:
                yield edit
                if 1 < length == edit.new_end - edit.new_start:
                    for at, new_at in enumerate(range(edit.new_start, edit.new_end), edit.start):
                        yield Edit(at, at + 1, new_at, new_at + 1)

    def spans(self, edit: Edit) -> tuple[Span, Span]:
        """Where an edit stands in the source and in the simple text."""
        return _span(self.pair.source, edit.start, edit.end), _span(self.pair.simple, edit.new_start, edit.new_end)


def _span(text: str, start: int, end: int) -> Span:
    words = list(WORD.finditer(text))[start:end]
    return Span(words[0].start(), words[-1].end()) if words else Span(0, 0)
