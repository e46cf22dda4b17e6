"""Putting a learned replacement into a new sentence, or declining to."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import TYPE_CHECKING

from simplify_engine.engines.learning.examples import Example, Rewording
from simplify_engine.engines.learning.roles import (
    Role,
    determiner_of,
    gender_of,
    partner_of,
    pattern_of,
)
from simplify_engine.text.nouns import NounClass, determiner_for
from simplify_engine.text.spans import Span
from simplify_engine.text.verbs import Form, analyse, conjugate, takes_zijn, with_te

if TYPE_CHECKING:
    from spacy.tokens import Span as Words
    from spacy.tokens import Token

Fitted = tuple[Span, str]

MOST_SURPRISE = 5.0
"""Beyond that of the editors' own examples. More points to another sense or an idiom: "tot uw beschikking"."""

_REFERRING = ("die", "dat", "deze", "dit", "het", "hij", "hem", "welke", "hetgeen")


def fit(words: Words, role: Role, replacement: str, examples: Sequence[Example]) -> Fitted | None:
    """`replacement` is an infinitive if the words are one Dutch verb."""
    if not _used_alike(words, examples):
        return None
    span = Span(words.start_char, words.end_char)
    if not replacement:
        return (span, "") if _can_go(words, role) else None
    fitted: Fitted | None = span, replacement
    if words.doc.lang_ != "nl":
        fitted = fitted if _suits_a_or_an(words, replacement) else None
    elif is_lone_verb(words, role):
        fitted = _conjugated(words[0], replacement)
    elif role == Role("noun", "singular"):
        fitted = _with_determiner(words, replacement, max(examples, key=lambda example: example.sure_of_gender).gender)
    if fitted is None:
        return None
    span, text = fitted
    text = _capitalised(text) if span.of(words.doc.text)[0].isupper() else text
    surprise = Rewording(words.doc.text, span, text, words.doc.lang_).surprise
    # The model is slow, so it only reads the examples when they can make a difference.
    usual = (example.rewording.surprise if example.rewording else 0 for example in examples)
    return (span, text) if surprise <= MOST_SURPRISE or surprise <= fmean(usual) + MOST_SURPRISE else None


def is_lone_verb(words: Words, role: Role) -> bool:
    """Such a verb is learned in all its forms at once."""
    return role.part == "verb" and len(words) == 1 and words.doc.lang_ == "nl"


def forms_of(verb: Token) -> tuple[Form, ...]:
    if "VerbForm=Part" in verb.morph:
        return (Form.PARTICIPLE,)
    if "Tense=Past" in verb.morph:
        return Form.PAST, Form.PAST_PLURAL
    subject = next((child.lower_ for child in verb.children if child.dep_ == "nsubj"), None)
    if subject in (None, "ik", "je", "jij"):
        return Form.INFINITIVE, Form.FIRST, Form.SECOND, Form.THIRD
    return Form.INFINITIVE, Form.SECOND if subject == "u" else Form.THIRD


def _used_alike(words: Words, examples: Sequence[Example]) -> bool:
    if pattern_of(words) not in {example.pattern for example in examples}:
        return False
    partners = {example.partner for example in examples}
    partner = partner_of(words)
    beside_the_same = partner is not None and partner.lemma_.lower() in partners
    if partner is not None and partner.pos_ == "ADP" and not beside_the_same:
        return False  # A noun without an article, as in "ter beschikking".
    if len(examples) == 1 or len(partners) > 1 or partners == {""}:
        return not all(example.partner_changed for example in examples)
    # Editors only ever made the change beside this one word, so the two may be a set phrase.
    return beside_the_same and not examples[0].partner_changed


def _can_go(words: Words, role: Role) -> bool:
    if words.end == len(words.doc):
        return False
    if role.part == "label":
        return True
    # A word that opens a clause holds the place before the verb, and one that qualifies another is part of it.
    previous, following = words.doc[words.start - 1], words.doc[words.end]
    if words.start == 0 or previous.is_punct or previous.pos_ == "CCONJ" or "VerbForm=Fin" in following.morph:
        return False
    return words.root.head.pos_ in ("VERB", "AUX") or words.root.head.dep_ == "ROOT"


def _conjugated(verb: Token, infinitive: str) -> Fitted | None:
    readings = [reading for reading in analyse(verb.text) if reading.form in forms_of(verb)]
    results = {conjugate(infinitive, r.form) for r in readings if r.infinitive == readings[0].infinitive}
    if len(results) != 1:
        return None
    result, span = results.pop(), Span(verb.idx, verb.idx + len(verb))
    if readings[0].form is Form.PARTICIPLE and takes_zijn(infinitive) != takes_zijn(readings[0].infinitive):
        return None
    if result.particle and verb.i and verb.nbor(-1).lower_ == "te":
        return Span(verb.nbor(-1).idx, span.end), with_te(infinitive)
    if result.particle and not _closes_its_clause(verb):
        return None
    return span, result.joined


def _closes_its_clause(verb: Token) -> bool:
    """Only there does a particle stay with its verb."""
    if "VerbForm=Fin" in verb.morph:
        return any(child.dep_ == "mark" and child.pos_ == "SCONJ" for child in verb.lefts) or verb.dep_ == "acl:relcl"
    return any(child.dep_.startswith("aux") for child in verb.children)


def _with_determiner(words: Words, noun: str, now: NounClass) -> Fitted | None:
    """De beschikking, het besluit. Declines if anything else agrees with the old noun."""
    old, determiner = words[-1], determiner_of(words[-1])
    span = Span(words.start_char, words.end_char)
    was = gender_of(old)
    agreeing = determiner_for(determiner.text, was, now) if determiner else None
    definite = agreeing is not None and agreeing.definite
    if " " in noun and not now.adjective_has_ending(definite=definite):
        return None  # Its own adjective may need another ending here.
    if was == now:
        return span, noun
    later = words.doc[words.end :]
    if any(word.lower_ in _REFERRING and word.pos_ == "PRON" for word in later):
        return None
    if any(other.i > old.i and not determiner_of(other) for other in old.conjuncts) or (
        old.conjuncts and not determiner
    ):
        return None
    if not definite and any(child.dep_ == "amod" and child.i < words.start for child in old.lefts):
        return None
    if determiner is None:
        return span, noun
    if agreeing is None:
        return None
    if agreeing.word == determiner.lower_:
        return span, noun
    between = words.doc.text[determiner.idx + len(determiner) : span.start]
    return Span(determiner.idx, span.end), agreeing.word + between + noun


def _suits_a_or_an(words: Words, replacement: str) -> bool:
    article = words.doc[words.start - 1].lower_ if words.start else ""
    return article not in ("a", "an") or (
        replacement[0] not in "hu" and (article == "an") == (replacement[0] in "aeio")
    )


def _capitalised(text: str) -> str:
    return "IJ" + text[2:] if text.startswith("ij") else text[:1].upper() + text[1:]
