"""Stretches of a text, and the words in which two texts differ."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz.distance import Indel

_TOKEN = re.compile(r"\w+(?:[-.,:/'’]\w+)*|\s+|.", re.DOTALL)


class Span(NamedTuple):
    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


def replace_spans(text: str, replacements: Iterable[tuple[Span, str]]) -> str:
    """The text with each span replaced. The spans must not overlap."""
    pieces, position = [], 0
    for span, replacement in sorted(replacements):
        pieces += [text[position : span.start], replacement]
        position = span.end
    return "".join([*pieces, text[position:]])


def differences(before: str, after: str) -> list[tuple[Span, Span]]:
    """The stretches of whole words that differ, as (span in before, span in after). Either may be empty."""
    old, new = ([token for token in _TOKEN.finditer(text) if not token.group().isspace()] for text in (before, after))
    found: list[tuple[Span, Span]] = []
    old_end = new_end = 0

    def compare_gap(old_start: int, new_start: int) -> None:
        if before[old_end:old_start] != after[new_end:new_start]:
            found.append(_trimmed(before, Span(old_end, old_start), after, Span(new_end, new_start)))

    for match in Indel.opcodes([t.group() for t in old], [t.group() for t in new]).as_matching_blocks():
        for a, b in zip(old[match.a : match.a + match.size], new[match.b : match.b + match.size], strict=True):
            compare_gap(a.start(), b.start())
            old_end, new_end = a.end(), b.end()
    compare_gap(len(before), len(after))
    return found


def _trimmed(before: str, old: Span, after: str, new: Span) -> tuple[Span, Span]:
    """The two spans without the white space that they share at either end."""
    while old.start < old.end and new.start < new.end:
        if before[old.start] == after[new.start] and before[old.start].isspace():
            old, new = Span(old.start + 1, old.end), Span(new.start + 1, new.end)
        elif before[old.end - 1] == after[new.end - 1] and before[old.end - 1].isspace():
            old, new = Span(old.start, old.end - 1), Span(new.start, new.end - 1)
        else:
            break
    return old, new
