"""Finding the few pairs that may be about the same sentence, however many pairs there are."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from weakref import WeakKeyDictionary

from simplify_engine.engines.telling_words import Outlines
from simplify_engine.knowledge import Knowledge, VerifiedPair
from simplify_engine.text.phrases import plain

LATEST = 8
"""How many pairs are kept under one key."""

_QUOTE = re.compile('["‚“”„«»]')

_Keys = tuple[str, str, str]


def comparable(text: str) -> str:
    """Without differences in white space, dashes or the style of quotation marks."""
    return " ".join(_QUOTE.sub("'", plain(unicodedata.normalize("NFC", text))).replace("\xad", "").split())


class Index:
    def __init__(self, pairs: Sequence[VerifiedPair], known: Mapping[str, _Keys]) -> None:
        outlines = Outlines()
        self.keys = {pair.source: known.get(pair.source) or _keys(pair.source, outlines) for pair in pairs}
        self._shelves: tuple[dict[str, list[VerifiedPair]], ...] = ({}, {}, {})
        for pair in reversed(pairs):
            for shelves, key in zip(self._shelves, self.keys[pair.source], strict=True):
                shelf = shelves.setdefault(key, [])
                if len(shelf) < LATEST and pair not in shelf:
                    shelf.append(pair)

    def same(self, text: str) -> list[VerifiedPair]:
        """Latest first."""
        return self._shelves[0].get(comparable(text), [])

    def similar(self, text: str) -> list[VerifiedPair]:
        """Latest first: with the same first word, and then with another, since that may be a name."""
        _exact, with_opening, outline = _keys(text, Outlines())
        found = self._shelves[1].get(with_opening, []) + (self._shelves[2].get(outline, []) if outline else [])
        return [pair for pair in dict.fromkeys(found) if pair not in self.same(text)]


_indexes: WeakKeyDictionary[Knowledge, Index] = WeakKeyDictionary()


def index_of(knowledge: Knowledge) -> Index:
    """Built once for each Knowledge, from the keys of any other that is still in use."""
    if knowledge not in _indexes:
        largest = max((index.keys for index in list(_indexes.values())), key=len, default={})
        _indexes[knowledge] = Index(knowledge.pairs, largest)
    return _indexes[knowledge]


def _keys(text: str, outlines: Outlines) -> _Keys:
    text = comparable(text)
    outline = outlines.of(text)
    return text, outlines.of(text.partition(" ")[0].lower()) + outline, outline
