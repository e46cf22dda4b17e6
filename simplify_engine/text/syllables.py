"""Counting the syllables of a word as it is read."""

import re
import unicodedata
from functools import cache

from simplify_engine.tables import read_table
from simplify_engine.text.parsing import Lang

_LETTERS = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_ADDRESS = re.compile(r"@|://|www\.|\.(?:nl|com|org|net|eu)\b", re.IGNORECASE)
_VOWEL = re.compile("[aeiouy]")
# Longest first, as a reader takes them: "eeu" is one vowel, "eo" two.
_DUTCH_VOWEL = re.compile("aai|ooi|oei|eeu|ieu|aa|ee|oo|uu|ie|oe|eu|ui|ei|ij|ou|au|ai|oi|[aeo]y|y(?![aeiou])|[aeiou]")
_ENGLISH_VOWEL = re.compile("[aeiouy]+")
_ENGLISH_SILENT_E = re.compile("(?<=[^aeiouy])e(?=[sd]?$|ly$|ments?$|ful|less|ness)")


def count_syllables(word: str, lang: Lang = "nl") -> int:
    """At least one. A number or a web address is taken in at a glance and cannot be reworded, so it counts one."""
    if _ADDRESS.search(word):
        return 1
    parts = _LETTERS.findall(unicodedata.normalize("NFC", word).replace("\N{SOFT HYPHEN}", ""))
    if any(character.isdigit() for character in word):
        # "18-jarige" has three syllables after its number; "3e" and "1011AB" have none.
        return 1 + sum(_in_letters(part, lang) for part in parts if len(part) > 3)
    return max(1, sum(_in_letters(part, lang) for part in parts))


def _in_letters(letters: str, lang: Lang) -> int:
    return _dutch(letters.lower()) if lang == "nl" else len(_ENGLISH_VOWEL.findall(letters.lower()))


def _dutch(word: str) -> int:
    for pattern, heard in _dutch_spellings():
        word = pattern.sub(heard, word)
    return len(_DUTCH_VOWEL.findall(word))


@cache
def _dutch_spellings() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(row["pattern"]), row["heard"]) for row in read_table("nl/syllables.tsv")]
