"""Finding the few pairs that may be about the same sentence, however many pairs there are."""

import re
import unicodedata
from itertools import islice

from simplify_engine.engines.telling_words import Outlines
from simplify_engine.indexing import Numbered, PairIndex
from simplify_engine.indexing.groups import Groups, giving_way
from simplify_engine.knowledge import VerifiedPair
from simplify_engine.text.phrases import plain

LATEST = 8
"""How many different pairs are tried for one key."""
LATEST_APPROVALS = 500
"""Among how many they are sought. A standard sentence is approved thousands of times in the same words."""

_QUOTE = re.compile('["‚“”„«»]')


def comparable(text: str) -> str:
    """Without differences in white space, dashes or the style of quotation marks."""
    return " ".join(_QUOTE.sub("'", plain(unicodedata.normalize("NFC", text))).replace("\xad", "").split())


class Approvals(PairIndex):
    def __post_init__(self) -> None:
        self._exact, self._with_opening, self._outline = self._groups = Groups(), Groups(), Groups()

    def update(self, gone: Numbered, new: Numbered) -> None:
        outlines = Outlines()
        for pairs, change in ((gone, Groups.remove), (new, Groups.add)):
            for number, pair in giving_way(pairs.items()):
                for groups, key in zip(self._groups, _keys(pair.source, outlines), strict=True):
                    change(groups, key, number)

    def same(self, text: str) -> list[VerifiedPair]:
        """Latest first."""
        return self._latest(self._exact, comparable(text))

    def similar(self, text: str) -> list[VerifiedPair]:
        """Latest first: with the same first word, and then with another, since that may be a name."""
        _exact, with_opening, outline = _keys(text, Outlines())
        found = self._latest(self._with_opening, with_opening)
        found += self._latest(self._outline, outline) if outline else []
        same = self.same(text)
        return [pair for pair in dict.fromkeys(found) if pair not in same]

    def _latest(self, groups: Groups, key: str) -> list[VerifiedPair]:
        with self.lock:
            approved = [self.pairs[number] for number in reversed(groups[key][-LATEST_APPROVALS:])]
        return list(islice(dict.fromkeys(approved), LATEST))


def _keys(text: str, outlines: Outlines) -> tuple[str, str, str]:
    text = comparable(text)
    outline = outlines.of(text)
    return text, outlines.of(text.partition(" ")[0].lower()) + outline, outline
