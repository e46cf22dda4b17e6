"""Dividing pairs over training, validation and test, so that a test tells how a model does on new letters."""

import hashlib
import re
from collections.abc import Collection, Sequence
from functools import cache

from simplify_engine.corpus.export.records import Record
from simplify_engine.text.sentences import split_sentences

SPLITS = ("train", "validation", "test")
HELD_OUT = 0.1
"""The share of the letters that validation gets, and test too."""

_VALUE = re.compile(r"\[[A-Z]+\]|\d[\d.,]*")
_WORD = re.compile(r"\w+")


def split(records: Sequence[Record]) -> dict[str, list[Record]]:
    """By letter. A pair is left out if an earlier split has one of its sentences, on either side.

    Letters share their standard sentences, so moving such letters together would leave a single split.
    """
    homes = _homes({record.document for record in records})
    sentences = cache(_sentences)
    found: dict[str, list[Record]] = {}
    taken: set[str] = set()
    for name in SPLITS:
        own = {
            record: sentences(record.source) | sentences(record.simple)
            for record in records
            if homes[record.document] == name
        }
        found[name] = [record for record, keys in own.items() if taken.isdisjoint(keys)]
        taken.update(*(own[record] for record in found[name]))
    return found


def _homes(documents: Collection[int]) -> dict[int, str]:
    """A letter's lot depends on its number alone, so it stays in its split as the data grows."""
    lots = {each: int.from_bytes(hashlib.sha256(b"%d" % each).digest()[:4]) / 2**32 for each in documents}
    train, validation, test = SPLITS
    homes = {
        each: test if lot < HELD_OUT else validation if lot < 2 * HELD_OUT else train for each, lot in lots.items()
    }
    if len(set(homes.values())) == len(SPLITS):
        return homes
    # With few letters the lots can leave a split empty.
    drawn = sorted(lots, key=lots.__getitem__)
    return dict.fromkeys(drawn, train) | dict(zip(drawn[:-1], (test, validation), strict=False))


def _sentences(text: str) -> frozenset[str]:
    """A sentence is the same with other capitals, punctuation, numbers or tags."""
    sentences = [text, *(span.of(text) for span in split_sentences(text))]
    return frozenset(" ".join(_WORD.findall(_VALUE.sub(" 0 ", each).lower())) for each in dict.fromkeys(sentences))
