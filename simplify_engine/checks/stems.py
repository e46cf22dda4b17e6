"""The words that carry a text's content, cut down so that "betaalt", "betaald" and "betalen" are one."""

import re
from collections.abc import Iterator
from functools import cache

from simplify_engine.tables import read_table
from simplify_engine.text.parsing import Lang
from simplify_engine.text.spans import Span

_WORD = re.compile(r"[^\W\d_]{3,}")
_AFFIXES = {
    "nl": re.compile(r"^ge(?=\w{4,}(?:[dt]e?|en)$)|(?<=\w{3})(?:ingen|ing|[dt]?en|[dt]e?|e|s)$"),
    "en": re.compile(r"(?<=\w{3})(?:ing|e?s|ed|e)$"),
}
_SPELLING = str.maketrans("zvëïéè", "sfeiee")


@cache
def function_words(lang: str) -> frozenset[str]:
    rows = read_table("function_words.tsv")
    return frozenset(word for row in rows if row["language"] == lang for word in row["words"].split())


def stem(word: str, lang: Lang) -> str:
    return re.sub(r"(.)\1", r"\1", _AFFIXES[lang].sub("", word)).translate(_SPELLING)


def stems_in(lower: str, lang: Lang) -> Iterator[tuple[str, Span]]:
    skipped = function_words(lang)
    for match in _WORD.finditer(lower):
        if match.group() not in skipped:
            yield stem(match.group(), lang), Span(*match.span())
