"""Matching listed words and phrases in a text, however it was typed."""

import re
from collections.abc import Iterable

from simplify_engine.text.spans import Span

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\t\n\r\u00a0\u2007\u2009\u202f", " ") | dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("’‘`´", "'")
)


def plain(text: str) -> str:
    """The text with plain spaces, hyphens and apostrophes. Every character keeps its place."""
    return text.translate(_TYPOGRAPHY)


def folded(text: str) -> str:
    """The plain text in lower case. Every character keeps its place."""
    # İ is the one letter whose lower case is two characters long.
    return plain(text).replace("İ", "i").lower()


def any_of(phrases: Iterable[str]) -> str:
    """A regular expression for the longest of the phrases that fits."""
    return "(?:" + ("|".join(map(re.escape, sorted(set(phrases), key=lambda p: (-len(p), p)))) or "(?!)") + ")"


def blanked(text: str, spans: Iterable[Span]) -> str:
    """The text with the spans overwritten, so that no later pattern matches in or across them."""
    characters = list(text)
    for span in spans:
        characters[span.start : span.end] = "\0" * (span.end - span.start)
    return "".join(characters)


def opens_sentence(text: str, position: int) -> bool:
    """Whether a word at this position would have a capital anyway."""
    preceding = text[max(0, position - 8) : position].rstrip(" \n\t\"'“‘(•*-")
    return not preceding or preceding[-1] in ".?!:"
