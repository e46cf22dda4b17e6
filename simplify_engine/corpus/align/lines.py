"""What is aligned, the sentences of two letters, and the links between them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from simplify_engine.formats.blocks import Block, Kind
from simplify_engine.text.sentences import split_sentences

_LONGEST_HEADING = 8
"""Words."""
_SUBJECT_LABELS = ("betreft:", "onderwerp:")
_CONSEQUENCE = re.compile(r"^(?:\S+ ){0,3}dan\b[^.]*\.?$", re.IGNORECASE)
"""A lone sentence with "dan" completes the question before it, which is then a condition and no heading."""


class Part(StrEnum):
    """A sentence is only linked to one from the same part of the other letter."""

    BODY = "body"
    HEADING = "heading"
    SUBJECT = "subject"
    SALUTATION = "salutation"
    DETAILS = "details"
    """Addresses, references and the signature, of which no verified pairs are made."""


@dataclass(frozen=True)
class Line:
    text: str
    paragraph: int
    """A list belongs to the paragraph that introduces it. Sentences that each stand on their own line form one too."""
    part: Part = Part.BODY


@dataclass(frozen=True)
class Link:
    """Sentences of the original and of the rewrite, by index, that say the same. A drop or an addition has one side."""

    source: tuple[int, ...]
    simple: tuple[int, ...]
    certainty: float = 1.0

    @property
    def is_pair(self) -> bool:
        return bool(self.source and self.simple)


def lines_of(blocks: Iterable[Block]) -> list[Line]:
    body = [block for block in blocks if block.kind is not Kind.FURNITURE]
    lines: list[Line] = []
    paragraph, was_loose = 0, False
    for block, following in zip(body, [*(block.text for block in body[1:]), ""], strict=False):
        texts = [" ".join(span.of(block.text).split()) for span in split_sentences(block.text)]
        part = _part(block, texts, following)
        is_loose = part is Part.BODY and len(texts) == 1
        paragraph += not (block.kind is Kind.LIST_ITEM or (is_loose and was_loose))
        was_loose = is_loose and block.kind is not Kind.LIST_ITEM
        lines += [Line(text, paragraph, part) for text in texts]
    return lines


def _part(block: Block, sentences: Sequence[str], following: str) -> Part:
    if block.kind is Kind.SALUTATION:
        return Part.SALUTATION
    if block.text.lower().startswith(_SUBJECT_LABELS):
        return Part.SUBJECT
    if not block.kind.is_prose:
        return Part.DETAILS
    # Plain letters ask a question where others have a heading, and plain text does not mark it as one.
    asks = len(sentences) == 1 and block.text.endswith("?") and len(block.text.split()) <= _LONGEST_HEADING
    if asks and block.kind is Kind.PARAGRAPH:
        return Part.BODY if _CONSEQUENCE.search(following) else Part.HEADING
    return Part.HEADING if block.kind is Kind.HEADING else Part.BODY


def indexes_of(lines: Sequence[Line], part: Part) -> list[int]:
    return [index for index, line in enumerate(lines) if line.part is part]


def text_of(lines: Sequence[Line], indexes: Iterable[int]) -> str:
    return " ".join(lines[index].text for index in indexes)


def completed(pairs: Iterable[Link], sources: int, simples: int) -> list[Link]:
    """The pairs with a link for each sentence that they leave out, in the order of the original.

    An addition comes after the sentence that it follows in the rewrite.
    """
    pairs = list(pairs)
    linked = {index for link in pairs for index in link.source}
    drops = [Link((index,), ()) for index in range(sources) if index not in linked]
    placed = [((link.source[0], -1), link) for link in (*pairs, *drops)]
    home = {index: link.source[0] for link in pairs for index in link.simple}
    after = -1
    for index in range(simples):
        after = home.get(index, after)
        if index not in home:
            placed.append(((after, index), Link((), (index,))))
    return [link for _place, link in sorted(placed, key=lambda item: item[0])]
