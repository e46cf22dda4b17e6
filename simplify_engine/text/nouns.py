"""The words that agree with a Dutch noun."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from simplify_engine.tables import read_table


class NounClass(StrEnum):
    """All that agreement depends on."""

    DE = "de"
    HET = "het"
    PLURAL = "plural"

    @classmethod
    def of(cls, *, neuter: bool, plural: bool) -> "NounClass":
        return cls.PLURAL if plural else cls.HET if neuter else cls.DE

    @property
    def relative_pronoun(self) -> str:
        return "dat" if self is NounClass.HET else "die"

    def adjective_has_ending(self, *, definite: bool) -> bool:
        """Only an indefinite het-word leaves its adjectives bare: een groot huis."""
        return definite or self is not NounClass.HET


class Determiner(NamedTuple):
    word: str
    definite: bool


@cache
def _determiners() -> list[dict[str, str]]:
    return read_table("nl/determiners.tsv")


def determiner_for(word: str, old: NounClass, new: NounClass) -> Determiner | None:
    """What a determiner becomes before another noun. None if it does not go with one of the two."""
    row = next((row for row in _determiners() if row[old] == word.lower().replace("’", "'")), None)
    return Determiner(row[new], row["definite"] == "yes") if row and row[new] != "-" else None
