"""The words that carry a text's content, cut down so that "betaalt", "betaald" and "betalen" are one."""

import re
from collections.abc import Iterator, Set
from functools import cache
from itertools import product

from simplify_engine.tables import read_table
from simplify_engine.text.parsing import Lang
from simplify_engine.text.spans import Span

_WORD = re.compile(r"[^\W\d_]{3,}")
_AFFIXES = {
    "nl": re.compile(r"^ge(?=\w{4,}(?:[dt]e?|en)$)|(?<=\w{3})(?:ingen|ing|[dt]?en|[dt][es]?|e|s)$"),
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
            yield _root(match.group(), lang), Span(*match.span())


def _root(word: str, lang: Lang) -> str:
    # Double letters go first, so that "tabletten" is cut down as far as "tablet".
    return stem(re.sub(r"([^aeiou])\1", r"\1", word), lang)


@cache
def synonyms(lang: Lang) -> dict[str, set[str]]:
    """For a stem, those that the lexicon may put in its place or the other way round: gehuwd, getrouwd."""
    from simplify_engine.lexicon.entries import entries
    from simplify_engine.lexicon.wordings import Verb
    from simplify_engine.text.verbs import Form

    found: dict[str, set[str]] = {}
    for entry in entries() if lang == "nl" else ():
        hard = _lone_root(entry.hard.label, lang)
        if hard and isinstance(entry.hard, Verb) and not entry.hard.particle:
            hard += _lone_root(entry.hard.form(Form.PARTICIPLE), lang)
        for one, other in product(hard, (root for plain in entry.alternatives for root in _lone_root(plain, lang))):
            found.setdefault(one, set()).add(other)
            found.setdefault(other, set()).add(one)
    return found


def _lone_root(words: str, lang: Lang) -> list[str]:
    roots = [root for root, _span in stems_in(words, lang)]
    return roots if len(roots) == 1 else []


def holds(stems: Set[str], wanted: str) -> bool:
    """Also inside a compound."""
    return wanted in stems or (
        len(wanted) > 3 and any(wanted in own or (len(own) > 3 and own in wanted) for own in stems)
    )
