"""Openings that only announce the message: "Hierbij delen wij u mede dat", "Wij verzoeken u"."""

import re
from functools import cache

from simplify_engine.engines.rewrite.modals import governed_by_modal
from simplify_engine.engines.rewrite.order import as_statement
from simplify_engine.engines.rewrite.passage import QUESTION_MARK, Passage, Rewrite, Unsure, finite_of, require
from simplify_engine.tables import read_table
from simplify_engine.text.clauses import Clause
from simplify_engine.text.tagged import Verb, Word


def announcement(passage: Passage, clause: Clause) -> Rewrite:
    opener = passage.words[clause.start]
    require(opener.lower == "dat" and passage.before_comma(clause.start) == _opener_length(passage, "announcement"))
    # A second "en dat …" would be left hanging.
    require(not re.search(r" (en|maar|of|,) dat ", passage.spoken(range(clause.start, len(passage.words)))))
    require(passage.is_statement and not any(other.follows for other in passage.clauses))
    return Rewrite("announcement", opener, as_statement(passage, clause, len(passage.words)))


def request(passage: Passage, clause: Clause) -> Rewrite:
    require(clause.start == 0 and passage.setting.may_split and passage.words[-1].text == ".")
    length, everything = _opener_length(passage, "request"), range(len(passage.words))
    # "Wilt u niet …?" would suggest doing it.
    require(not passage.has("negation", everything) and not passage.has("urgent", everything))
    # A reason or a consequence does not belong inside the question.
    require(all(passage.at(inner.start - 1).text != "," or inner.start <= length + 1 for inner in passage.clauses))
    words = governed_by_modal(passage, [Word("wilt", verb=Verb.FINITE), Word.pronoun("u")], 0, length)
    return Rewrite("request", passage.words[finite_of(clause)], [*words[:-1], QUESTION_MARK])


def _opener_length(passage: Passage, rule: str) -> int:
    match = _openers()[rule].match(passage.spoken(range(14)))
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
