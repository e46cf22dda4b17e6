"""The inflect stage: a substitute in the form that the sentence asks for."""

from __future__ import annotations

from collections.abc import Mapping

from simplify_engine.lexicon import clauses
from simplify_engine.lexicon.conditions import is_attributive
from simplify_engine.lexicon.matches import Match, VerbMatch, WordMatch
from simplify_engine.lexicon.prepositions import after_pronoun
from simplify_engine.lexicon.wordings import Adjective, Noun, Phrase, Verb, Wording
from simplify_engine.substitution.changes import Agreement, Change, Unsure
from simplify_engine.substitution.dutch.nouns import put_noun
from simplify_engine.substitution.dutch.verbs import put_verb


def inflect(match: Match, substitute: Wording, agreed: Mapping[int, Agreement]) -> Change:
    """`agreed` holds what new nouns in the same sentence ask of other words. Raises Unsure."""
    match match, match.entry.hard, substitute:
        case VerbMatch() as found, Verb() as hard, Verb() as plain:
            return put_verb(found, hard, plain, agreed)
        case WordMatch() as found, Noun() as hard, Noun() as plain:
            return put_noun(found, hard, plain)
        case WordMatch() as found, Adjective() as hard, Adjective() as plain:
            return _put_adjective(found, hard, plain, agreed)
        case WordMatch() as found, _, Phrase() as plain:
            return _put_phrase(found, plain)
    raise Unsure


def _put_adjective(match: WordMatch, hard: Adjective, plain: Adjective, agreed: Mapping[int, Agreement]) -> Change:
    word, inflected = match.words[-1], match.marked
    if word.i in agreed:
        inflected = agreed[word.i].marked
    elif hard.label == hard.inflected and is_attributive(word):
        raise Unsure  # It does not show whether this noun asks for an ending.
    elif inflected and word.dep_ == "advmod" and plain.label != plain.inflected:
        raise Unsure
    change = Change.replacing(match.words, plain.inflected if inflected else plain.label)
    if change.anchor != word.i and word.i in agreed:
        raise Unsure
    return change


def _put_phrase(match: WordMatch, plain: Phrase) -> Change:
    if plain.fronted:
        return _put_in_front(match, plain)
    if not match.pronoun:
        following = match.words[-1].doc[match.words[-1].i + 1 :][:1]
        meets_verb = plain.label.startswith(("als dat ", "als u ")) and any(map(clauses.is_finite, following))
        return Change.replacing(match.words, plain.label + "," * meets_verb)
    if not (joining := after_pronoun(plain.label)):
        raise Unsure
    return Change.replacing(match.words, match.pronoun + joining)


def _put_in_front(match: WordMatch, plain: Phrase) -> Change:
    """Turns "Wij kunnen dat echter niet" into "Maar wij kunnen dat niet"."""
    word = match.words[0]
    doc, first, clause = word.doc, word.doc[0], clauses.clause_around(word)
    if word.i == 0 and len(doc) > 2 and doc[1].text == ",":
        return Change.replacing([word, doc[1]], plain.label)
    if word.i == 0 and len(doc) > 3 and clauses.is_finite(doc[1]) and doc[2].lower_ in ("ik", "wij", "we", "u"):
        return Change(0, {0: plain.label, 1: doc[2].text, 2: doc[1].text})
    verb = next((doc[i] for i in clause if clauses.is_finite(doc[i]) and i < word.i), None)
    in_main_clause = verb is not None and clauses.predicate(verb).dep_ == "ROOT" and clauses.is_fronted(verb)
    before_comma = word.i + 1 < len(doc) and word.nbor().text == ","
    linked = first.pos_ == "CCONJ" or any(
        token.lower_ == plain.label or token.text[-1] in ":;.?!" for token in doc[: word.i]
    )
    if not in_main_clause or before_comma or linked or not first.text[0].isupper():
        raise Unsure
    # Nouns and adjectives may be names: "Nederlandse".
    common = first.pos_ in ("DET", "PRON", "ADP", "ADV", "SCONJ", "AUX", "VERB", "NOUN") and not first.ent_type_
    name = first.pos_ == "PROPN" and first.ent_type_ in ("GPE", "ORG")
    if not name and not (common and first.text[1:] == first.lower_[1:]):
        raise Unsure
    opening = first.text if name else first.lower_
    return Change(0, {0: f"{plain.label} {opening}"} | {token.i: "" for token in match.words})
