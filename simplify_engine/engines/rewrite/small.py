"""Small things: filler, the forms of u, "welke", and the comma between two clauses."""

from dataclasses import replace
from functools import cache

from simplify_engine.engines.rewrite.grammar import PERSONAL, count
from simplify_engine.engines.rewrite.passage import COMMA, Passage, Rewrite, Unsure, finite_of, require
from simplify_engine.tables import read_table
from simplify_engine.text.clauses import Clause, Type

_WITH_U = {"heeft": "hebt", "kan": "kunt", "wil": "wilt", "zal": "zult"}


def filler(passage: Passage, clause: Clause) -> Rewrite:
    position = finite_of(clause)
    for index in clause.own:
        for row in _fillers().get(passage.words[index].lower, ()):
            stop = index + len(row["words"].split())
            before, after = passage.at(index - 1), passage.at(stop)
            if " ".join(word.lower for word in passage.words[index:stop]) != row["words"]:
                continue
            if row["with"] and not any(word.lower.startswith(tuple(row["with"].split())) for word in passage.words):
                continue
            if (
                index == clause.start
                and stop == position
                and after.verb
                and passage.at(stop + 1).lower in PERSONAL - {"je", "jij"}
                and passage.at(stop + 1).is_subject
            ):
                return Rewrite(
                    "filler",
                    passage.words[index],
                    [*passage.words[:index], passage.words[stop + 1], after, *passage.words[stop + 2 :]],
                )
            inside = index > (position if clause.type is Type.MAIN else clause.start)
            is_adverb = (
                not before.tagged("LID", "VZ|init", "VG|neven", "VNW|bez")
                and "prenom" not in passage.words[index].tag
                and before.lower not in ("heel", "zo", "erg", "zeer", "meer", "wat", "is", "niet")
            )
            if (
                inside
                and (is_adverb or before.lower == "is")
                and not (after.is_mark or before.is_mark or after.lower in ("dat", "om", "en", "of"))
            ):
                return Rewrite("filler", passage.words[index], [*passage.words[:index], *passage.words[stop:]])
    raise Unsure


def form_of_u(passage: Passage, clause: Clause) -> Rewrite:
    position = finite_of(clause)
    word = passage.words[position]
    require(word.lower in _WITH_U)
    subjects = [index for index in clause.own if passage.words[index].is_subject]
    beside = (position - 1, position + 1) if clause.type is Type.MAIN else (clause.start + 1,)
    opens = clause.type is Type.MAIN and passage.at(clause.start).lower == "u" and position == clause.start + 1
    require(opens or (len(subjects) == 1 and subjects[0] in beside and passage.words[subjects[0]].lower == "u"))
    # In "de arts die u heeft geholpen" and "Dat heeft u geholpen", u is the object.
    front = passage.at(clause.start)
    if clause.type is Type.RELATIVE:
        require(front.lower.startswith("waar"))
    elif clause.type is Type.MAIN and not opens:
        require(position == clause.start or front.tagged("VZ", "BW", "VG", "VNW|aanw|adv") or not clause.cluster)
    require(
        not any(
            other.follows is clause
            and other.finite is not None
            and passage.words[other.finite].lower == word.lower
            and other.finite == other.start
            for other in passage.clauses
        )
    )
    return Rewrite("u-form", word, passage.edited({position: [replace(word, text=_WITH_U[word.lower])]}))


def relative_pronoun(passage: Passage, clause: Clause) -> Rewrite:
    word = passage.words[clause.start]
    noun = passage.at(clause.start - 1 - (passage.at(clause.start - 1).text == ","))
    require(clause.type is Type.RELATIVE and word.lower == "welke" and noun.tagged("N|"))
    require(not passage.at(clause.start + 1).tagged("N|", "ADJ|prenom") and passage.at(clause.start + 1).lower != "van")
    require("|mv" in noun.tag or "zijd" in noun.tag.split("|"))
    return Rewrite(
        "relative-pronoun", word, passage.edited({clause.start: [replace(word, text="die", tag="VNW|betr")]})
    )


def comma(passage: Passage, clause: Clause) -> Rewrite:
    """Between the last verb of an opening clause and the main verb."""
    main = clause.parent
    if clause.type is not Type.SUBORDINATE or main is None or main.type is not Type.MAIN or clause.start != main.start:
        raise Unsure
    position = finite_of(main)
    require(clause.end == position and passage.words[position - 1].verb and count(passage.words) > 8)
    return Rewrite("comma", passage.words[clause.start], [*passage.words[:position], COMMA, *passage.words[position:]])


@cache
def _fillers() -> dict[str, list[dict[str, str]]]:
    found: dict[str, list[dict[str, str]]] = {}
    for row in read_table("nl/rewrite/fillers.tsv"):
        found.setdefault(row["words"].split()[0], []).append(row)
    return found
