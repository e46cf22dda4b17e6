"""What editors did with each phrase, counted without parsing anything."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from sys import intern
from typing import NamedTuple

from rapidfuzz.distance import Indel

from simplify_engine.engines.learning.roles import common_forms
from simplify_engine.engines.telling_words import Outlines
from simplify_engine.knowledge import VerifiedPair
from simplify_engine.text.spans import Span

LATEST_SENTENCES = 20_000
"""A house's style moves on, and this bounds the work."""
LATEST_SIGHTINGS = 200
LONGEST_PHRASE = 5
LONGEST_SOURCE = 1000
"""Characters. Longer texts align too loosely to learn from."""

WORD = re.compile(r"(?:\w\.){2,}|\w+(?:[-.,:/'’]\w+)*|\S")

Phrase = tuple[str, ...]
"""Words and punctuation, in lower case."""


def phrase_of(text: str) -> Phrase:
    return tuple(intern(word.lower()) for word in WORD.findall(text))


class Edit(NamedTuple):
    """Counted in words: those from start to end became those from new_start to new_end."""

    start: int
    end: int
    new_start: int
    new_end: int


@dataclass(frozen=True, eq=False, slots=True)
class Revision:
    pair: VerifiedPair
    old: Phrase
    new: Phrase
    edits: tuple[Edit, ...]

    @classmethod
    def of(cls, pair: VerifiedPair) -> "Revision":
        old, new = phrase_of(pair.source), phrase_of(pair.simple)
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


class Sighting(NamedTuple):
    """A phrase in one source sentence."""

    revision: Revision
    before: str
    after: str
    kept: bool
    edit: Edit | None
    """Set if just this phrase was replaced. A phrase can also be lost in a larger rewrite."""

    @property
    def replacement(self) -> Phrase | None:
        return self.edit and self.revision.new[self.edit.new_start : self.edit.new_end]


class Revisions:
    """The latest revision of each sentence. Sentences that differ only in names and facts count as one."""

    def __init__(self, pairs: Sequence[VerifiedPair], known: Mapping[VerifiedPair, Revision]) -> None:
        self.by_pair = {pair: known.get(pair) or Revision.of(pair) for pair in islice(_latest(pairs), LATEST_SENTENCES)}
        self.replaced: set[Phrase] = set()
        self._by_word: defaultdict[str, list[Revision]] = defaultdict(list)
        for revision in self.by_pair.values():
            self.replaced.update(revision.old[edit.start : edit.end] for edit in revision.swaps())
            for word in set(revision.old):
                self._by_word[word].append(revision)

    def sightings(self, phrase: Phrase) -> list[Sighting]:
        """Latest first, and one for each sentence."""
        revisions: Sequence[Revision] = min((self._by_word.get(word, ()) for word in phrase), key=len, default=())
        found = (_sighting(revision, phrase) for revision in revisions)
        return list(islice(filter(None, found), LATEST_SIGHTINGS))


def _latest(pairs: Sequence[VerifiedPair]) -> Iterator[VerifiedPair]:
    outlines, seen = Outlines(), set()
    for pair in reversed(pairs):
        if len(pair.source) <= LONGEST_SOURCE and (outline := outlines.of(pair.source)) not in seen:
            seen.add(outline)
            yield pair


def _sighting(revision: Revision, phrase: Phrase) -> Sighting | None:
    starts = _starts(revision.old, phrase)
    if not starts:
        return None
    kept = len(_starts(revision.new, phrase)) >= len(starts)
    edits = (edit for edit in revision.swaps() if revision.old[edit.start : edit.end] == phrase)
    edit = None if kept else next(edits, None)
    start, padded = edit.start if edit else starts[0], ("", *revision.old, "")
    return Sighting(revision, padded[start], padded[start + len(phrase) + 1], kept, edit)


def _starts(words: Phrase, phrase: Phrase) -> list[int]:
    return [at for at, word in enumerate(words) if word == phrase[0] and words[at : at + len(phrase)] == phrase]


def _span(text: str, start: int, end: int) -> Span:
    words = list(WORD.finditer(text))[start:end]
    return Span(words[0].start(), words[-1].end()) if words else Span(0, 0)
