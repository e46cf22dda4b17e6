"""Sentences with a hard word and the substitutes that people chose for it."""

from __future__ import annotations

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _
from simplify_engine.substitution.resources.corpus import tagged
from simplify_engine.substitution.targets import Target
from simplify_engine.text.parsing import Lang, parse_all
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy import tokens

FOLDS = 5
_RANKED = re.compile(r"(\d+):(.+)")


@dataclass(frozen=True)
class Instance:
    sentence: str
    span: Span
    gold: dict[str, int] = field(default_factory=dict)
    """Each substitute with its rank. The simplest have rank 1."""

    @property
    def word(self) -> str:
        return self.span.of(self.sentence).lower()

    @property
    def fold(self) -> int:
        """By the start of the word, so that a model is never tested on a word of which it has seen a form."""
        return zlib.crc32(self.word[:4].encode()) % FOLDS


def find_word(sentence: str, word: str, position: str = "") -> Span | None:
    """At a position among the spaces, if it is there. Or else where it first stands, as a whole word if it can."""
    start = len(" ".join([*sentence.split(" ")[: int(position)], ""])) if re.fullmatch(r"\d{1,4}", position) else -1
    if word and start >= 0 and sentence[start : start + len(word)].lower() == word.lower():
        return Span(start, start + len(word))
    pattern = r"\s+".join(map(re.escape, word.split()))
    for edge, flags in ((r"[\w-]", 0), (r"[\w-]", re.IGNORECASE), (r"\w", re.IGNORECASE)):
        if pattern and (found := re.search(rf"(?<!{edge}){pattern}(?!{edge})", sentence, flags)):
            return Span(*found.span())
    return None


def read_instances(lines: Iterable[str]) -> list[Instance]:
    """From BenchLS's columns (sentence, word, position, rank:substitute ...), or from a sentence, a word and
    substitutes, of which those that are given most often rank first, as in LexMTurk and TSAR-2022.
    """
    instances = []
    for number, line in enumerate(lines, 1):
        cells = [cell.strip() for cell in line.split("\t") if cell.strip()]
        if len(cells) > 2 and (instance := _read_instance(*cells)):
            instances.append(instance)
        elif cells and number > 1:  # The first line may name the columns.
            message = _("Line {number} needs a sentence, a word in it and substitutes, with tabs between them.")
            raise BadInput(message.format(number=number))
    if not instances:
        raise BadInput(_("The file has no sentences with substitutes."))
    return instances


def _read_instance(sentence: str, word: str, *rest: str) -> Instance | None:
    span = find_word(sentence, word, rest[0])
    ranked = [found for cell in rest[1:] if (found := _RANKED.fullmatch(cell))]
    if not (rest[0].isdecimal() and ranked):
        votes = Counter(cell.lower() for cell in rest if cell.lower() != word.lower())
        ranks = {count: rank for rank, count in enumerate(sorted(set(votes.values()), reverse=True), 1)}
        return span and Instance(sentence, span, {substitute: ranks[count] for substitute, count in votes.items()})
    return span and Instance(sentence, span, {found[2].lower(): int(found[1]) for found in reversed(ranked)})


def places_of(instances: Sequence[Instance], lang: Lang, *, tags_only: bool = False) -> list[tokens.Span]:
    """Each instance's word in its parsed sentence. Tags alone take a third of the time."""
    sentences = [instance.sentence for instance in instances]
    docs = list(tagged(sentences, lang)) if tags_only else parse_all(sentences, lang)
    places = (doc.char_span(*each.span, alignment_mode="expand") for doc, each in zip(docs, instances, strict=True))
    return [doc[:1] if words is None else words for doc, words in zip(docs, places, strict=True)]


def targets_of(instances: Sequence[Instance], lang: Lang) -> list[Target]:
    return list(map(Target.at, places_of(instances, lang)))
