"""Counting the syllables of a word as it is read. What is irregular in Dutch is in data/nl/syllables.tsv."""

import re
import unicodedata
from functools import cache, lru_cache

from simplify_engine.tables import read_table
from simplify_engine.text.parsing import Lang

_LETTERS = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_ADDRESS = re.compile(r"@|://|www\.|\.(?:nl|com|org|net|eu)\b", re.IGNORECASE)
_LONGEST_WORD = 60
_VOWEL = re.compile("[aeiouy]")
# Longest first, as a reader takes them: "eeu" is one vowel, "eo" two.
_DUTCH_VOWEL = re.compile("aai|ooi|oei|eeu|ieu|aa|ee|oo|uu|ie|oe|eu|ui|ei|ou|au|ai|oi|[aeou]y|y(?![aeiou])|[aeiou]")
_ENGLISH_VOWEL = re.compile("[aeiouy]+")
_ENGLISH_SILENT_E = re.compile(
    r"(?<=[^aeiouy])(?<![^aeiouyl]l)(?:e(?=(?:ly|ments?|ful|less|ness|['’]s)?$)|(?<![td])e(?=d$)|(?<![cghsxz])e(?=s$))"
)


@lru_cache(maxsize=20_000)
def count_syllables(word: str, lang: Lang = "nl") -> int:
    """At least one. A number or a web address is taken in at a glance and cannot be reworded, so it counts one."""
    if _ADDRESS.search(word):
        return 1
    parts = _LETTERS.findall(unicodedata.normalize("NFKC", word).replace("\N{SOFT HYPHEN}", ""))
    if any(character.isdigit() for character in word):
        # "18-jarige" has three syllables after its number; "3de" and "1011AB" have none.
        return 1 + sum(_in_letters(part, lang) for part in parts if len(part) > 3)
    return max(1, sum(_in_letters(part, lang) for part in parts))


def _in_letters(letters: str, lang: Lang) -> int:
    word = letters.lower()[:_LONGEST_WORD]
    if _is_spelled_out(letters):
        return len(letters)
    return _dutch(word) if lang == "nl" else _english(_without_accents(word))


def _is_spelled_out(letters: str) -> bool:
    """Whether it is read letter by letter, as "btw" and "AOW" are."""
    if not (letters.isascii() and letters.isalpha()):
        return False
    return (letters.isupper() and len(letters) == 3) or (len(letters) <= 5 and not _VOWEL.search(letters.lower()))


def _dutch(word: str) -> int:
    for pattern, heard in _dutch_spellings():
        if pattern.search(word):  # Several times as fast as a substitution that finds nothing.
            word = pattern.sub(heard, word)
    return len(_DUTCH_VOWEL.findall(_without_accents(word)))


@cache
def _dutch_spellings() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(row["pattern"]), row["heard"]) for row in read_table("nl/syllables.tsv")]


def _english(word: str) -> int:
    from textstat.backend.counts import count_syllables as hyphenated

    # For "en_US", textstat would download a dictionary; under this spelling it hyphenates, which works offline.
    # Hyphenation never parts off a single letter ("a-bout"), so the vowels give a lower bound.
    return max(int(hyphenated(word, "en-US")), len(_ENGLISH_VOWEL.findall(_ENGLISH_SILENT_E.sub("", word))))


def _without_accents(word: str) -> str:
    if word.isascii():
        return word
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))
