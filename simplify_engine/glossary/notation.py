"""A glossary's cells as editors type them: "besluit", "het besluit", "besluit (het)", "het lid (leden)"."""

import re
from typing import NamedTuple

from simplify_engine.text.phrases import folded, plain

WORD = re.compile(r"\w+(?:[-'./]\w+)*|\S")

_ARTICLE_BEHIND = re.compile(r"(.+?) ?\((de|het)\)", re.IGNORECASE)
_NOUN = re.compile(r"(de|het) (?!facto\b|jure\b)(.+?)(?: \(([\w'-]+)\))?", re.IGNORECASE)
_BETWEEN_OPTIONS = re.compile(r";|,(?!\d)| / |(?<=[^\W\d]{3})/(?=[^\W\d]{2})")


class Written(NamedTuple):
    words: str
    article: str = ""
    plural: str = ""


def read(cell: str) -> Written:
    text = " ".join(plain(cell).split())
    if turned := _ARTICLE_BEHIND.fullmatch(text):
        text = f"{turned[2]} {turned[1]}"
    noun = _NOUN.fullmatch(text)
    return Written(noun[2], noun[1].lower(), noun[3] or "") if noun else Written(text)


def options(cell: str) -> list[Written]:
    """The preferred words in a cell, best first."""
    return [read(part) for part in _BETWEEN_OPTIONS.split(cell) if part.strip()]


def key(cell: str) -> str:
    """Equal for two ways to write the same word."""
    return folded(read(cell).words)
