"""Whether a reader knows a Dutch word, or can work it out from words that she knows."""

import re
from collections.abc import Iterator
from functools import cache

from simplify_engine.tables import read_table

_KNOWN = 1e-6
"""As a share of running text: once in a million words."""
_KNOWN_IF_SHORT = {3: 1e-5, 4: 2e-6}
"""By length. A short part must be better known, or any word falls apart by chance."""
_SHORTEST_PART = 3
_PREFIXES = ("af", "in", "na", "om", "on", "op", "aller", "anti", "bio", "ei", "milli")
_LONGEST_WORD = 45
_MOST_STEPS = 2


def is_familiar(word: str) -> bool:
    """For a word in lower case: parkeernorm and aanvragers are, fluctuatie is not."""
    return len(word) <= _LONGEST_WORD and _is_built_from_known(word, parts=3)


def is_known(word: str) -> bool:
    return len(word) >= _SHORTEST_PART and frequency(word) >= _KNOWN_IF_SHORT.get(len(word), _KNOWN)


def frequency(word: str) -> float:
    return _frequencies().get(word, 0.0)


@cache
def _frequencies() -> dict[str, float]:
    from wordfreq import get_frequency_dict

    return get_frequency_dict("nl")


def _is_built_from_known(word: str, parts: int) -> bool:
    if is_known(word) or any(map(is_known, _bases(word, _MOST_STEPS))):
        return True
    return parts > 1 and any(
        _can_open_compound(word[:cut]) and _is_built_from_known(word[cut:], parts - 1)
        for cut in range(2, len(word) - _SHORTEST_PART + 1)
    )


def _can_open_compound(part: str) -> bool:
    return part in _PREFIXES or is_known(part) or any(map(is_known, _bases(part, 1)))


def _bases(word: str, steps: int) -> Iterator[str]:
    """What the word may be a form or a derivation of."""
    for ending, replacement in _derivations():
        base, changed = ending.subn(replacement, word, count=1)
        if changed and len(base) >= _SHORTEST_PART:
            yield base
            if steps > 1:
                yield from _bases(base, steps - 1)


@cache
def _derivations() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(row["pattern"]), row["base"]) for row in read_table("nl/derivations.tsv")]
