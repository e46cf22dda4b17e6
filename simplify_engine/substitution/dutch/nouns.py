"""Putting in a noun, with everything that agrees with it."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import TYPE_CHECKING

from simplify_engine.lexicon import clauses
from simplify_engine.lexicon.matches import WordMatch
from simplify_engine.lexicon.wordings import Noun
from simplify_engine.substitution.changes import Agreement, Change, Unsure
from simplify_engine.text.adjectives import bare_adjective, inflect_adjective
from simplify_engine.text.nouns import NounClass, determiner_for
from simplify_engine.text.verbs import Form, analyse, conjugate, infinitive_of

if TYPE_CHECKING:
    from spacy.tokens import Token

_OPENS_WITH_PRONOUN = re.compile(
    r"\s*(?:(?:Deze|Die|Hij|Ze|Zij) (?P<verb>\w+)"
    r"|\w+ \w+ (?:hem|ze|(?:deze|die) (?:niet|ook|binnen|voor|op|in|bij|via|per|aan|naar|\w+[.,]))(?!\w))"
)
_COUNTING = ("een", "één", "elke", "elk", "iedere", "ieder", "per", "zo'n")
_REFERRING = {
    NounClass.DE: ("deze", "die", "hij", "hem"),
    NounClass.HET: ("dit", "dat", "het"),
    NounClass.PLURAL: ("deze", "die", "ze", "zij", "hun", "allemaal", "elkaar", "beide"),
}
OTHER_NUMBER = {
    Form.INFINITIVE: Form.THIRD,
    Form.THIRD: Form.INFINITIVE,
    Form.PAST: Form.PAST_PLURAL,
    Form.PAST_PLURAL: Form.PAST,
}


def put_noun(match: WordMatch, hard: Noun, plain: Noun) -> Change:
    plural = _number(match, hard, plain)
    noun = match.words[len(hard.before.split())]
    old, new = NounClass.of(neuter=hard.neuter, plural=match.marked), NounClass.of(neuter=plain.neuter, plural=plural)
    _check_stands_alone(match, noun)
    modifiers = _modifiers(match, noun)
    if not plain.plural and any(word.lower_ in _COUNTING for word in (*modifiers, *noun.lefts)):
        raise Unsure
    if _needs_article(match, plain, modifiers):
        raise Unsure
    change = Change.replacing(match.words, "")
    ending = _agree_modifiers(change, modifiers, old, new) if old != new or "{" in plain.before else True
    change.words[change.anchor] = plain.form(plural=plural, ending=ending) or ""
    if old != new:
        _check_shares_nothing(noun, modifiers)
        _agree_pronouns(change, match, old, new)
    if plural != match.marked:
        _agree_verb(change, noun, plural=plural)
    return change


def is_referred_to(match: WordMatch, hard: Noun, plain: Noun, following: str) -> bool:
    """Whether the next sentence opens with a pronoun that would no longer fit: "De beschikking ... Deze geldt"."""
    opening = _OPENS_WITH_PRONOUN.match(following)
    if not opening or (opening["verb"] and not _may_be_finite(opening["verb"])):
        return False
    old = NounClass.of(neuter=hard.neuter, plural=match.marked)
    return old not in (NounClass.HET, NounClass.of(neuter=plain.neuter, plural=_number(match, hard, plain)))


def _may_be_finite(word: str) -> bool:
    """Past tenses hardly count, or "Deze week" would hold one."""
    present = any(infinitive_of(word, form) for form in (Form.THIRD, Form.INFINITIVE))
    return present or word in clauses.forms_of("zijn", "hebben", "worden")


def _number(match: WordMatch, hard: Noun, plain: Noun) -> bool:
    """Whether the substitute goes in the plural."""
    if plain.form(plural=match.marked):
        return match.marked
    if hard.singular and hard.plural:
        raise Unsure
    return not match.marked


def _check_stands_alone(match: WordMatch, noun: Token) -> None:
    """Not so in "ter plaatse", "locatie Noord", or a compound written as two words."""
    doc, first, last = noun.doc, match.words[0], match.words[-1]
    if first.i and first.nbor(-1).lower_ in ("ter", "ten", "te", "der", "des"):
        raise Unsure
    if last.i + 1 < len(doc):
        after = last.nbor()
        if after.pos_ in ("NOUN", "PROPN") and (after.dep_ not in ("obj", "nsubj") or noun.head == after):
            raise Unsure
    if first.i and first.nbor(-1).pos_ == "NOUN" and noun.head == first.nbor(-1) and noun.dep_ in ("fixed", "flat"):
        raise Unsure


def _needs_article(match: WordMatch, plain: Noun, modifiers: list[Token]) -> bool:
    """One can have ambitie but not doel. Headings and nouns of action do without an article."""
    first = match.words[0]
    if match.marked or not (plain.plural and plain.singular) or plain.singular.endswith("ing"):
        return False
    determined = any(word.pos_ in ("DET", "PRON", "NUM", "PROPN") for word in modifiers)
    after_als = first.i > 0 and first.nbor(-1).lower_ in ("als", "per")
    return not determined and not after_als and any(map(clauses.is_verb, first.doc))


def _modifiers(match: WordMatch, noun: Token) -> list[Token]:
    """The determiners and adjectives before it, by the parse and by adjacency."""
    found = {word for word in noun.lefts if word.dep_ in ("det", "nmod:poss", "nummod") or "prenom" in word.tag_}
    found |= {other for word in found for other in word.conjuncts if other.i < noun.i}
    for word in reversed(noun.doc[: match.words[0].i]):
        if "prenom" not in word.tag_ and not word.tag_.startswith("LID"):
            break
        found.add(word)
        if word.pos_ in ("DET", "PRON"):
            break
    return sorted(found - set(match.words), key=lambda word: word.i)


def _agree_modifiers(change: Change, modifiers: list[Token], old: NounClass, new: NounClass) -> bool:
    """Returns whether adjectives have their ending before the new noun."""
    definite = False
    for word in modifiers:
        if word == modifiers[0] and (determiner := determiner_for(word.text, old, new)):
            definite = determiner.definite
            if determiner.word != word.lower_:
                change.words[word.i] = determiner.word
        elif word.tag_.startswith(("ADJ", "WW")) and word.text[1:].islower():
            if old != new:
                change.agreed[word.i] = _agreeing_adjective(word, new.adjective_has_ending(definite=definite))
        elif not word.tag_.startswith("TW|rang") or NounClass.PLURAL in (old, new):
            raise Unsure
    start = modifiers[0] if modifiers else None
    if start and start.i and start.pos_ != "DET" and start.nbor(-1).pos_ in ("DET", "CCONJ", "NUM"):
        raise Unsure  # More belongs to this noun than the parser saw.
    return new.adjective_has_ending(definite=definite)


def _agreeing_adjective(word: Token, ending: bool) -> Agreement:
    text = word.text if word.i else word.lower_
    if ending:
        return Agreement(inflect_adjective(text), ending)
    bare = bare_adjective(text.lower()) if "met-e" in word.tag_ and text.endswith("e") else text
    if not bare:
        raise Unsure
    return Agreement(bare, ending)


def _check_shares_nothing(noun: Token, modifiers: list[Token]) -> None:
    """In "de locatie en tijd" one article serves two nouns; in "de oude locatie en de nieuwe" one noun two articles."""
    doc = noun.doc
    for article, adjective in pairwise(doc):
        if article.tag_.startswith("LID") and article not in modifiers and _is_without_noun(adjective):
            raise Unsure
    if modifiers and noun.i + 2 < len(doc) and noun.nbor().lower_ in ("en", "of", "en/of", ","):
        other = noun.nbor(2)
        if other.pos_ in ("NOUN", "PROPN", "ADJ") or other in noun.conjuncts:
            raise Unsure
    if not modifiers and noun.i > 1 and noun.nbor(-1).lower_ in ("en", "of", "en/of", ","):
        other = noun.nbor(-2)
        if other.pos_ == "NOUN" and any(word.dep_ in ("det", "amod", "nmod:poss") for word in other.lefts):
            raise Unsure


def _is_without_noun(adjective: Token) -> bool:
    following = adjective.doc[adjective.i + 1 :][:1]
    describes = any(
        word.pos_ in ("NOUN", "PROPN", "ADJ") or word.text == "," or "prenom" in word.tag_ for word in following
    )
    return adjective.tag_.startswith(("ADJ", "TW|rang")) and adjective.text.endswith("e") and not describes


def _agree_pronouns(change: Change, match: WordMatch, old: NounClass, new: NounClass) -> None:
    """Repairs a pronoun that can only mean this noun, and gives up at one that might."""
    later = [word for word in match.words[-1].doc[match.words[-1].i + 1 :] if word.text != ","]
    for position, word in enumerate(later):
        if position == 0 and word.lower_ in (old.relative_pronoun, "welke", "wat"):
            is_relative = word.pos_ == "PRON" or _lacks_object(word.head)
            if word.lower_ != old.relative_pronoun or not is_relative or NounClass.PLURAL in (old, new):
                raise Unsure
            change.words[word.i] = new.relative_pronoun
        elif word.lower_ in (old.relative_pronoun, "welke") and _may_be_relative(word):
            nearest = later[position - 1]
            if nearest.pos_ != "NOUN" or _noun_class(nearest) != old or word.head.head != nearest:
                raise Unsure
        elif word.lower_ in _REFERRING[old] and _is_pronoun(word):
            earlier = (other for other in word.doc[: word.i] if other.pos_ == "NOUN" and other not in match.words)
            ambiguous = any(_noun_class(other) != NounClass.HET for other in earlier)
            if ambiguous or (old, new, word.lower_) != (NounClass.DE, NounClass.HET, "deze"):
                raise Unsure
            change.words[word.i] = "dit"


def _lacks_object(verb: Token) -> bool:
    """Then the dat of "het verzoek dat u stuurde" is that object, and no conjunction."""
    needs_object = verb.lower_ in clauses.forms_of("sturen", "krijgen", "ontvangen", "geven", "nemen", "doen")
    return needs_object and not any(
        child.dep_ in ("obj", "ccomp", "aux:pass", "compound:prt") for child in verb.children
    )


def _is_pronoun(word: Token) -> bool:
    """The tagger takes the het of "omdat het fout stond" for an article."""
    return word.pos_ == "PRON" or (word.pos_ == "DET" and word.head.pos_ not in ("NOUN", "PROPN"))


def _may_be_relative(word: Token) -> bool:
    """The tagger takes many a relative dat for the conjunction."""
    after_noun = word.nbor(-1).text == "," or word.nbor(-1).pos_ in ("NOUN", "PROPN", "NUM")
    return word.tag_.startswith("VNW|betr") or (after_noun and word.dep_ != "det")


def _noun_class(noun: Token) -> NounClass:
    return NounClass.of(neuter="onz" in noun.tag_, plural="|mv" in noun.tag_)


def _agree_verb(change: Change, noun: Token, *, plural: bool) -> None:
    head = noun.head
    if noun.conjuncts or any(child.dep_ in ("cop", "acl:relcl") for child in noun.children):
        raise Unsure
    if any(child.dep_ == "case" for child in noun.lefts):
        return
    doer = clauses.subject(head)
    if noun.dep_ == "obj" and (doer is None or doer.lower_ in ("u", "wij", "we", "ik", "je", "hij")):
        if doer is None and clauses.is_finite(head) and head.i:
            raise Unsure
        return
    verbs = [word for word in (head, *head.children) if clauses.is_finite(word) and clauses.predicate(word) == head]
    shared = any(clauses.subject(other) == noun and other.dep_ == "conj" for other in head.rights)
    if doer != noun or len(verbs) != 1 or shared or head.pos_ == "NOUN":
        raise Unsure
    wanted = (Form.THIRD, Form.PAST) if plural else (Form.INFINITIVE, Form.PAST_PLURAL)
    reading = next((reading for reading in analyse(verbs[0].text) if reading.form in wanted), None)
    if reading is None:
        raise Unsure
    change.agreed[verbs[0].i] = Agreement(conjugate(reading.infinitive, OTHER_NUMBER[reading.form]).joined, plural)
