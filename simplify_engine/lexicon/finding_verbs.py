"""Finding the verbs of the lexicon, whose words may be spread over a clause."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from simplify_engine.lexicon import clauses
from simplify_engine.lexicon.entries import Entry, entries
from simplify_engine.lexicon.matches import VerbMatch
from simplify_engine.lexicon.prepositions import PRONOUNS, after_pronoun
from simplify_engine.lexicon.wordings import Verb
from simplify_engine.text.verbs import PARTICLES, Form

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_REFLEXIVES = {"ik": ("me", "mij"), "wij": ("ons",), "we": ("ons",), "je": ("je",), "jij": ("je",), "jullie": ("je",)}


@cache
def _index() -> dict[str, list[tuple[Entry, Verb]]]:
    index = defaultdict(list)
    for entry in entries():
        if isinstance(verb := entry.hard, Verb):
            for spelling in {particle + verb.form(form) for form in Form for particle in ("", verb.particle)}:
                index[spelling].append((entry, verb))
    return dict(index)


def find_verbs(doc: Doc) -> Iterator[VerbMatch]:
    """Whatever their conditions, and with overlaps."""
    present = {token.lower_ for token in doc}
    for token in doc:
        if clauses.is_verb(token) or clauses.is_nominalised(token):
            for entry, verb in _index().get(token.lower_, ()):
                if present.issuperset(verb.fixed.split()) and (match := gather(entry, verb, token)):
                    yield match


def gather(entry: Entry, verb: Verb, token: Token) -> VerbMatch | None:
    readings = {form for form in Form if verb.particle + verb.form(form) == token.lower_}
    particle = _loose_particle(token, verb)
    if (particle.lower_ if particle else "") != ("" if readings else verb.particle):
        return None
    readings = readings or {form for form in Form if verb.form(form) == token.lower_}
    fixed = _fixed_words(token, verb, particle) if verb.fixed else ()
    reflexive = _reflexive(token) if verb.reflexive else None
    own = [word for word in (token, particle, *fixed, reflexive) if word]
    preposition = _preposition(token, verb.preposition, own) if verb.preposition else None
    if (verb.fixed and not fixed) or (verb.reflexive and not reflexive) or (verb.preposition and not preposition):
        return None
    words = sorted([*own, preposition] if preposition else own, key=lambda word: word.i)
    form = _form(token, verb, readings)
    return VerbMatch(entry, tuple(words), token, form, particle, fixed, reflexive, preposition)


def _loose_particle(token: Token, verb: Verb) -> Token | None:
    """Any particle that stands apart from this verb, since "wijst ... af" is not a form of wijzen."""
    doc, clause = token.doc, clauses.clause_around(token)
    for child in token.children:
        if child.dep_ == "compound:prt" and child.lower_ in PARTICLES - {*verb.fixed.split(), verb.preposition}:
            return child if _is_within_reach(token, child) else None
    before = clauses.verb_cluster(token).start - 1
    if before >= 0 and doc[before].lower_ == verb.particle and not clauses.is_finite(token):
        return doc[before]
    for word in doc[token.i + 1 : clause.stop - 1]:
        if clauses.is_finite(token) and (word.lower_, word.nbor().lower_) == (verb.particle, verb.preposition):
            return word
    last = doc[clause.stop - 1]
    stranded = last.tag_ == "VZ|fin" and not any(doc[i].lower_ in PRONOUNS for i in clause)
    if last.lower_ == verb.particle or stranded:
        alone = not any(clauses.is_verb(doc[i]) for i in range(token.i + 1, last.i))
        return last if alone and clauses.is_finite(token) else None
    return None


def _is_within_reach(verb: Token, particle: Token) -> bool:
    """The parser may give "dient ... in te leveren" to the wrong verb."""
    doc = verb.doc
    before_infinitive = doc[particle.i + 1 :][:1].text == "te"
    return particle.i < verb.i or not (before_infinitive or any(map(clauses.is_verb, doc[verb.i + 1 : particle.i])))


def _fixed_words(token: Token, verb: Verb, particle: Token | None) -> tuple[Token, ...]:
    doc, wanted, clause = token.doc, verb.fixed.split(), clauses.clause_around(token)
    for start in clause:
        words = tuple(doc[start : start + len(wanted)])
        if [word.lower_ for word in words] == wanted and _is_idiom(words) and _go_together(token, words, verb):
            return words if particle not in words else ()
    return ()


def _is_idiom(words: tuple[Token, ...]) -> bool:
    """Not so in "het gebruik" or "van belang zijnde"."""
    first, last = words[0], words[-1]
    if "prenom" in last.tag_:
        return False
    if first.pos_ != "NOUN" or not first.i or first.nbor(-1).lower_ == "geen":
        return True
    before = first.nbor(-1)
    return before.pos_ not in ("DET", "ADJ", "ADP", "CCONJ", "NUM") and "prenom" not in before.tag_


def _go_together(token: Token, words: tuple[Token, ...], verb: Verb) -> bool:
    doc, cluster = token.doc, clauses.verb_cluster(token)
    others = [doc[i] for i in clauses.clause_around(token) if doc[i] != token and doc[i] not in words]
    if words[0].i > token.i:
        # "Is van toepassing verklaard" is about verklaren.
        follows = any(clauses.is_verb(word) and word.i > token.i and word.nbor(-1).lower_ != "te" for word in others)
        return not follows and (clauses.is_finite(token) or (verb.governs and words[0].i == token.i + 1))
    if verb.governs or clauses.predicate(token) not in (token, *words) or words[0].i == 0:
        return False
    if verb.verb in ("zijn", "hebben", "worden") and any(
        doc[i].tag_.startswith("WW|vd") for i in cluster if doc[i] not in (token, *words)
    ):
        return False
    between = doc[words[-1].i + 1 : cluster.start]
    return not between or between[0].lower_ in (verb.particle, verb.preposition, after_pronoun(verb.preposition))


def _reflexive(token: Token) -> Token | None:
    doer = clauses.subject(token)
    wanted = _REFLEXIVES.get(doer.lower_ if doer else "", ("zich",))
    words = (token.doc[i] for i in clauses.clause_around(token))
    return next((word for word in words if word.lower_ in wanted and word != doer and word.dep_ != "nmod:poss"), None)


def _preposition(token: Token, preposition: str, own: list[Token]) -> Token | None:
    doc, joining = token.doc, after_pronoun(preposition)
    heads = {*own, clauses.predicate(token)}
    words = [doc[i] for i in clauses.clause_around(token) if doc[i] not in own]
    if words and words[0].i and doc[words[0].i - 1].lower_ == f"waar{joining}":
        relative = doc[words[0].i - 1]
        return None if relative.i and relative.nbor(-1).lower_ in ("wijze", "manier", "moment", "dag") else relative
    joined = {f"{pronoun}{joining}" for pronoun in PRONOUNS}
    found = [word for word in words if word.lower_ in joined or (word.lower_ == joining and word.tag_ == "VZ|fin")]
    plain = [word for word in words if word.lower_ == preposition and word.tag_ != "VZ|fin"]
    edges = (max(word.i for word in own) + 1, clauses.verb_cluster(token).stop)
    found += [word for word in plain if word.i in edges]
    found = found or [word for word in plain if word.head.head in heads]
    return found[0] if len(found) == 1 else None


def _form(token: Token, verb: Verb, readings: set[Form]) -> Form | None:
    """Ontvangen is three forms at once, and a wrong guess would break the sentence."""
    doc, clause = token.doc, clauses.clause_around(token)
    if readings == {Form.PARTICIPLE}:
        return Form.PARTICIPLE
    if clauses.is_nominalised(token) or (token.i and token.nbor(-1).lower_ == "te"):
        return Form.INFINITIVE if Form.INFINITIVE in readings else None
    perfect = clauses.forms_of("hebben", "zijn", "worden")
    helped = any(auxiliary.lower_ in perfect for auxiliary in clauses.auxiliaries(token))
    if verb.governs and helped and not clauses.is_finite(token):
        return Form.PARTICIPLE
    if token.tag_.startswith("WW|vd") and (helped or Form.PARTICIPLE in readings):
        return Form.PARTICIPLE if Form.PARTICIPLE in readings and helped else None
    nearby = [doc[i] for i in clause if i != token.i and i <= token.i + 2]
    if Form.PARTICIPLE in readings and any(word.lower_ in perfect and clauses.is_verb(word) for word in nearby):
        return None
    if clauses.is_finite(token) or readings <= {Form.SECOND, Form.THIRD}:
        return clauses.finite_form(token, readings)
    return Form.INFINITIVE if Form.INFINITIVE in readings and not helped else None
