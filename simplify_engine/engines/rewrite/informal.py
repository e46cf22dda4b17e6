"""What "je" is: the subject (je werkt), a possessive (je partner werkt) or an object (als je iets opvalt).

Only the subject takes the -t from a verb before it. The tagger often confuses the three, so the verb decides if it can.
"""

from simplify_engine.engines.rewrite.passage import Passage, finite_of, listed, require
from simplify_engine.text import verbs
from simplify_engine.text.clauses import Clause, is_passive
from simplify_engine.text.verbs import Form

_SECOND_PERSON = ("ben", "bent", "heb", "hebt", "kun", "kunt", "wilt", "zul", "zult")


def je_is_subject(passage: Passage, clause: Clause, index: int) -> bool:
    """Whether the word at `index` is je or jij as the clause's subject. Unsure if it may or may not be."""
    if passage.at(index).lower != "je":
        return passage.at(index).lower == "jij"
    finite = passage.words[finite_of(clause)].lower
    if finite in _SECOND_PERSON:
        return not passage.says(clause.own) & {"ik", "u", "jij"}
    forms = {reading.form for reading in verbs.analyse(finite)}
    if forms.isdisjoint((Form.FIRST, Form.SECOND, Form.PAST)):
        return False
    require(not _may_be_possessive(passage, index) and not _may_be_object(passage, clause, index))
    return True


def _may_be_possessive(passage: Passage, index: int) -> bool:
    """Before a singular verb, "je werk" is as likely "your work" as "you" and "work"."""
    head = index + 1
    while passage.at(head).tagged("ADJ", "TW|rang", "WW|vd|prenom", "WW|od|prenom"):
        head += 1
    word = passage.at(head)
    is_singular = word.tagged("N|", "SPEC", "WW|inf|nom") and not word.tagged("N|soort|mv")
    return is_singular or word.lower in listed("noun or adverb")


def _may_be_object(passage: Passage, clause: Clause, index: int) -> bool:
    order = clause.verbs(passage.words)
    if not order or passage.at(clause.start).lower in ("die", "dat", "wat") or passage.subjects(clause) != [index]:
        return True
    readings = verbs.analyse(passage.words[order[-1]].text)
    happens = any(reading.infinitive in listed("happens to") for reading in readings)
    return happens or is_passive(passage.words, order[-2:])
