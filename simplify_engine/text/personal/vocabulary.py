"""What the parser's word vectors know of a word: how it is usually written, and whether it keeps company with names.

No list of names holds every name. This knows half a million words, and takes a word it does not know for a name.
"""

from enum import Enum, auto
from functools import cache
from typing import Any

from simplify_engine.text.parsing import Lang, parser
from simplify_engine.text.personal.cues import cue, words

_LIKE_A_NAME = 0.35
_UNLIKE_A_NAME = 0.22
_WELL_KNOWN = 60_000
"""A rank. The vector of a rarer word is too rough to prove that it is no name."""
_EVERYDAY = 3000
_UNSEEN = 10**7


class Usage(Enum):
    NAME = auto()
    """Fenna, Hoekstra."""
    BOTH = auto()
    """Bakker, Roos: a name with a capital, and a word without."""
    ORDINARY = auto()
    PROPER = auto()
    """Zwolle, Pasen: it has a capital, but is nobody's name."""
    UNKNOWN = auto()


class Vocabulary:
    def __init__(self, lang: Lang) -> None:
        self._vocab = parser(lang).vocab
        # The vectors are stored in order of frequency, with and without a capital.
        self._ranks = {key: rank for rank, key in enumerate(self._vocab.vectors.key2row)}
        self._name, self._place = self._centre("typical name"), self._centre("typical place")

    def usage(self, word: str) -> Usage:
        """However the word is written here."""
        lower, title = self._rank(word.lower()), self._rank(word.title())
        likeness = self._likeness(word.title(), self._name)
        if cue("<word and name>").fullmatch(word):
            return Usage.BOTH
        if title < lower and self.is_place(word):
            return Usage.PROPER
        if likeness >= _LIKE_A_NAME:
            return Usage.BOTH if lower < min(3 * title, _WELL_KNOWN) else Usage.NAME
        if lower < min(2 * title, _WELL_KNOWN):
            return Usage.ORDINARY
        # On the web, rare names such as Priya are written in lower case as often as not.
        if lower < (title if len(word) > 8 else title / 2) and likeness < _UNLIKE_A_NAME:
            return Usage.ORDINARY
        if title < _WELL_KNOWN and likeness < _UNLIKE_A_NAME:
            return Usage.PROPER
        if "-" in word:
            parts = {self.usage(part) for part in word.split("-") if len(part) > 2 and not self.is_public(part)}
            return next((usage for usage in (Usage.NAME, Usage.UNKNOWN, Usage.BOTH) if usage in parts), Usage.ORDINARY)
        return Usage.ORDINARY if self._is_compound(word.lower()) else Usage.UNKNOWN

    def is_public(self, word: str) -> bool:
        """Like Jeugdfonds and UWV. An ending alone is not enough: there are Koenraad and Karadag."""
        if cue("<public>").fullmatch(word):
            return True
        ending = cue("(?P<head>.{4,}?)s?-?<public ending>").fullmatch(word)
        if not ending or self.usage(word) in (Usage.NAME, Usage.BOTH):
            return False
        return self.usage(word) is not Usage.UNKNOWN or self._is_word(ending["head"].lower())

    def is_place(self, word: str) -> bool:
        like_a_place, like_a_name = (self._likeness(word.title(), centre) for centre in (self._place, self._name))
        return self._rank(word.title()) < _WELL_KNOWN and like_a_place > max(like_a_name + 0.1, _LIKE_A_NAME)

    def is_acronym(self, word: str) -> bool:
        return self._rank(word.upper()) < self._rank(word.title()) or (
            len(word) < 5 and self.usage(word) is Usage.UNKNOWN
        )

    def is_mostly_lower_case(self, word: str) -> bool:
        return self._rank(word.lower()) < self._rank(word.title())

    def is_everyday(self, word: str) -> bool:
        """Like In and Amsterdam: so common, and so unlike a name, that no guess of the parser outweighs it."""
        return self._rank(word) < _EVERYDAY and self.usage(word) in (Usage.ORDINARY, Usage.PROPER)

    def _is_compound(self, word: str) -> bool:
        """Of two common words. A short one may as well be a name, as Veldkamp is."""
        return len(word) > 10 and any(
            self._is_word(word[cut:]) and (self._is_word(word[:cut]) or self._is_word(word[:cut].removesuffix("s")))
            for cut in range(3, len(word) - 3)
        )

    def _is_word(self, word: str) -> bool:
        return self._rank(word) < 2 * _WELL_KNOWN and self.is_mostly_lower_case(word)

    def _rank(self, word: str) -> int:
        return self._ranks.get(self._vocab.strings[word], _UNSEEN)

    def _likeness(self, word: str, centre: Any) -> float:
        return float(self._direction(word) @ centre) if self._rank(word) < _UNSEEN else 0

    def _centre(self, name: str) -> Any:
        return _unit(sum(map(self._direction, words(name).split("|"))))

    def _direction(self, word: str) -> Any:
        return _unit(self._vocab.get_vector(word))


def _unit(vector: Any) -> Any:
    return vector / ((vector @ vector) ** 0.5 or 1)


@cache
def vocabulary(lang: Lang) -> Vocabulary:
    return Vocabulary(lang)
