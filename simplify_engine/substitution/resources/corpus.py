"""Reading corpora line by line, and tagging them once for every resource that is built from them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _
from simplify_engine.models.catalogue import CORPORA
from simplify_engine.tables import read_table
from simplify_engine.text.parsing import Lang, parser

if TYPE_CHECKING:
    from spacy.tokens import Doc

NAMED_CORPORA = {"brown": "brown/c???", "reuters": "reuters/t*/*", "europarl": "europarl_raw/dutch/*.nl"}
STANDARD_CORPUS = {"en": "brown", "nl": "europarl"}
_LONGEST_LINE = 20_000
_NEEDLESS = ("parser", "ner", "lemmatizer", "senter")


class Word(NamedTuple):
    text: str
    """In lower case."""
    pos: str
    tag: str


def read_lines(source: str | Path) -> Iterator[str]:
    """The lines of a UTF-8 file, or of a corpus that is fetched by name."""
    if isinstance(source, Path):
        with source.open(encoding="utf-8-sig", errors="replace") as file:
            yield from (" ".join(line.split()) for line in file)
        return
    for path in sorted(CORPORA.path().glob(NAMED_CORPORA[source])):
        text = re.sub(r"\n  (?! )", " ", path.read_text(encoding="utf-8", errors="replace"))  # Reuters wraps its lines.
        yield from (" ".join(line.split()) for line in text.splitlines())


def tagged(texts: Iterable[str], lang: Lang) -> Iterator["Doc"]:
    return parser(lang).pipe(texts, batch_size=64, disable=_NEEDLESS)


def tag(lines: Iterable[str], lang: Lang) -> Iterator[list[Word]]:
    for doc in tagged((line[:_LONGEST_LINE] for line in lines), lang):
        yield [Word(word.lower_, word.pos_, word.tag_) for word in doc if not word.is_space]


def read_tagged(source: str | Path, lang: Lang) -> Iterator[list[Word]]:
    lines = filter(None, read_lines(source))
    return _read_brown(lines) if source == "brown" else tag(lines, lang)


def _read_brown(lines: Iterable[str]) -> Iterator[list[Word]]:
    """It has tags of its own, which saves minutes."""
    tags = {row["brown"]: (row["pos"], row["tag"]) for row in read_table("en/brown_tags.tsv")}
    for line in lines:
        words = (word.rpartition("/") for word in line.lower().split())
        yield [Word(text, *tags.get(own.partition("-")[0], ("X", "X"))) for text, _slash, own in words if text]


def read_parallel(complex_side: Path, simple_side: Path) -> Iterator[tuple[str, str]]:
    for hard, plain in zip_longest(read_lines(complex_side), read_lines(simple_side)):
        if hard is None or plain is None:
            message = _("{first} and {second} must have the same number of lines.")
            raise BadInput(message.format(first=complex_side.name, second=simple_side.name))
        yield hard, plain


def read_pairs(path: Path) -> Iterator[tuple[str, str]]:
    """As in OneStopEnglish: a complex line and its simple line, then a line without words."""
    waiting = ""
    for line in read_lines(path):
        if waiting and re.search(r"\w", line):
            yield waiting, line
            line = ""
        waiting = line if re.search(r"\w", line) else ""


@dataclass(frozen=True)
class TaggedCorpus:
    """A file with a line of word/POS/tag for each line of text. It can be read again and again."""

    path: Path

    @classmethod
    def write(cls, lines: Iterable[list[Word]], path: Path) -> "TaggedCorpus":
        from tqdm import tqdm

        with path.open("w", encoding="utf-8") as file:
            for line in tqdm(lines, desc=path.stem, unit=" lines"):
                print(" ".join(map("/".join, line)), file=file)
        return cls(path)

    def __iter__(self) -> Iterator[list[Word]]:
        with self.path.open(encoding="utf-8") as file:
            for line in file:
                yield [Word(*word.rsplit("/", 2)) for word in line.split()]

    def texts(self, label: str) -> Iterator[list[str]]:
        """Each line's words alone, with progress."""
        from tqdm import tqdm

        return ([word.text for word in line] for line in tqdm(self, desc=label, unit=" lines"))
