"""The habits of a letter as a whole, which each of its drafts follows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from simplify_engine.engines.base import Sentence
from simplify_engine.formats.blocks import Block, Kind

SHORT = 9
"""Up to this many words, a plain sentence is not touched for style alone."""


@dataclass(frozen=True)
class Letter:
    we: str | None = None
    says_hebt: bool = False
    """Whether it has "u hebt" somewhere, or a sentence long enough to be given it."""
    has_salutation: bool = False

    @classmethod
    def of(cls, blocks: Sequence[Block]) -> Self:
        text = "\n".join(block.text for block in blocks)
        says_hebt = any(
            re.search(r"\b[Uu]\b", sentence)
            and re.search(r"\b[Hh]ebt\b" if len(sentence.split()) <= SHORT else r"\b[Hh]e(bt|eft)\b", sentence)
            for sentence in re.split(r"[.?!]\s|\n", text)
        )
        return cls(we_in(text), says_hebt, any(block.kind is Kind.SALUTATION for block in blocks))

    def asks_for_hebt(self, sentence: Sentence) -> bool:
        """Loose sentences that are drafted in one go are no letter, and need not agree."""
        return self.says_hebt and bool(self.has_salutation or sentence.before or sentence.after)


def we_in(text: str) -> str | None:
    found = [word.lower() for word in re.findall(r"\b[Ww](?:e|ij)\b", text)]
    return max(("we", "wij"), key=found.count) if found else None
