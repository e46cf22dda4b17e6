"""Small things: filler, the forms of u, "welke", and the comma between two clauses."""

from dataclasses import replace
from functools import cache

from simplify_engine.engines.rewrite.grammar import finite_reading, has_own_subject
from simplify_engine.engines.rewrite.passage import (
    COMMA,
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
from simplify_engine.text.clauses import Clause, Type
from simplify_engine.text.tagged import Word

_WITH_U = {"heeft": "hebt", "kan": "kunt", "wil": "wilt", "zal": "zult"}


def filler(passage: Passage, clause: Clause) -> Rewrite:
    position, found = finite_of(clause), _find_filler(passage, clause)
    word, before, after = passage.words[found.start], passage.at(found.start - 1), passage.at(found.stop)
    if clause.type is Type.MAIN and found == range(clause.start, position):
        subject = passage.at(position + 1)
        require(subject.lower in listed("personal") - {"je", "jij"} and subject.is_subject)
        return Rewrite("filler", word, [*passage.words[: found.start], subject, after, *passage.words[position + 2 :]])
    require(found.start > (position if clause.type is Type.MAIN else clause.start))
    # In "dat is heel vanzelfsprekend" it is what the sentence says.
    require(not before.tagged("LID", "VZ|init", "VG|neven", "VNW|bez") and "prenom" not in word.tag)
    require(before.lower not in ("heel", "zo", "erg", "zeer", "meer", "niet", "als") and not before.is_mark)
    require(not after.is_mark and after.lower not in ("dat", "om", "en", "of", "voor", "is", "zijn", "geworden"))
    return Rewrite("filler", word, passage.edited({index: [] for index in found}))


def both(passage: Passage, clause: Clause) -> Rewrite:
    """So "voor zowel fietsers als voetgangers" becomes "voor fietsers en voetgangers"."""
    start = next((index for index in clause.own if passage.words[index].lower == "zowel"), 0)
    joint = next((index for index in clause.own if index > start and passage.words[index].lower == "als"), 0)
    require(clause.type is Type.MAIN and finite_of(clause) < start < joint <= start + 6)
    require(not passage.at(start - 1).is_mark)
    # "En" would change the number of a subject, and blur a list that has an "en" of its own.
    require(not any(word.is_subject or word.is_mark or word.verb for word in passage.words[start : joint + 2]))
    require(
        passage.subjects(clause) and not passage.says(range(start, min(joint + 6, clause.end))) & {"en", "of", "ook"}
    )
    require(not passage.says(clause.own) & {"kan", "kunt", "kunnen", "mag", "mogen", "niet", "geen"})
    return Rewrite("both", passage.words[start], passage.edited({start: [], joint: [Word("en", "VG|neven")]}))


def form_of_u(passage: Passage, clause: Clause) -> Rewrite:
    position = finite_of(clause)
    word, front = passage.words[position], passage.at(clause.start)
    require(word.lower in _WITH_U)
    if not (clause.type is Type.MAIN and passage.spoken(range(clause.start, position)) == "u"):
        beside = position + 1 if clause.type is Type.MAIN else clause.start + (not clause.follows)
        require(passage.subjects(clause) == [beside] and passage.words[beside].lower == "u")
        # In "de arts die u heeft geholpen" and "Dat heeft u geholpen", u is the object.
        if clause.type is Type.RELATIVE:
            require(front.lower.startswith("waar"))
        elif clause.type is Type.MAIN and position > clause.start:
            require(
                front.tagged("VZ", "BW", "VG", "VNW|aanw|adv") or not clause.cluster or _is_received(passage, clause)
            )
    # "U hebt … en heeft …" would mix the two forms.
    second = passage.next_to(clause)
    require(not second or passage.subjects(second) or passage.words[finite_of(second)].lower != word.lower)
    return Rewrite("u-form", word, passage.edited({position: [replace(word, text=_WITH_U[word.lower])]}))


def _is_received(passage: Passage, clause: Clause) -> bool:
    return bool(passage.says(clause.cluster) & {"gekregen", "ontvangen", "aangevraagd", "ingediend"})


def relative_pronoun(passage: Passage, clause: Clause) -> Rewrite:
    word, following = passage.words[clause.start], passage.at(clause.start + 1)
    noun = passage.at(passage.before_comma(clause.start) - 1)
    require(word.lower == "welke" and noun.tagged("N|") and ("|mv" in noun.tag or "|zijd" in noun.tag))
    require(not following.tagged("N|", "ADJ|prenom") and following.lower != "van")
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
    # In a loose "Zodat u zich gehoord voelt." the last verb only looks like a main clause.
    following = passage.at(position + 1)
    require(following.is_subject or following.lower in listed("personal") | listed("definite") | {"er", "een"})
    require(passage.words[clause.start].lower != "zodat" and finite_reading(passage.words[finite_of(clause)]))
    return Rewrite("comma", passage.words[clause.start], [*passage.words[:position], COMMA, *passage.words[position:]])


def last_semicolon(passage: Passage, clause: Clause) -> Rewrite:
    """An item of a list that is a whole sentence."""
    last = passage.words[-1]
    require(last.text == ";" and passage.capital and clause.parent is None and has_own_subject(passage, clause))
    return Rewrite("split-semicolon", last, [*passage.words[:-1], FULL_STOP])


def _find_filler(passage: Passage, clause: Clause) -> range:
    for index in clause.own:
        for row in _fillers().get(passage.words[index].lower, ()):
            found, needed = range(index, index + len(row["words"].split())), tuple(row["with"].split())
            has_company = not needed or any(said.startswith(needed) for said in passage.says(clause.own))
            if passage.spoken(found) == row["words"] and has_company:
                return found
    raise Unsure


@cache
def _fillers() -> dict[str, list[dict[str, str]]]:
    found: dict[str, list[dict[str, str]]] = {}
    for row in read_table("nl/rewrite/fillers.tsv"):
        found.setdefault(row["words"].split()[0], []).append(row)
    return found
