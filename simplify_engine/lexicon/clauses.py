"""Where a verb stands in its clause. The parser is often wrong, so the order of the words must bear it out."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from simplify_engine.text.verbs import Form, analyse, conjugate

if TYPE_CHECKING:
    from spacy.tokens import Token

_AFTER_COMMAND = ("de", "het", "een", "uw", "je", "dit", "deze", "alle", "u", "ons", "dan", "nooit", "altijd", "eerst")
_OPENERS = frozenset(["waar", "wanneer", "hoe", "wat", "wie", "waarom", "hetgeen", "zoals", "indien", "mits"])


@cache
def forms_of(*infinitives: str) -> frozenset[str]:
    return frozenset(conjugate(infinitive, form).verb for infinitive in infinitives for form in Form)


def is_verb(token: Token) -> bool:
    """A participle before a noun, or an infinitive used as a noun, does not count."""
    if token.tag_.startswith("WW"):
        return not is_nominalised(token) if token.tag_.startswith("WW|inf|nom") else "nom" not in token.tag_
    if token.dep_ != "ROOT" or token.pos_ == "ADJ":
        return _is_command(token)
    # A rare verb may be tagged as a noun, but no noun has an auxiliary.
    relations = {child.dep_ for child in token.children}
    return ("aux" in relations and relations.isdisjoint(("cop", "det", "case", "amod"))) or _is_command(token)


def is_finite(token: Token) -> bool:
    return token.tag_.startswith("WW|pv") or _is_command(token)


def _is_command(token: Token) -> bool:
    """The tagger learnt from newspapers, and takes the verb in "Retourneer het formulier" for a name."""
    if token.i or len(token.doc) < 3 or token.pos_ not in ("NOUN", "PROPN", "ADJ", "VERB"):
        return False
    readings = {reading.form for reading in analyse(token.text)}
    return token.nbor().lower_ in _AFTER_COMMAND and not readings.isdisjoint((Form.FIRST, Form.SECOND))


def is_nominalised(token: Token) -> bool:
    """As in "het bouwen van"."""
    return token.tag_.startswith("WW|inf|nom") and not any(child.dep_ == "aux" for child in token.children)


def opens_subclause(token: Token) -> bool:
    if token.tag_.startswith("VG|onder"):
        return token.lower_ not in ("als", "dan") or (token.dep_ == "mark" and is_verb(token.head))
    if token.lower_ == "om":
        return token.dep_ == "mark"
    relative = token.tag_.startswith(("VNW|betr", "VNW|vb"))
    return relative or token.lower_ in _OPENERS or (token.lower_.startswith("waar") and token.tag_ == "BW")


def is_boundary(token: Token) -> bool:
    """Whether a clause surely ends before it."""
    joins_clauses = token.tag_ == "VG|neven" and (token.lower_ in ("maar", "want") or _has_verb(token.head))
    return token.text in ",;:.?!" or joins_clauses or opens_subclause(token)


def _has_verb(token: Token) -> bool:
    return is_verb(token) or any(child.dep_ == "cop" for child in token.children)


def clause_around(token: Token) -> range:
    """The positions between the boundaries on either side."""
    doc = token.doc
    start = next((i + 1 for i in range(token.i - 1, -1, -1) if is_boundary(doc[i])), 0)
    return range(start, next((i for i in range(token.i + 1, len(doc)) if is_boundary(doc[i])), len(doc)))


def verb_cluster(verb: Token) -> range:
    """The unbroken run of verbs, with their "te", in which it stands."""

    def belongs(index: int) -> bool:
        inside = 0 <= index < len(verb.doc)
        if not inside or (is_finite(verb.doc[index]) and index != verb.i and _is_second(verb.doc[index])):
            return False
        return is_verb(verb.doc[index]) or (verb.doc[index].lower_ == "te" and belongs(index + 1))

    start, end = verb.i, verb.i + 1
    while belongs(start - 1) or (start == verb.i > 0 and verb.doc[start - 1].lower_ == "te"):
        start -= 1
    while belongs(end):
        end += 1
    return range(start, end)


def predicate(verb: Token) -> Token:
    """The word on which the parser hangs the rest of the clause."""
    return verb.head if verb.dep_ in ("aux", "aux:pass", "cop") else verb


def subject(verb: Token) -> Token | None:
    """Also one that it shares with a verb before it."""
    head = predicate(verb)
    found = next((child for child in head.children if child.dep_ in ("nsubj", "nsubj:pass")), None)
    return subject(head.head) if found is None and head.dep_ == "conj" else found


def auxiliaries(verb: Token) -> list[Token]:
    """Also those that it shares with a verb before it."""
    found = [child for child in verb.children if child.dep_ in ("aux", "aux:pass", "cop")]
    shares = not found and verb.dep_ == "conj" and not is_finite(verb)
    return auxiliaries(verb.head) if shares else found


def is_passive(verb: Token) -> bool:
    """A participle without hebben. The perfect of a verb that takes zijn looks the same."""
    if not verb.tag_.startswith("WW|vd") and not any(child.dep_ == "aux:pass" for child in verb.children):
        return False
    return not any(auxiliary.lower_ in forms_of("hebben") for auxiliary in auxiliaries(verb))


def _is_second(verb: Token) -> bool:
    head = predicate(verb)
    if any(child.dep_ == "mark" and child.i < verb.i for child in head.children):
        return False
    if head.dep_ == "conj":
        earlier = next((token for token in (head.head, *head.head.children) if is_finite(token)), None)
        return earlier is not None and earlier.i < verb.i and _is_second(earlier)
    return head.dep_ in ("ROOT", "parataxis") or verb.i == 0


def is_fronted(verb: Token) -> bool | None:
    """Whether a finite verb leads a main clause (True) or closes a subordinate one (False). None if that is unsure."""
    doc, clause = verb.doc, clause_around(verb)
    opened = clause.start > 0 and opens_subclause(doc[clause.start - 1])
    first = not any(is_finite(doc[i]) for i in range(clause.start, verb.i))
    if verb.i == 0:
        return True
    doer = subject(verb)
    if _is_second(verb):
        if doer is not None and clause.start <= doer.i < verb.i and doer.pos_ == "PRON" and doer.i + 1 != verb.i:
            return None
        asks = clause.start == 1 and doc[-1].text == "?"
        return True if first and (asks or not opened) else None
    return False if opened and first and (doer is None or doer.i < verb.i) else None


def finite_form(verb: Token, readings: set[Form]) -> Form | None:
    """Which of the forms that a finite verb's spelling allows agrees with its subject."""
    if verb.i == 0 and {Form.FIRST, Form.THIRD} <= readings and verb.doc[1:2].text != "u":
        # "Licht uw antwoord toe" is a command, but "Licht uw arts dit toe?" is not.
        return None if any(token.text in ",?" for token in verb.doc) else Form.FIRST
    doer = subject(verb)
    word = doer.lower_ if doer is not None else ""
    order = [Form.THIRD, Form.INFINITIVE, Form.PAST, Form.PAST_PLURAL, Form.FIRST]
    if word in ("ik", "") or (word in ("je", "jij") and doer is not None and doer.i == verb.i + 1):
        order.insert(0, Form.FIRST)
    elif word in ("u", "u.", "je", "jij"):
        order.insert(0, Form.SECOND)
    return next((form for form in order if form in readings), None)
