"""What editors did with each phrase, kept up to date as pairs come and go."""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from simplify_engine.engines.learning.revisions import LONGEST_PHRASE, LONGEST_SOURCE, Edit, Phrase, Revision
from simplify_engine.engines.telling_words import Outlines
from simplify_engine.indexing import Numbered, PairIndex
from simplify_engine.indexing.groups import Latest, giving_way, remove_sorted

LATEST_SENTENCES = 20_000
"""A house's style moves on, and this bounds the work."""
LATEST_SIGHTINGS = 200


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


class Revisions(PairIndex):
    """The latest revision of each sentence. Sentences that differ only in names and facts count as one."""

    def __post_init__(self) -> None:
        self.replaced: Counter[Phrase] = Counter()
        self.conclusions: dict[Hashable, Any] = {}
        """For whoever draws them from the sightings. A change of the pairs puts an empty one in its place."""
        self._latest = Latest(LATEST_SENTENCES)
        self._revisions: dict[int, Revision] = {}
        self._by_word: defaultdict[str, list[int]] = defaultdict(list)
        self._sought: dict[Phrase, dict[int, Sighting]] = {}

    def update(self, gone: Numbered, new: Numbered) -> None:
        outlines = Outlines()
        left, entered = self._latest.update(
            gone, new, lambda pair: outlines.of(pair.source) if len(pair.source) <= LONGEST_SOURCE else None
        )
        for number in giving_way(left):
            self._remove(number, self._revisions.pop(number))
        for number in giving_way(entered):
            self._add(number, Revision.of(self.pairs[number]))
        self.conclusions = {}

    def sightings(self, phrase: Phrase) -> list[Sighting]:
        """Latest first, and one for each sentence."""
        with self.lock:
            found = self._sought.get(phrase) or dict(islice(self._seek(phrase), LATEST_SIGHTINGS))
            if found and len(phrase) <= LONGEST_PHRASE:
                self._sought[phrase] = found
            return [found[number] for number in sorted(found, reverse=True)]

    def _seek(self, phrase: Phrase) -> Iterator[tuple[int, Sighting]]:
        for number in reversed(min((self._by_word.get(word, []) for word in phrase), key=len, default=[])):
            if sighting := _sighting(self._revisions[number], phrase):
                yield number, sighting

    def _add(self, number: int, revision: Revision) -> None:
        self._revisions[number] = revision
        self.replaced.update(_replaced_in(revision))
        for word in set(revision.old):
            insort(self._by_word[word], number)
        for phrase in self._sought_in(revision):
            found = self._sought[phrase]
            if sighting := _sighting(revision, phrase):
                found[number] = sighting
            if len(found) > LATEST_SIGHTINGS:
                del found[min(found)]

    def _remove(self, number: int, revision: Revision) -> None:
        for phrase in _replaced_in(revision):
            self.replaced[phrase] -= 1
            if not self.replaced[phrase]:
                del self.replaced[phrase]
        for word in set(revision.old):
            remove_sorted(self._by_word[word], number)
            if not self._by_word[word]:
                del self._by_word[word]
        for phrase in self._sought_in(revision):
            found = self._sought[phrase]
            # Either none is left, or an older one may take its place.
            if found.pop(number, None) and len(found) in (0, LATEST_SIGHTINGS - 1):
                del self._sought[phrase]

    def _sought_in(self, revision: Revision) -> set[Phrase]:
        starts = range(len(revision.old)) if self._sought else ()
        phrases = (revision.old[at : at + length] for at in starts for length in range(1, LONGEST_PHRASE + 1))
        return {phrase for phrase in phrases if phrase in self._sought}


def _replaced_in(revision: Revision) -> list[Phrase]:
    return [revision.old[edit.start : edit.end] for edit in revision.swaps()]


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
