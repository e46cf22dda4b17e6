"""Giving the parts of a letter their kind, whatever its format: letterhead, address, references, greeting, signature.

Only short lines without any sign of a sentence are set aside, and only where such a part belongs.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from simplify_engine.formats import cues
from simplify_engine.formats.blocks import Block, Kind

_PLAIN = (Kind.PARAGRAPH, Kind.TABLE_CELL)
_HEAD_BLOCKS = 60
_ADDRESS_LINES = 6
_SIGNATURE_LINES = 10
_HEADING = re.compile(r"[A-Z](?!\.)(?:[^\s:€]* ){0,7}[^\s:€]*[\w)]")


def assign_roles(blocks: list[Block]) -> list[Block]:
    """The same blocks, some of another kind."""
    body = [index for index, block in enumerate(blocks) if block.kind not in (Kind.FURNITURE, Kind.FOOTNOTE)]
    letter = _Letter([blocks[index] for index in body])
    letter.find_parts()
    assigned = list(blocks)
    for index, kind in zip(body, letter.kinds, strict=True):
        if kind != blocks[index].kind:
            assigned[index] = replace(blocks[index], kind=kind, level=2 if kind == Kind.HEADING else 0)
    return assigned


class _Letter:
    def __init__(self, blocks: list[Block]) -> None:
        self.kinds = [block.kind for block in blocks]
        self.lines = [_lines_of(block.text) for block in blocks]

    def find_parts(self) -> None:
        plain = (index for index, kind in enumerate(self.kinds) if kind in _PLAIN)
        short = [index for index in plain if len(self.lines[index][0]) <= cues.LONGEST_DETAIL]
        for index in short:
            if len(self.lines[index]) == 1 and cues.is_salutation(self.lines[index][0]):
                self.kinds[index] = Kind.SALUTATION
                self._mark_head(self._head_before(index))
        if Kind.SALUTATION not in self.kinds[:_HEAD_BLOCKS]:
            self._mark_head(self._head_without_salutation())
        for index in short:
            if self.kinds[index] in _PLAIN and cues.is_closing(self.lines[index][0]):
                self._mark_signature(index)
        for index in short:
            if self.kinds[index] == Kind.PARAGRAPH:
                self._mark_address(index, Kind.PARAGRAPH)
        for index in short:
            if self.kinds[index] == Kind.PARAGRAPH and self._looks_like_heading(index):
                self.kinds[index] = Kind.HEADING

    def _all(self, index: int, test: Callable[[str], object]) -> bool:
        """Whether the block is still undecided and each of its lines passes."""
        return 0 <= index < len(self.kinds) and self.kinds[index] in _PLAIN and all(map(test, self.lines[index]))

    def _head_before(self, salutation: int) -> range:
        """A file can hold many letters, so a later head reaches back only to the last sentence before it."""
        earlier = range(salutation - 1, max(salutation - _HEAD_BLOCKS, 0) - 1, -1)
        if salutation < _HEAD_BLOCKS and Kind.SALUTATION not in self.kinds[:salutation]:
            return range(salutation)
        last = next((i for i in earlier if self._is_sentence(i) or self.kinds[i] == Kind.SALUTATION), earlier[-1])
        return range(last + 1, salutation)

    def _head_without_salutation(self) -> range:
        first = range(min(len(self.kinds), _HEAD_BLOCKS))
        return range(next((index for index in first if self._is_sentence(index)), len(first)))

    def _is_sentence(self, index: int) -> bool:
        return any(cues.is_prose(line) and line.endswith((".", "?", "!")) for line in self.lines[index])

    def _mark_head(self, head: range) -> None:
        for index in head:
            self._mark_address(index, *_PLAIN)
            if self._all(index, cues.is_reference):
                self.kinds[index] = Kind.REFERENCE
                self._mark_value(index, head)
            elif self._all(index, cues.is_contact):
                self.kinds[index] = Kind.FURNITURE
            elif self._all(index, _is_detail_or_name) and any(map(cues.is_reference, self.lines[index])):
                self.kinds[index] = Kind.REFERENCE
        self._mark_letterhead(head)

    def _mark_value(self, label: int, head: range) -> None:
        """The value of a label that stands alone, as in a table."""
        if label + 1 in head and cues.is_bare_label(self.lines[label][-1]) and self._all(label + 1, _is_value):
            self.kinds[label + 1] = Kind.REFERENCE

    def _mark_letterhead(self, head: range) -> None:
        """The sender's name and address at the top, and what stands under a label such as "Bezoekadres"."""
        if all(self.kinds[index].is_prose for index in head):
            return
        postcodes = [index for index in head if any(map(cues.has_postcode, self.lines[index]))]
        for index in head:
            lines, above = self.lines[index], self.kinds[index - 1] if index > head.start else None
            labelled = above == Kind.FURNITURE and cues.is_bare_label(self.lines[index - 1][-1])
            sender = above in (None, Kind.FURNITURE) and cues.is_sender(lines[0])
            if self.kinds[index] == Kind.ADDRESS:
                # A lone address is the reader's, even if it is a municipality's.
                is_senders = sender and len(postcodes) > 1 and index <= postcodes[0]
                if labelled or is_senders or any(map(cues.is_contact, lines)):
                    self._set_address_aside(index)
            elif (labelled and self._all(index, _is_value)) or (sender and self._all(index, _is_detail_or_name)):
                self.kinds[index] = Kind.FURNITURE

    def _set_address_aside(self, start: int) -> None:
        for index in range(start, len(self.kinds)):
            self.kinds[index] = Kind.FURNITURE
            if any(map(cues.has_postcode, self.lines[index])):
                return

    def _mark_address(self, end: int, *kinds: Kind) -> None:
        """A block with a postcode and a place, and the lines of names above it."""
        if not (any(map(cues.has_postcode, self.lines[end])) and self._all(end, _is_address_line)):
            return
        if len(self.lines[end]) == 1 and cues.is_contact(self.lines[end][0]):
            return
        self.kinds[end] = Kind.ADDRESS
        index, count = end - 1, len(self.lines[end])
        whole = count > 1
        while not whole and count < _ADDRESS_LINES and self._all(index, cues.is_name) and self.kinds[index] in kinds:
            if cues.SUBJECT.match(self.lines[index][0]):
                return
            self.kinds[index] = Kind.ADDRESS
            index, count = index - 1, count + len(self.lines[index])

    def _mark_signature(self, closing: int) -> None:
        if not all(map(_is_signature_line, self.lines[closing][1:])):
            return
        self.kinds[closing] = Kind.SIGNATURE
        for index in range(closing + 1, closing + _SIGNATURE_LINES):
            if not self._all(index, _is_signature_line):
                return
            first, above = self.lines[index][0], self.lines[index - 1][-1].lower()
            is_named = index == closing + 1 or cues.names_office(first) or above in cues.WORDS["person"]
            if not is_named and self._looks_like_heading(index):
                return
            self.kinds[index] = Kind.REFERENCE if cues.is_reference(first) else Kind.SIGNATURE

    def _looks_like_heading(self, index: int) -> bool:
        """A few words without a stop, above a sentence."""
        text, *more = self.lines[index]
        if more or index + 1 == len(self.kinds) or not _HEADING.fullmatch(text) or cues.SUBJECT.match(text):
            return False
        following = self.lines[index + 1][0]
        is_text = self.kinds[index + 1] in (Kind.PARAGRAPH, Kind.LIST_ITEM)
        return is_text and not following[:1].islower() and cues.is_prose(following)


def _lines_of(text: str) -> list[str]:
    if "\n" not in text:
        return [text.strip()]
    return [line.strip() for line in text.strip().split("\n") if line.strip()] or [""]


def _is_signature_line(line: str) -> bool:
    return _is_detail_or_name(line) or (line.endswith(",") and _is_value(line))


def _is_address_line(line: str) -> bool:
    return cues.is_name(line) or cues.is_contact(line)


def _is_detail_or_name(line: str) -> bool:
    return not cues.SUBJECT.match(line) and (cues.is_name(line) or cues.is_letter_detail(line))


def _is_value(line: str) -> bool:
    return not (cues.is_prose(line) or cues.is_weighty(line) or cues.SUBJECT.match(line))
