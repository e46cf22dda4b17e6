"""A model's examples: its corpora in the chosen directions, with their tags, and with stand-ins to copy."""

import re
from array import array
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from math import ceil
from pathlib import Path
from random import Random
from typing import NamedTuple, cast

import numpy as np

from simplify_engine.engines.pivot.stand_ins import DIGITS, stand_in
from simplify_engine.text.parsing import Lang
from simplify_engine.training.preparing import TextPair, read_split
from simplify_engine.training.recipe import Part

_SHARE_WITH_STAND_INS = 0.6
_HIGHEST_STAND_IN = 12
_FACT_OR_NAME = re.compile(rf"{DIGITS.pattern}|\b[A-Z]\w+(?: [A-Z]\w+)*")


class Example(NamedTuple):
    source_lang: Lang
    target_lang: Lang
    source: str
    target: str


class Examples:
    """A file of examples that is read by number, so that only its offsets are in memory."""

    def __init__(self, path: Path, examples: Iterable[Example]) -> None:
        self.path = path
        with path.open("wb") as file:
            sizes = (file.write("\t".join(example).encode() + b"\n") for example in examples)
            self.offsets = array("Q", accumulate(sizes, initial=0))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, index: int) -> Example:
        start, end = self.offsets[index], self.offsets[index + 1]
        with self.path.open("rb", buffering=0) as file:
            file.seek(start)
            source_lang, target_lang, source, target = file.read(end - start - 1).decode().split("\t")
        return Example(cast(Lang, source_lang), cast(Lang, target_lang), source, target)


class Batches:
    """Examples of like length go together, since a batch is padded to its longest."""

    def __init__(self, examples: Examples, size: int) -> None:
        self._examples = examples
        self._batches = np.array_split(np.argsort(np.diff(examples.offsets), kind="stable"), ceil(len(examples) / size))

    def __len__(self) -> int:
        return len(self._batches)

    def __getitem__(self, index: int) -> list[Example]:
        return [self._examples[number] for number in self._batches[index]]


def examples_of(part: Part, languages: tuple[Lang, Lang], folder: Path, split: str, seed: int) -> Iterator[Example]:
    random = Random(seed)
    left, right = {"forward": (0, 1), "reverse": (1, 0), "copy": (0, 0)}[part.direction]
    for _round in range(part.repeat if split == "train" else 1):
        # The split is shuffled, so its first pairs are a random sample.
        for pair in islice(read_split(folder, split), part.limit):
            pair = TextPair(pair[left], pair[right])
            if random.random() < _SHARE_WITH_STAND_INS:
                pair = with_stand_ins(pair, languages[left] == languages[right], random)
            source = " ".join([*part.prefix.split(), pair.source])
            yield Example(languages[left], languages[right], source, pair.target)


def with_stand_ins(pair: TextPair, one_language: bool, random: Random) -> TextPair:
    """Numbers and names that both sides have become stand-ins, as they will when the engine runs the model.

    Parsing millions of pairs would take hours, so a name is known by its capitals here.
    """
    in_source, in_target = ({match.group() for match in _FACT_OR_NAME.finditer(text)} for text in pair)
    # Within one language, the capital of a first word that both sides share says nothing.
    opening = set(re.findall(r"^\W*([A-Z]\w+)", pair.source)) if one_language else set()
    shared = sorted(in_source & in_target - opening)[:_HIGHEST_STAND_IN]
    highest = min(_HIGHEST_STAND_IN, len(shared) + random.choice((0, 2, _HIGHEST_STAND_IN)))
    codes = dict(zip(shared, map(stand_in, random.sample(range(1, highest + 1), len(shared))), strict=True))
    return TextPair(*(_FACT_OR_NAME.sub(lambda match: codes.get(match[0], match[0]), text) for text in pair))
