"""The tables in data/nl/personal/ as regular expressions."""

import re
from functools import cache

from simplify_engine.tables import read_table
from simplify_engine.text.facts.wording import wording
from simplify_engine.text.personal.datum import PersonalKind

_REACH = 60


def _expanded(pattern: str) -> str:
    return re.sub(r"(?<!\?P)(?<!\(\?)<([a-z ]+)>", lambda name: f"(?:{words(name[1])})", pattern)


@cache
def words(name: str) -> str:
    rows = [row for row in read_table("nl/personal/words.tsv") if row["name"] == name]
    return "|".join(_expanded(row["pattern"]) for row in rows) or wording("nl", name)


@cache
def cue(pattern: str) -> re.Pattern[str]:
    """The pattern, in which <name> stands for the words of that name."""
    return re.compile(_expanded(pattern))


def follows(pattern: str, text: str, position: int) -> re.Match[str] | None:
    """The pattern, if it starts with a word and ends at the position."""
    return cue(rf"(?<!\w)(?:{pattern})\Z").search(text, max(0, position - _REACH), position)


@cache
def rules() -> list[tuple[PersonalKind, re.Pattern[str]]]:
    rows = read_table("nl/personal/rules.tsv")
    # A rule starts where a word does, or at the end of an address that was found before.
    return [(PersonalKind(row["kind"]), cue(rf"(?:(?<!\w)|(?=\x01))(?:{row['pattern']})")) for row in rows]
