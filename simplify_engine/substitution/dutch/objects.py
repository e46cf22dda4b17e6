"""What a new verb asks of its object: another preposition or none, and another place for the negation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simplify_engine.lexicon import clauses
from simplify_engine.lexicon.matches import VerbMatch
from simplify_engine.lexicon.prepositions import PRONOUNS, after_pronoun
from simplify_engine.lexicon.wordings import Verb
from simplify_engine.substitution.changes import Change, Unsure
from simplify_engine.substitution.dutch.word_order import (
    MAX_WORDS_BEFORE_PARTICLE,
    end_of_middle,
    is_plain_phrase,
)

if TYPE_CHECKING:
    from spacy.tokens import Token

_DEFINITE = ("de", "het", "deze", "dit", "die", "uw", "onze", "ons", "zijn", "haar", "hun", "je", "mijn")


def fit_object(change: Change, match: VerbMatch, hard: Verb, plain: Verb) -> None:
    if match.preposition and hard.preposition != plain.preposition:
        _replace_preposition(change, match, match.preposition, plain)
    elif plain.preposition and not hard.preposition:
        _add_preposition(change, match.verb, plain.preposition)
    if match.fixed and match.fixed[0].i and match.fixed[0].nbor(-1).lower_ == "geen":
        _keep_negation(change, match, plain, match.fixed[0].i - 1)


def _replace_preposition(change: Change, match: VerbMatch, preposition: Token, plain: Verb) -> None:
    pronoun = next((start for start in PRONOUNS if preposition.lower_.startswith(start)), "")
    if pronoun or preposition.tag_ == "VZ|fin":
        joining = after_pronoun(plain.preposition)
        announces_clause = pronoun == "er" and clauses.clause_around(match.verb).stop < len(match.verb.doc) - 1
        if not joining or announces_clause:
            raise Unsure
        change.words[preposition.i] = pronoun + joining
        return
    later = preposition.doc[preposition.i + 1 :]
    if any(word.lower_ == preposition.lower_ and word.nbor(-1).pos_ in ("CCONJ", "PUNCT") for word in later):
        raise Unsure  # The preposition is repeated: "over een pas of over een kaart".
    change.words[preposition.i] = plain.preposition
    if not plain.preposition:
        _make_object(change, match, preposition)


def _add_preposition(change: Change, verb: Token, preposition: str) -> None:
    """Turns "Het betreft een fout" into "Het gaat om een fout"."""
    objects = [child for child in verb.children if child.dep_ == "obj" and child.pos_ in ("NOUN", "PROPN")]
    doer = clauses.subject(verb)
    if len(objects) != 1 or not doer or doer.i > objects[0].left_edge.i or change.inserted:
        raise Unsure
    first = objects[0].left_edge
    opens_phrase = first.pos_ in ("DET", "PRON", "ADJ", "NOUN") and first.nbor(-1).pos_ not in ("DET", "ADP")
    if not opens_phrase or first.lower_ == "geen":
        raise Unsure
    change.inserted[first.i] = preposition


def _make_object(change: Change, match: VerbMatch, preposition: Token) -> None:
    """An object, unlike a phrase with a preposition, cannot follow the word niet or the verbs."""
    verb, first = match.verb, preposition.nbor()
    if first.pos_ == "PRON" and "prenom" not in first.tag_:
        raise Unsure
    for word in (verb.doc[i] for i in clauses.clause_around(verb) if verb.doc[i].lower_ == "niet"):
        between = [other for other in verb.doc[word.i + 1 : preposition.i] if other not in match.words]
        if word.i > preposition.i or first.lower_ != "een" or not all(map(clauses.is_verb, between)):
            raise Unsure
        change.words |= {word.i: "", first.i: "geen"}
    if preposition.i > verb.i and not (clauses.is_finite(verb) and clauses.is_fronted(verb)):
        _move_verbs_past_object(change, verb, preposition)
    elif change.inserted and min(change.inserted) <= preposition.i:
        raise Unsure


def _move_verbs_past_object(change: Change, verb: Token, preposition: Token) -> None:
    doc, cluster, end = verb.doc, clauses.verb_cluster(verb), clauses.clause_around(verb).stop
    phrase, rest = doc[preposition.i + 1 : end], doc[end : end + 2]
    closed = len(rest) < 2 or (rest[0].text == "," and clauses.is_finite(rest[1])) or rest[0].lower_ == "om"
    if cluster.stop != preposition.i or change.inserted or not closed or not is_plain_phrase(phrase):
        raise Unsure
    if len(phrase) > MAX_WORDS_BEFORE_PARTICLE:
        raise Unsure
    moved = [change.words.get(i, doc[i].text) for i in cluster]
    change.words |= dict.fromkeys(cluster, "")
    change.anchor = end
    change.inserted[end] = " ".join(filter(None, moved))


def _keep_negation(change: Change, match: VerbMatch, plain: Verb, position: int) -> None:
    """Turns "geen gebruik maken van de lift" into "de lift niet gebruiken"."""
    preposition, doc = match.preposition, match.verb.doc
    if plain.fixed:
        raise Unsure
    change.words[position] = "niet"
    if not preposition or plain.preposition:
        return
    if preposition.nbor().lower_ not in _DEFINITE or doc[position - 1].lower_ in ("nog", "helemaal", "ook"):
        raise Unsure
    if preposition.i > position:
        end = change.anchor if change.anchor in change.inserted else end_of_middle(match, plain)
        change.words[position] = ""
        change.inserted[end] = f"niet {change.inserted.get(end, '')}".strip()
