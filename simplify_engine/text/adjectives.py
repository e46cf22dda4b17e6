"""The ending of Dutch adjectives: groot, grote."""

import re
from functools import cache

from simplify_engine.tables import read_table

_VOWELS = "aeiouëïéè"
_UNSTRESSED_ENDING = re.compile(rf"[{_VOWELS}].*(?:ig|lijk|(?<![{_VOWELS}])e[lr]|um)$")
_INVARIABLE = re.compile(rf"(?:[{_VOWELS}].*(?<![{_VOWELS}])en|(?<![{_VOWELS}])[aeioé])$")


@cache
def _irregular() -> dict[str, str]:
    return {row["adjective"]: row["inflected"] for row in read_table("nl/adjectives.tsv")}


def inflect_adjective(adjective: str) -> str:
    """The form in "de ... brief"."""
    if adjective in _irregular():
        return _irregular()[adjective]
    if _INVARIABLE.search(adjective):
        return adjective
    if _UNSTRESSED_ENDING.search(adjective):
        return adjective + "e"
    if re.search(rf"(?<![{_VOWELS}])[aeiou][bdfgklmnprst]$", adjective):
        return adjective + adjective[-1] + "e"
    stem = re.sub(rf"(?<=[{_VOWELS}jlr])f$", "v", adjective)
    stem = re.sub(r"(aa|oo|eu|ij|ui|ie|oe)s$", r"\1z", stem)
    stem = re.sub(r"(?<=i)ee(?=l$)", "ë", stem)
    return re.sub(rf"([aeou])\1([^{_VOWELS}])$", r"\1\2", stem).replace("ëe", "ë") + "e"


def bare_adjective(inflected: str) -> str | None:
    """The form in "een ... huis", or None if the word is no form of an adjective that Dutch writers use."""
    from wordfreq import word_frequency

    stem = inflected.removesuffix("e")
    devoiced = re.sub(r"z$", "s", re.sub(r"v$", "f", stem))
    long = re.sub(r"([aeouë])(.)$", lambda end: end[1].replace("ë", "e") * 2 + end[2], devoiced)
    guesses = {stem, stem[:-1], devoiced, long, re.sub(r"eël$", "eëel", stem), *_irregular()}
    fitting = sorted(guess for guess in guesses if guess and inflect_adjective(guess) == inflected)
    return max((g for g in fitting if word_frequency(g, "nl")), key=lambda g: word_frequency(g, "nl"), default=None)
