"""The habits of a letter as a whole, which each of its drafts follows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from simplify_engine.engines.base import Sentence
from simplify_engine.formats.blocks import Block, Kind

SHORT = 9
"""Up to this many words, a plain sentence is not touched for style alone."""
_MUNICIPAL = re.compile(r"\b(de |^)gemeente\b", re.IGNORECASE)
_NATIONAL = re.compile(r"\b((uw|je) gemeente|gemeenten|kabinet|minister\w*|rijksoverheid)\b", re.IGNORECASE)
_NAMED = re.compile(r"\b[Gg]emeente ([A-Z][\w-]+)")


@dataclass(frozen=True)
class Letter:
    we: str | None = None
    says_hebt: bool = False
    """Whether it has "u hebt" somewhere, or a sentence long enough to be given it."""
    has_salutation: bool = False
    is_municipal: bool = False
    """Whether "de gemeente" can be its sender. A national body writes about "gemeenten" and "uw gemeente"."""
    municipality: str | None = None
    """The one in its letterhead, or that it keeps naming."""

    @classmethod
    def of(cls, blocks: Sequence[Block]) -> Self:
        text = "\n".join(block.text for block in blocks)
        return cls(
            we=we_in(text),
            says_hebt=any(map(_gets_hebt, re.split(r"[.?!]\s|\n", text))),
            has_salutation=any(block.kind is Kind.SALUTATION for block in blocks),
            is_municipal=len(_MUNICIPAL.findall(text)) > len(_NATIONAL.findall(text)),
            municipality=_municipality_in(text),
        )

    def asks_for_hebt(self, sentence: Sentence) -> bool:
        """Loose sentences that are drafted in one go are no letter, and need not agree."""
        return self.says_hebt and bool(self.has_salutation or sentence.before or sentence.after)


def _gets_hebt(sentence: str) -> bool:
    words = re.findall(r"\w+", sentence.lower())
    return "u" in words and ("hebt" in words or ("heeft" in words and len(sentence.split()) > SHORT))


def _municipality_in(text: str) -> str | None:
    if letterhead := _NAMED.fullmatch(text.partition("\n")[0]):
        return letterhead[1]
    return next((name for name, times in Counter(_NAMED.findall(text)).most_common(1) if times >= 3), None)


def we_in(text: str) -> str | None:
    found = [word.lower() for word in re.findall(r"\b[Ww](?:e|ij)\b", text)]
    return max(("we", "wij"), key=found.count) if found else None
