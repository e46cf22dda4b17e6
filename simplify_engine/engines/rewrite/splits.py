"""A subordinate clause into a sentence of its own."""

import re
from functools import cache

from simplify_engine.engines.rewrite.grammar import NOUN, PAST, finite_reading, names_one_thing
from simplify_engine.engines.rewrite.order import as_statement, verb_first
from simplify_engine.engines.rewrite.passage import (
    FULL_STOP,
    Passage,
    Rewrite,
    Unsure,
    count,
    finite_of,
    listed,
    require,
)
from simplify_engine.tables import read_table
from simplify_engine.text.clauses import COORDINATORS, MODALS, Clause, Type, auxiliary
from simplify_engine.text.tagged import Verb, Word

LONG = 13
"""The usual number of words from which a sentence reads better in two."""
_SHORTEST_PART = 3


def last_clause(passage: Passage, clause: Clause) -> Rewrite:
    """So ", waardoor u …" becomes ". Daardoor …"."""
    opener, before, end = passage.words[clause.start], passage.at(clause.start - 1), len(passage.words)
    row = _link(opener, "last")
    main, said = main_before(passage, clause), range(clause.start)
    has_comma = before.text == ","
    require(has_comma or opener.lower == "zodat" or (row["comma"] == "no" and before.tagged("WW", "ADJ", "VZ|fin")))
    require(before.lower not in listed("stress") | listed("negation") and not passage.has("points ahead", said))
    require(row["after_doubt"] == "yes" or not passage.has("doubt", said))
    require((row["after_negation"] == "yes" and has_comma) or not passage.has("negation", said))
    # After anything but a place, "waar" may set up a contrast.
    require(opener.lower != "waar" or passage.at(clause.start - 2).tagged(*NOUN))
    if row["about_noun"] == "yes" and passage.at(clause.start - 2).tagged(*NOUN):
        require(names_one_thing(passage, clause.start - 2))
    require(not opener.lower.startswith("waar") or row["comma"] == "no" or not passage.has("seeking", said))
    if row["becomes"] == "want":
        second = [Word("want", "VG|neven"), *as_statement(passage, clause, end)]
        return Rewrite(row["rule"], opener, split(passage, clause.start, second, LONG + 2))
    if row["becomes"] == "dat komt":
        second = [Word.pronoun("dat"), Word("komt", verb=Verb.FINITE), *passage.words[clause.start :]]
        return Rewrite(row["rule"], opener, split(passage, clause.start, second, LONG + 5))
    link = _for_zodat(passage, main, clause) if opener.lower == "zodat" else row["becomes"]
    second = [Word.adverb(link), *verb_first(passage, clause, clause.start + 1, end)]
    return Rewrite(row["rule"], opener, split(passage, clause.start, second, LONG - 2))


def first_clause(passage: Passage, clause: Clause) -> Rewrite:
    """So "Omdat de weg smal is, mag …" becomes "De weg is smal. Daarom mag …"."""
    opener, main = passage.words[clause.start], clause.parent
    row = _link(opener, "first")
    if clause.start or main is None:
        raise Unsure
    position = finite_of(main)
    stop, first = passage.before_comma(position), passage.at(1)
    # A pronoun here may point forward, to a noun in the main clause.
    require(clause.end == stop and (first.lower not in ("hij", "zij", "ze", "deze", "die") or not first.is_subject))
    require(not passage.says(main.own) & {row["becomes"], "alsnog"})
    require(passage.subjects(main) or "er" in passage.says(main.own))
    words = [*as_statement(passage, clause, stop), FULL_STOP, Word.adverb(row["becomes"]), *passage.words[position:]]
    require(passage.setting.may_split and passage.is_statement and count(words) >= LONG - 3)
    return Rewrite(row["rule"], opener, words)


