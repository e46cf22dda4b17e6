"""The small words around facts, from data/LANG/facts/wording.tsv."""

import re
from functools import cache

from simplify_engine.tables import read_table
from simplify_engine.text.parsing import Lang

_REACH = 40


@cache
def wording(lang: Lang, name: str) -> str:
    """A regular expression for all the rows of that name."""
    rows = read_table(f"{lang}/facts/wording.tsv")
    return "(?:" + ("|".join(row["pattern"] for row in rows if row["name"] == name) or "(?!)") + ")"


@cache
def _ending_in(lang: Lang, name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){wording(lang, name)} {{0,2}}$")


@cache
def _starting_with(lang: Lang, name: str) -> re.Pattern[str]:
    return re.compile(rf" {{0,2}}{wording(lang, name)}(?!\w)")


def before(text: str, position: int, lang: Lang, name: str) -> re.Match[str] | None:
    """The wording of that name, if it ends at the position."""
    return _ending_in(lang, name).search(text, max(0, position - _REACH), position)


def after(text: str, position: int, lang: Lang, name: str) -> re.Match[str] | None:
    """The wording of that name, if it starts at the position."""
    return _starting_with(lang, name).match(text, position)
