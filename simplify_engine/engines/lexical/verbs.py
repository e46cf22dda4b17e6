"""Putting in a verb: its form, and the places of its particle, fixed words, preposition and auxiliary."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from simplify_engine.engines.lexical.changes import Agreement, Change, Unsure
from simplify_engine.engines.lexical.nouns import OTHER_NUMBER
from simplify_engine.lexicon import clauses
from simplify_engine.lexicon.matches import VerbMatch
from simplify_engine.lexicon.prepositions import PRONOUNS, after_pronoun
from simplify_engine.lexicon.wordings import Verb
from simplify_engine.text.verbs import Form, conjugate

if TYPE_CHECKING:
    from spacy.tokens import Token

MAX_WORDS_BEFORE_PARTICLE = 10
"""A reader who must wait longer for the rest of a verb is not helped."""
_DEFINITE = ("de", "het", "deze", "dit", "die", "uw", "onze", "ons", "zijn", "haar", "hun", "je", "mijn")
_WITHOUT_PASSIVE = ("hebben", "krijgen", "zijn", "weten", "willen", "kunnen", "mogen", "moeten", "laten", "staan")


def put_verb(match: VerbMatch, hard: Verb, plain: Verb, agreed: Mapping[int, Agreement]) -> Change:
    verb, form = match.verb, match.form
    if form is None or (plain.reflexive and not hard.reflexive) or _describes_noun(verb):
        raise Unsure
    if verb.i in agreed:
        form = OTHER_NUMBER[form]
    if clauses.is_nominalised(verb) and not (hard.is_bare and plain.is_bare and plain.verb not in _WITHOUT_PASSIVE):
        raise Unsure
    _check_shares_nothing(match, hard, plain)
    change = Change(verb.i, {word.i: "" for word in (match.particle, *match.fixed) if word})
    if match.reflexive and not plain.reflexive:
        change.words[match.reflexive.i] = ""
    if form == Form.PARTICIPLE:
        _agree_auxiliary(change, verb, hard, plain)
    fronted = _is_fronted(match, hard)
    if fronted is None and (plain.particle or plain.fixed or hard.preposition != plain.preposition):
        raise Unsure
    if fronted:
        _put_in_front(change, match, plain, form)
    else:
        _put_at_end(change, match, plain, form)
    if match.preposition and hard.preposition != plain.preposition:
        _replace_preposition(change, match, match.preposition, plain)
    elif plain.preposition and not hard.preposition:
        _add_preposition(change, verb, plain.preposition)
    if match.fixed and match.fixed[0].i and match.fixed[0].nbor(-1).lower_ == "geen":
        _keep_negation(change, match, plain, match.fixed[0].i - 1)
    return change


def _keep_negation(change: Change, match: VerbMatch, plain: Verb, position: int) -> None:
    """ "Geen gebruik maken van de lift" becomes "de lift niet gebruiken"."""
    preposition, doc = match.preposition, match.verb.doc
    if plain.fixed:
        raise Unsure
    change.words[position] = "niet"
    if not preposition or plain.preposition:
        return
    if preposition.nbor().lower_ not in _DEFINITE or doc[position - 1].lower_ in ("nog", "helemaal", "ook"):
        raise Unsure
    if preposition.i > position:
        end = change.anchor if change.anchor in change.inserted else _end_of_middle(match, plain)
        change.words[position] = ""
        change.inserted[end] = f"niet {change.inserted.get(end, '')}".strip()


def _is_fronted(match: VerbMatch, hard: Verb) -> bool | None:
    """None if the parse and the words disagree, which only matters to a substitute of several words."""
    verb = match.verb
    if match.form in (None, Form.PARTICIPLE) or clauses.is_nominalised(verb):
        return False
    if not clauses.is_finite(verb):
        governed = clauses.auxiliaries(verb) or verb.dep_ == "xcomp" or (verb.i and verb.nbor(-1).lower_ == "te")
        closes = verb.i + 1 == clauses.clause_around(verb).stop and not clauses.subject(verb)
        return False if match.form == Form.INFINITIVE and (governed or closes) else None
    rest = match.fixed[0] if match.fixed else match.particle
    if fronted := clauses.is_fronted(verb):
        return None if (hard.particle and not match.particle) or (rest and rest.i < verb.i) else True
    return None if rest and rest.i > verb.i + 1 else fronted


def _describes_noun(verb: Token) -> bool:
    """As in "het te ontvangen bedrag"."""
    between = 0 < verb.i < len(verb.doc) - 1
    return between and verb.nbor(-1).lower_ == "te" and verb.nbor().pos_ in ("NOUN", "ADJ")


def _check_shares_nothing(match: VerbMatch, hard: Verb, plain: Verb) -> None:
    """In "zich melden of wenden tot" the words around one verb serve another too."""
    if hard.is_bare and plain.is_bare:
        return
    doc, clause = match.verb.doc, clauses.clause_around(match.verb)
    joined_before = clause.start > 0 and doc[clause.start - 1].pos_ == "CCONJ" and match.words[0].i == clause.start
    bare_next = clause.stop + 1 < len(doc) and doc[clause.stop].pos_ == "CCONJ" and doc[clause.stop + 1].pos_ == "VERB"
    if (joined_before and not clauses.is_finite(match.verb)) or (
        bare_next and not clauses.is_finite(doc[clause.stop + 1])
    ):
        raise Unsure


def _agree_auxiliary(change: Change, verb: Token, hard: Verb, plain: Verb) -> None:
    auxiliaries = [word for word in clauses.auxiliaries(clauses.predicate(verb)) if word != verb]
    old, new = ("zijn" if each.perfect_with_zijn else "hebben" for each in (hard, plain))
    perfect = [word for word in auxiliaries if word.lower_ in clauses.forms_of(old)]
    if not perfect or any(word.lower_ in clauses.forms_of("worden") for word in auxiliaries):
        becomes_active = plain.perfect_with_zijn and plain.verb not in ("beginnen", "starten", "stoppen")
        if plain.verb in _WITHOUT_PASSIVE or becomes_active or hard.reflexive or hard.verb in _WITHOUT_PASSIVE:
            raise Unsure
        if hard.preposition and not plain.preposition:
            raise Unsure  # What followed the preposition would have to become the subject.
        return
    if plain.governs and perfect[0].i > verb.i:
        raise Unsure
    if old == new:
        return
    auxiliary = perfect[0]
    readings = {form for form in Form if conjugate(old, form).verb == auxiliary.lower_}
    form = clauses.finite_form(auxiliary, readings) if clauses.is_finite(auxiliary) else Form.INFINITIVE
    doer = clauses.subject(auxiliary)
    if form == Form.THIRD and doer and doer.lower_ == "u":
        form = Form.SECOND
    if form is None or auxiliary.head != clauses.predicate(verb) or auxiliary.head.conjuncts:
        raise Unsure
    change.words[auxiliary.i] = conjugate(new, form).verb


def _put_in_front(change: Change, match: VerbMatch, plain: Verb, form: Form) -> None:
    """In a main clause the verb stays second, and the rest of it closes the clause."""
    change.words[match.verb.i] = plain.form(form)
    rest = f"{plain.fixed} {plain.particle}".strip()
    if not rest:
        return
    old = match.fixed[0] if match.fixed else match.particle
    becomes_object = match.preposition is not None and not plain.preposition
    if old and old.i > match.verb.i and not becomes_object:
        change.words[old.i] = rest
    else:
        change.inserted[_end_of_middle(match, plain)] = rest


def _end_of_middle(match: VerbMatch, plain: Verb) -> int:
    verb, doc = match.verb, match.verb.doc
    end = clauses.clause_around(verb).stop
    between = doc[verb.i + 1 : end]
    if not _is_plain_phrase(between):
        raise Unsure
    if end < len(doc) - 1:
        following = doc[end + 1] if doc[end].text == "," else doc[end]
        relative = following.tag_.startswith(("VNW|betr", "VNW|vb")) and following.head.dep_ != "ccomp"
        if relative or (doc[end].text == "," and not clauses.is_boundary(following)):
            raise Unsure
        if following.pos_ == "CCONJ" and following.head.head != verb:
            raise Unsure
    preposition = match.preposition
    follows = preposition and plain.preposition and preposition.i > verb.i and preposition.tag_ == "VZ|init"
    if preposition and follows and preposition.head.right_edge.i >= end - 1:
        end = preposition.i
    if end - verb.i > MAX_WORDS_BEFORE_PARTICLE:
        raise Unsure
    return end


def _is_plain_phrase(words: Iterable[Token]) -> bool:
    """Whether words can be moved past it. The parser takes "pas." for an abbreviation, full stop and all."""
    return not any(clauses.is_verb(word) or word.text in "()–-" or word.text.endswith(".") for word in words)


def _put_at_end(change: Change, match: VerbMatch, plain: Verb, form: Form) -> None:
    """Among the verbs that close a clause: "terug te sturen", "op de hoogte heeft gebracht"."""
    verb = match.verb
    has_te = verb.i > 0 and verb.nbor(-1).lower_ == "te"
    text = plain.form(Form.INFINITIVE if plain.governs and form == Form.PARTICIPLE else form)
    if has_te and plain.particle:
        change.words[verb.i - 1] = f"{plain.particle} te"
    else:
        text = plain.particle + text
    change.words[verb.i] = f"{text} {plain.fixed}" if plain.governs else text
    if plain.fixed and not plain.governs:
        start = clauses.verb_cluster(verb).start
        if match.fixed and match.fixed[0].i < verb.i:
            change.words[match.fixed[0].i] = plain.fixed
        elif start and verb.doc[start - 1].tag_ == "VZ|fin" and verb.doc[start - 1] != match.particle:
            raise Unsure
        else:
            change.inserted[start] = plain.fixed


def _replace_preposition(change: Change, match: VerbMatch, preposition: Token, plain: Verb) -> None:
    pronoun = next((start for start in PRONOUNS if preposition.lower_.startswith(start)), "")
    if pronoun or preposition.tag_ == "VZ|fin":
        joining = after_pronoun(plain.preposition)
        announces_clause = pronoun == "er" and clauses.clause_around(match.verb).stop < len(match.verb.doc) - 1
        if not joining or announces_clause:
            raise Unsure
        change.words[preposition.i] = pronoun + joining
        return
    doc = preposition.doc
    if any(
        word.lower_ == preposition.lower_ and word.nbor(-1).pos_ in ("CCONJ", "PUNCT")
        for word in doc[preposition.i + 1 :]
    ):
        raise Unsure  # The preposition is repeated: "over een pas of over een kaart".
    change.words[preposition.i] = plain.preposition
    if not plain.preposition:
        _make_object(change, match, preposition)


def _add_preposition(change: Change, verb: Token, preposition: str) -> None:
    """ "Het betreft een fout" becomes "Het gaat om een fout"."""
    objects = [child for child in verb.children if child.dep_ == "obj" and child.pos_ in ("NOUN", "PROPN")]
    doer = clauses.subject(verb)
    if len(objects) != 1 or not doer or doer.i > objects[0].i or change.inserted:
        raise Unsure
    first = objects[0].left_edge
    if (
        first.pos_ not in ("DET", "PRON", "ADJ", "NOUN")
        or first.lower_ == "geen"
        or first.nbor(-1).pos_ in ("DET", "ADP")
    ):
        raise Unsure
    change.inserted[first.i] = preposition


def _make_object(change: Change, match: VerbMatch, preposition: Token) -> None:
    """An object, unlike a phrase with a preposition, cannot follow the verbs or the word niet."""
    doc, verb = preposition.doc, match.verb
    clause, first = clauses.clause_around(verb), preposition.nbor()
    if first.pos_ == "PRON" and "prenom" not in first.tag_:
        raise Unsure
    for word in doc[clause.start : clause.stop]:
        if word.lower_ == "niet":
            between = [other for other in doc[word.i + 1 : preposition.i] if other not in match.words]
            if word.i > preposition.i or first.lower_ != "een" or not all(map(clauses.is_verb, between)):
                raise Unsure
            change.words |= {word.i: "", first.i: "geen"}
    cluster = clauses.verb_cluster(verb)
    if preposition.i < verb.i or (clauses.is_finite(verb) and clauses.is_fronted(verb)):
        if change.inserted and min(change.inserted) <= preposition.i:
            raise Unsure
        return
    end = max(cluster.stop, match.words[-1].i if match.words[-1] != preposition else 0)
    phrase = doc[preposition.i + 1 : clause.stop]
    rest = doc[clause.stop : clause.stop + 2]
    closed = len(rest) < 2 or (rest[0].text == "," and clauses.is_finite(rest[1])) or rest[0].lower_ == "om"
    simple = _is_plain_phrase(phrase)
    if end != preposition.i or not closed or not simple or len(phrase) > MAX_WORDS_BEFORE_PARTICLE or change.inserted:
        raise Unsure
    moved = [change.words.get(i, doc[i].text) for i in cluster]
    change.words |= dict.fromkeys(cluster, "")
    change.anchor = clause.stop
    change.inserted[clause.stop] = " ".join(filter(None, moved))
