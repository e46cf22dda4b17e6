"""The part that a phrase plays in its sentence. One phrase can stand in for another only in the same part."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from simplify_engine.tables import read_table
from simplify_engine.text.nouns import NounClass, determiner_for

if TYPE_CHECKING:
    from spacy.tokens import Span as Words
    from spacy.tokens import Token

_PARTICLES = ("compound:prt", "prt")
_PASSIVE = ("aux:pass", "auxpass")
_TIES = (*_PARTICLES, *_PASSIVE, "aux", "cop", "expl:pv", "case", "fixed")


class Role(NamedTuple):
    part: str
    """verb, noun, adjective, predicate, adverb, preposition, conjunction, coordinator or label."""
    form: str = ""
    """What the words around it agree with."""


def role_of(words: Words) -> Role | None:
    """None for what never changes by itself, such as a pronoun, an article or an auxiliary."""
    first, last = words[0], words[-1]
    if words.start == 0 and len(words) > 1 and last.text == ":":
        return Role("label")
    if any(word.pos_ in ("PRON", "AUX", "PUNCT") or word.dep_ in _PARTICLES for word in words):
        return None
    if last.tag_.startswith("VNW"):
        return None  # "er" and "daar" have places of their own in a sentence.
    if verbs := [word for word in words if _is_verb(word)]:
        return Role("verb", verbs[0].tag_) if len(verbs) == 1 else None
    if last.pos_ in ("ADP", "SCONJ") or last.dep_ in ("mark", "case"):
        return Role("conjunction" if "mark" in (last.dep_, words.root.dep_) else "preposition")
    if last.pos_ == "CCONJ":
        return Role("coordinator")
    if last.dep_ == "amod" and last.i < last.head.i and last.pos_ != "ADV":
        return Role("adjective", "e" if last.doc.lang_ == "nl" and last.lower_.endswith("e") else "")
    if last.pos_ == "ADJ" and last.lower_.endswith("en") and determiner_of(last):
        return Role("noun", "plural")  # The parser takes "de bescheiden" for an adjective.
    if first.pos_ == "ADP" or last.pos_ in ("ADV", "ADJ"):
        return Role("predicate" if any(child.dep_ == "cop" for child in words.root.children) else "adverb")
    if last.pos_ == "NOUN" and first.pos_ != "DET":
        return Role("noun", "plural" if "Number=Plur" in last.morph else "singular")
    return None


def pattern_of(words: Words) -> frozenset[str]:
    """What a verb is built with. "Zich realiseren dat" is not the verb of "een plan realiseren"."""
    verb = next((word for word in words if _is_verb(word)), None)
    if verb is None:
        return frozenset()
    found = set()
    for child in verb.children:
        if child.dep_ in _PARTICLES:
            found.add(child.lower_)
        elif child.dep_ in _PASSIVE:
            found.add("passive")
        elif child.dep_ in ("obj", "dobj", "ccomp", "xcomp") or child.lower_ == "zich":
            found.add(child.dep_)
        elif child.dep_ == "obl:arg":
            found.update(word.lower_ for word in child.children if word.dep_ == "case" and word.lower_ != "aan")
    return frozenset(found)


def ties_of(words: Words) -> list[Token]:
    """The small words elsewhere in the sentence that belong with these: a particle, "te", a preposition."""
    ties = [child for word in words for child in word.children if child.dep_ in _TIES or child.lower_ == "te"]
    root = words.root
    if root.dep_ == "fixed":
        ties.append(root.head)
    if _is_verb(root):
        ties += [child for child in root.children if child.pos_ == "ADP" or child.dep_ == "xcomp"]
    if root.pos_ in ("VERB", "NOUN", "ADJ"):
        complements = [child for child in root.children if child.dep_.startswith(("obl", "nmod"))]
        ties += [word for child in complements for word in child.children if word.dep_ == "case"]
    return [tie for tie in ties if not words.start <= tie.i < words.end]


def partner_of(words: Words) -> Token | None:
    """The word with which these may form a set phrase: a verb's object, or what governs a noun without an article."""
    root = words.root
    if _is_verb(root):
        objects = (child for child in root.children if child.dep_ in ("obj", "dobj") and child.pos_ == "NOUN")
        return next((word for word in objects if word not in words), None)
    if root.pos_ != "NOUN" or len(words) > 1 or "Number=Plur" in root.morph:
        return None
    if any(child.dep_ in ("det", "nmod:poss", "poss", "amod") for child in root.lefts):
        return None
    if root.i and root.nbor(-1).pos_ == "ADP":
        return root.nbor(-1)
    return root.head if root.dep_ in ("obj", "dobj") else None


def determiner_of(noun: Token) -> Token | None:
    return next((child for child in noun.lefts if child.dep_ in ("det", "nmod:poss")), None)


@cache
def common_forms() -> dict[str, str]:
    """For each determiner of a het-word, that of a de-word."""
    return {row["het"]: row["de"] for row in read_table("nl/determiners.tsv")}


def shown_gender(noun: Token) -> NounClass | None:
    """What the determiner says of a singular noun, which is surer than the parser."""
    word = determiner.lower_ if (determiner := determiner_of(noun)) else ""
    genders = [gender for gender in (NounClass.DE, NounClass.HET) if determiner_for(word, gender, gender)]
    return genders[0] if len(genders) == 1 else None


def gender_of(noun: Token) -> NounClass:
    return shown_gender(noun) or NounClass.of(neuter="Gender=Neut" in noun.morph, plural=False)


def _is_verb(word: Token) -> bool:
    return word.pos_ == "VERB" and word.dep_ not in ("amod", "case", "mark", "fixed")