def examples(passage: Passage, clause: Clause) -> Rewrite:
    """So "… maatregelen, zoals drempels." becomes "… maatregelen. Denk aan drempels."."""
    start = next((index for index in clause.own if passage.spoken((index - 1, index)) == ", zoals"), 0)
    require(
        clause.type is Type.MAIN and start > max([finite_of(clause), *clause.cluster]) and len(passage.clauses) == 1
    )
    listing = passage.words[start + 1 + (passage.at(start + 1).lower == "bijvoorbeeld") :]
    require(passage.at(start - 2).tagged("N|soort|mv") and listing[0].tagged("N|", "LID", "ADJ|prenom"))
    require(not any(word.verb or word.tagged("WW|vd|vrij") for word in listing) and is_whole(passage, clause))
    # After a comma that closes the examples, the sentence itself goes on.
    last_comma = max((index for index, word in enumerate(listing) if word.text == ","), default=0)
    require(not last_comma or any(word.lower in ("en", "of") for word in listing[last_comma + 2 :]))
    require(not passage.has("negation", range(start)) and passage.words[-1].text == ".")
    second = [Word("denk"), Word("aan"), *listing]
    return Rewrite("split-examples", passage.words[start], split(passage, start, second, LONG + 5))


def split(passage: Passage, cut: int, second: list[Word], shortest: int) -> list[Word]:
    """The words up to `cut` as one sentence and `second` as the next, if there are at least `shortest` words."""
    first = list(passage.words[: passage.before_comma(cut)])
    require(passage.setting.may_split and passage.is_statement and count(passage.words) >= shortest)
    require(min(count(first), count(second)) >= _SHORTEST_PART)
    require(not first[-1].is_mark and not first[-1].text.endswith("."))
    require(sum(word.text in ("-", "–", "—") for word in first) % 2 == 0)
    return [*first, FULL_STOP, *second]


def is_whole(passage: Passage, clause: Clause) -> bool:
    """In "Wij kunnen en wij zullen u helpen" the first clause lacks its verb."""
    word = passage.words[finite_of(clause)]
    waits = auxiliary(word) in MODALS | {"worden", "dienen"} and word.role.startswith("aux") and not clause.cluster
    return not waits and not any(inner.more_verbs for inner in passage.inside(clause))


def main_before(passage: Passage, clause: Clause) -> Clause:
    """The main clause that a last clause hangs on, if no condition or other clause could claim it instead."""
    main = clause.parent
    if main is None or main.parent or clause.follows or max([finite_of(main), *main.cluster]) > clause.start:
        raise Unsure
    last = passage.next_to(clause) or clause
    require(last.end >= len(passage.words) - 1 and is_whole(passage, main))
    require(not re.search(r" , (en|maar|want) ", passage.spoken(range(clause.start, len(passage.words)))))
    earlier = [inner for inner in passage.inside(main) if inner.start < clause.start]
    verbs_start = max(finite_of(main), main.cluster.start)
    require(all(inner.type is not Type.SUBORDINATE and inner.end <= verbs_start for inner in earlier))
    said = [index for index in range(clause.start) if not _compares(passage, index)]
    require(not passage.has("condition", said) and passage.at(clause.start - 1).lower not in COORDINATORS)
    return main


def _compares(passage: Passage, index: int) -> bool:
    return passage.words[index].lower == "dan" and "comp" in passage.at(index - 1).tag.split("|")


def _for_zodat(passage: Passage, main: Clause, clause: Clause) -> str:
    """A state has a result, where an act has an aim."""
    is_able = auxiliary(passage.words[finite_of(clause)]) == "kunnen" and not passage.has("negation", clause.own)
    if auxiliary(passage.words[finite_of(main)]) in ("zijn", "hebben") and not is_able:
        return "daardoor"
    # In the past it may tell what came of it as well as what was meant to.
    require(finite_reading(passage.words[finite_of(clause)]).form not in PAST)
    require(
        not passage.has("negation", range(clause.start))
        and "moeten" not in map(auxiliary, passage.words[clause.start :])
    )
    return "zo"


def _link(opener: Word, place: str) -> dict[str, str]:
    if (opener.lower, place) not in _links():
        raise Unsure
    return _links()[opener.lower, place]


@cache
def _links() -> dict[tuple[str, str], dict[str, str]]:
    return {(row["word"], row["place"]): row for row in read_table("nl/rewrite/links.tsv")}
