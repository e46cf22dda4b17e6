"""What one substitution does to the words of a sentence, and the text that several of them give."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token


class Unsure(Exception):
    """The sentence cannot be repaired with confidence, so the hard word stays."""


class Agreement(NamedTuple):
    text: str
    marked: bool
    """An adjective with its ending, or a verb in the plural."""


@dataclass
class Change:
    """Everything is keyed by a word's position in the source."""

    anchor: int
    """Where the substitute stands."""
    words: dict[int, str] = field(default_factory=dict)
    """An empty text drops the word."""
    inserted: dict[int, str] = field(default_factory=dict)
    """Goes before the word at that position."""
    agreed: dict[int, Agreement] = field(default_factory=dict)
    """Words that agree with a new noun. They may still be replaced themselves."""

    @classmethod
    def replacing(cls, words: Sequence[Token], text: str) -> Change:
        return cls(words[0].i, {word.i: "" for word in words} | {words[0].i: text})

    @property
    def replacement(self) -> str:
        return self.words.get(self.anchor) or self.inserted.get(self.anchor, "")

    def clashes(self, earlier: Change) -> bool:
        return bool(
            self.words.keys() & earlier.words.keys()
            or self.inserted.keys() & earlier.inserted.keys()
            or self.agreed.keys() & (earlier.words.keys() | earlier.agreed.keys())
            or (self.words.keys() - {self.anchor}) & earlier.agreed.keys()
        )


def rewritten(doc: Doc, changes: Iterable[Change]) -> str:
    return "".join(pieces(doc, changes))


def pieces(doc: Doc, changes: Iterable[Change]) -> list[str]:
    """For each word of the source what takes its place, with the white space before it."""
    words: dict[int, str] = {}
    inserted: dict[int, str] = {}
    for change in changes:
        words = {i: agreement.text for i, agreement in change.agreed.items()} | words | change.words
        inserted |= change.inserted
    found: list[str] = []
    space, capital, dropped = "", False, False
    for token in doc:
        text = words.get(token.i, token.text)
        capital = capital or (token.i in words and token.text[0].isupper())
        if token.i in inserted:
            glued = not space and token.i > 0 and token.text[0] in ",;:.?!)"
            text = " " * glued + inserted[token.i] + " " * bool(text and not glued) + text
        if not text:
            found.append("")
            dropped = True
            if not space and token.text == ",":
                space = token.whitespace_
            continue
        if dropped and token.is_punct and not doc[token.i - 1].whitespace_ and token.i not in inserted:
            space = ""
        if token.i - 1 in words and not space and text[0].isalnum() and found[-1][-1:].isalnum():
            space = " "  # As after "mw.", whose full stop was all that kept two words apart.
        found.append(space + (capitalised(text) if capital else text))
        space, capital, dropped = token.whitespace_, False, False
    tail = " " + inserted[len(doc)] if len(doc) in inserted else ""
    return [*found, tail + doc[-1].whitespace_]


def as_shown(doc: Doc, change: Change, span: Span) -> tuple[Span, str]:
    """The words at `span` and their substitute. A change in two places is shown with all that lies between them."""
    touched = sorted(change.words.keys() | change.inserted.keys())
    if touched[-1] - touched[0] < len(change.words):
        return span, change.replacement
    first, last = touched[0], min(touched[-1], len(doc) - 1)
    shown = "".join(pieces(doc, [change])[first : touched[-1] + 1]).strip()
    return Span(doc[first].idx, doc[last].idx + len(doc[last])), shown


def capitalised(text: str) -> str:
    return re.sub(r"^(ij|.)", lambda start: start[0].upper(), text)
