"""Stock sentences of official letters, each with its plain counterpart in data/nl/rewrite/formulas.tsv."""

import re
from collections.abc import Iterator
from functools import cache

from simplify_engine.engines.rewrite.actors import sender
from simplify_engine.engines.rewrite.passage import FULL_STOP, Passage, Rewrite, Unsure, finite_of, require
from simplify_engine.tables import read_table
from simplify_engine.text.clauses import Clause
from simplify_engine.text.tagged import Word


def formula(passage: Passage, clause: Clause) -> Rewrite:
    require(clause.start == 0 and not passage.next_to(clause) and passage.words[-1].text == ".")
    # A name is one word with spaces in it.
    said = " ".join(word.lower.replace(" ", "_") for word in passage.words[:-1])
    for pattern, plain in _formulas():
        if match := pattern.fullmatch(said):
            return Rewrite("formula", passage.words[finite_of(clause)], [*_filled(passage, match, plain), FULL_STOP])
    raise Unsure


def _filled(passage: Passage, match: re.Match[str], plain: list[str]) -> Iterator[Word]:
    for item in plain:
        if item == "WE":
            yield from [Word.pronoun(match["we"])] if "we" in match.groupdict() else sender(passage).words
        elif item.isupper():
            first, last = (match.string.count(" ", 0, edge) for edge in match.span(item))
            words = passage.words[first : last + 1]
            require(item == "REST" or not any(word.verb or word.is_mark for word in words))
            yield from words
        else:
            yield Word(item)


@cache
def _formulas() -> list[tuple[re.Pattern[str], list[str]]]:
    found = []
    for row in read_table("nl/rewrite/formulas.tsv"):
        pattern = re.sub(r"\b(THING|PLACE|REST)\b", r"(?P<\1>.+)", row["pattern"]).replace("WE", "(?P<we>wij|we)")
        found.append((re.compile(pattern), row["plain"].split()))
    return found
