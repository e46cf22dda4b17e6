"""What a sentence rule works on, and what it gives back."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple

from simplify_engine.engines.rewrite.letter import Letter
from simplify_engine.tables import read_table
from simplify_engine.text.clauses import Clause, clauses_of
from simplify_engine.text.tagged import Word

Edits = dict[int, list[Word]]
"""By index, what takes a word's place: nothing, or any number of words."""

FULL_STOP = Word(".", "LET", gap="")
COMMA = Word(",", "LET", gap="")
QUESTION_MARK = Word("?", "LET", gap="")


class Unsure(Exception):
    """The rule does not apply here, or cannot tell that it does."""


def require(condition: object) -> None:
    if not condition:
        raise Unsure


@cache
def listed(name: str) -> frozenset[str]:
    """One of the lists in data/nl/rewrite/words.tsv."""
    return next(frozenset(row["words"].split()) for row in read_table("nl/rewrite/words.tsv") if row["list"] == name)


@cache
def rows_by_verb(table: str) -> dict[str, list[dict[str, str]]]:
    """The rows of a table in data/nl/rewrite, under each verb that they name."""
    found: dict[str, list[dict[str, str]]] = {}
    for row in read_table(f"nl/rewrite/{table}.tsv"):
        for verb in row["verbs"].split():
            found.setdefault(verb, []).append(row)
    return found


@dataclass(frozen=True)
class Setting:
    """What the sentence and its paragraph tell about who is writing to whom."""

    text: str
    """The sentence with what comes before and after it."""
    lead_up: str
    """The sentence with what comes before it."""
    we: str
    """What the sender calls itself: we or wij."""
    may_split: bool
    letter: Letter = field(default_factory=Letter)
    speaks_as_we: bool = False
    """Whether the letter or the house says "we" of its own accord."""

    @cached_property
    def addresses_reader(self) -> bool:
        return bool(re.search(r"\b[Uu]w?\b", self.text))


@dataclass(frozen=True)
class Passage:
    """A sentence, or its part on one side of a colon. Its first word has no capital unless it is a name."""

    words: Sequence[Word]
    setting: Setting
    capital: bool = True
    """Whether it is written with a capital."""

    @cached_property
    def clauses(self) -> list[Clause]:
        """Empty unless it is one whole sentence. A heading that ran into its paragraph shows by a stray capital."""
        if any(
            word.text in ("De", "Het", "Een", "Er", "In", "Op", "Om", "Voor", "Wij", "We") for word in self.words[1:]
        ):
            return []
        found = clauses_of(self.words)
        return found if any(clause.parent is None and clause.finite is not None for clause in found) else []

    @property
    def is_statement(self) -> bool:
        return self.words[-1].text in (".", ":")

    def at(self, index: int) -> Word:
        """An empty word beyond either end."""
        return self.words[index] if 0 <= index < len(self.words) else Word("")

    def says(self, indexes: Iterable[int]) -> set[str]:
        return {self.words[index].lower for index in indexes}

    def has(self, name: str, indexes: Iterable[int]) -> bool:
        """Whether any of these words is on a list."""
        return not listed(name).isdisjoint(self.says(indexes))

    def spoken(self, indexes: Iterable[int]) -> str:
        """The words in lower case, for a regular expression."""
        return " ".join(self.at(index).lower for index in indexes)

    def subjects(self, clause: Clause) -> list[int]:
        return [index for index in clause.own if self.words[index].is_subject]

    def inside(self, clause: Clause) -> list[Clause]:
        others = (inner for inner in self.clauses if inner.parent and inner is not clause)
        return [inner for inner in others if clause.start <= inner.start < clause.end]

    def next_to(self, clause: Clause) -> Clause | None:
        """The clause that is coordinated with this one and comes after it."""
        return next((other for other in self.clauses if other.follows is clause), None)

    def before_comma(self, index: int) -> int:
        """Where what precedes `index` ends, without its comma."""
        return index - (self.at(index - 1).text in (",", ";"))

    def edited(self, edits: Edits) -> list[Word]:
        return [new for index, word in enumerate(self.words) for new in edits.get(index, [word])]

    def with_words(self, words: Sequence[Word]) -> "Passage":
        return replace(self, words=words)


class Rewrite(NamedTuple):
    rule: str
    """Its name in data/nl/rewrite/rules.tsv."""
    anchor: Word
    """The word that set the rule off, which tells this step from others by the same rule."""
    words: list[Word]
    """The whole passage afterwards. It may now be several sentences."""


Rule = Callable[[Passage, Clause], Rewrite]
"""Raises Unsure to leave the clause alone."""


def finite_of(clause: Clause) -> int:
    if clause.finite is None:
        raise Unsure
    return clause.finite


def count(words: Sequence[Word]) -> int:
    return sum(not word.is_mark for word in words)
