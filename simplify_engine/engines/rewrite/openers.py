"""Openings that only announce the message: "Hierbij delen wij u mede dat", "Wij verzoeken u"."""

import re
from functools import cache

from simplify_engine.engines.rewrite.grammar import as_main_clause
from simplify_engine.engines.rewrite.modals import governed_by_modal
from simplify_engine.engines.rewrite.passage import (
    NEGATIONS,
    QUESTION_MARK,
    Passage,
    Rewrite,
    Unsure,
    finite,
    finite_of,
    pronoun,
    require,
)
from simplify_engine.tables import read_table
from simplify_engine.text.clauses import Clause


def announcement(passage: Passage, clause: Clause) -> Rewrite:
    require(clause.start == 0 and clause.parent is None and passage.is_statement)
    length = _opener_length(passage, "announcement")
    length += passage.at(length).text == ","
    message = next((inner for inner in passage.clauses if inner.start == length), None)
    if message is None or passage.words[length].lower != "dat":
        raise Unsure
    # A second "en dat …" would be left hanging.
    require(
        not any(
            word.lower == "dat" and passage.at(index - 1).lower in ("en", "maar", "of", ",")
            for index, word in enumerate(passage.words)
            if index > length
        )
    )
    require(not any(other.follows for other in passage.clauses))
    return Rewrite("announcement", passage.words[length], as_main_clause(passage, message, len(passage.words)))


def request(passage: Passage, clause: Clause) -> Rewrite:
    require(clause.start == 0 and clause.parent is None and passage.setting.may_split and passage.words[-1].text == ".")
    length = _opener_length(passage, "request")
    # "Wilt u niet …?" would suggest doing it, and a question is too mild for what is urgent.
    require(
        not {word.lower for word in passage.words}
        & (NEGATIONS | {"dringend", "nadrukkelijk", "echter", "daarom", "dan"})
    )
    require(
        not any(
            inner.parent is clause and passage.at(inner.start - 1).text == "," and inner.start > length + 1
            for inner in passage.clauses
        )
    )
    words = governed_by_modal(passage, [finite("wilt"), pronoun("u")], 0, length)
    return Rewrite("request", passage.words[finite_of(clause)], [*words[:-1], QUESTION_MARK])


def _opener_length(passage: Passage, rule: str) -> int:
    match = _openers()[rule].match(" ".join(word.lower for word in passage.words[:14]) + " ")
    if not match:
        raise Unsure
    return len(match[0].split())


@cache
def _openers() -> dict[str, re.Pattern[str]]:
    patterns: dict[str, str] = {}
    for row in read_table("nl/rewrite/openers.tsv"):
        pattern = row["pattern"].replace("WE", "(?:wij|we|ik)").replace("INTRO", f"(?:{patterns.get('INTRO')})")
        patterns[row["rule"]] = f"{patterns[row['rule']]}|{pattern}" if row["rule"] in patterns else pattern
    return {rule: re.compile(f"(?:{pattern}) ") for rule, pattern in patterns.items()}
