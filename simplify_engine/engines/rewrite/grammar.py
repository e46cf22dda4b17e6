"""Verb forms, agreement and the bounds of a phrase, as far as several rules need them."""

from collections.abc import Collection

from simplify_engine.engines.rewrite.informal import je_is_subject
from simplify_engine.engines.rewrite.passage import Passage, finite_of, listed, require
from simplify_engine.text import verbs
from simplify_engine.text.clauses import COORDINATORS, Clause, Type, auxiliary
from simplify_engine.text.tagged import Verb, Word
from simplify_engine.text.verbs import Form, Reading

PAST = (Form.PAST, Form.PAST_PLURAL)
NAME = ("N|eigen", "SPEC|deeleigen")
NOUN = ("N|", "SPEC|deeleigen", "WW|inf|nom", "WW|od|nom", "WW|vd|nom")
_DETERMINER = ("LID", "VNW|bez", "VNW|aanw|det", "VNW|onbep|det", "VNW|onbep|grad", "TW")
_MODIFIER = (*_DETERMINER, "ADJ|prenom", "WW|vd|prenom", "WW|od|prenom")


def infinitive(word: Word, form: Form) -> str:
    """The verb that a word is this form of."""
    verb = verbs.infinitive_of(word.text, form)
    require(verb)
    return verb or ""


def finite_reading(word: Word) -> Reading:
    readings = [reading for reading in verbs.analyse(word.text) if reading.form is not Form.PARTICIPLE]
    require(readings)
    return readings[0]


def conjugated(word: Word, verb: str, form: Form, following: Word | None = None) -> tuple[Word, list[Word]]:
    """The word as a finite form of `verb` for the front of a clause, and the particle that it leaves behind."""
    require(verb not in listed("two verbs") or word.verb is Verb.PARTICIPLE)
    text, particle = verbs.conjugate(verb, form)
    if form is Form.FIRST and following and following.lower in ("je", "jij"):
        text = verbs.before_je(text)
    return word.becomes(text, Verb.FINITE), [Word(particle, "VZ|fin", role="compound:prt")] if particle else []


def present_form(passage: Passage, clause: Clause, plural: bool) -> Form:
    """The form that the clause's subject asks of a verb in the present tense."""
    if plural:
        return Form.INFINITIVE
    if "ik" in passage.says(clause.own):
        return Form.FIRST
    position, subjects = finite_of(clause), passage.subjects(clause)
    if clause.type is not Type.MAIN:
        place = clause.start + (not clause.follows)
    else:
        place = clause.start if subjects and subjects[0] < position else position + 1
    if je_is_subject(passage, clause, place):
        return Form.FIRST if place > position else Form.SECOND
    require(subjects or clause.type is Type.RELATIVE or passage.says(clause.own) & {"er", "blijken"})
    require(not passage.says(subjects) & {"je", "jij"})
    return Form.SECOND if passage.says(subjects) == {"u"} else Form.THIRD


def noun_phrase(passage: Passage, start: int, links: Collection[str] = ("van",)) -> range:
    """A plain noun phrase with any phrases that start with one of `links`. Unsure if more may belong to it."""
    first = passage.at(start)
    if first.tagged("VNW") and not first.tagged(*_MODIFIER):
        require(passage.at(start + 1).lower not in ("en", "of", "die", "zelf", "allen", "beiden", "als"))
        return range(start, start + 1)
    head = start
    while passage.at(head).tagged(*_MODIFIER):
        head += 1
    require(passage.at(head).tagged(*NOUN) and passage.at(head).lower not in ("aantal", "soort", "paar"))
    stop = head + 1
    while passage.at(stop).text[:1].isupper() or passage.at(stop).text.strip("()").isupper():
        stop += 1
    later = [word for word in passage.words[stop:] if not word.is_mark]
    goes_on = any(word.depends_on(noun) for word in later for noun in passage.words[head:stop])
    if passage.at(stop).lower in ("voor", "over", "tegen") and not passage.at(stop + 1).tagged("TW"):
        goes_on |= passage.words[stop - 1].lower.endswith(tuple(listed("about something")))
    if goes_on and passage.at(stop).lower in links:
        return range(start, noun_phrase(passage, stop + 1, links).stop)
    require(not goes_on and passage.at(stop).lower not in ("en", "of", "die", "dat", "van"))
    require(not passage.at(stop).tagged("SPEC|aside"))
    return range(start, stop)


def names_one_thing(passage: Passage, noun: int) -> bool:
    """A name, or a singular after "een" or "uw", that is not the tail of a larger phrase."""
    start = noun
    while passage.at(start - 1).tagged("ADJ|prenom", "WW|vd|prenom"):
        start -= 1
    while passage.at(noun).tagged(*NAME) and passage.at(start - 1).tagged(*NOUN):
        start -= 1
    has_determiner = passage.at(start - 1).tagged("LID", "VNW")
    outside = start - 1 - has_determiner
    if passage.at(outside).tagged("VZ") and passage.at(outside - 1).tagged(*NOUN):
        return False
    if passage.at(noun).tagged(*NAME):
        return True
    return passage.at(noun).tagged("N|soort|ev") and passage.at(start - 1).lower in ("een", "uw", "deze", "dit")


def stands_alone(passage: Passage, clause: Clause) -> bool:
    """Whether the clause shares no subject or auxiliary with another, so that its verbs can change by themselves."""
    partners = [member for member in (clause, passage.next_to(clause)) if member and member.follows]
    if not all(has_own_subject(passage, member) for member in partners):
        return False
    # In "dit zijn de eisen waar we hebben rekening mee gehouden" the last verb is the inner clause's.
    for inner in passage.inside(clause):
        is_lone_auxiliary = len(inner.cluster) == 1 and auxiliary(passage.words[inner.cluster.start]) == "hebben"
        if is_lone_auxiliary and (clause.finite or 0) < inner.start < clause.cluster.start:
            return False
    # Before a main verb it serves as a noun: "Bij het niet nakomen van".
    loose = [index for index in clause.more_verbs if clause.type is not Type.MAIN or index > (clause.finite or 0)]
    if any(passage.at(index - 1).lower != "te" for index in loose):
        return False
    if any(passage.at(index - 1).lower != "te" for inner in passage.inside(clause) for index in inner.more_verbs):
        return False
    if not clause.cluster:
        return True
    after = clause.cluster.stop + (passage.at(clause.cluster.stop).text == ",")
    if joins(passage, after) and all(other.start != after + 1 for other in passage.clauses):
        return False
    return passage.at(clause.cluster.start - 1).lower not in COORDINATORS


def joins(passage: Passage, index: int) -> bool:
    """Whether a word is a coordinator, which the "of" of "wij kijken of het kan" is not."""
    word = passage.at(index)
    asks = any(reading.infinitive in listed("whether") for reading in verbs.analyse(passage.at(index - 1).text))
    return word.lower in COORDINATORS and not (asks and word.tagged("VG|onder"))


def has_own_subject(passage: Passage, clause: Clause) -> bool:
    if clause.type is not Type.MAIN or clause.finite is None:
        return False
    if clause.finite == clause.start:
        after = passage.at(clause.finite + 1)
        return after.lower in listed("personal") and after.is_subject
    opens_with_clause = any(
        inner.start == clause.start for inner in passage.inside(clause) if inner.type is Type.RELATIVE
    )
    return bool(passage.subjects(clause)) or "er" in passage.says(clause.own) or opens_with_clause


def has_loose_particle(passage: Passage, clause: Clause) -> bool:
    """As in "af zal wijzen", where a verb's particle has drifted to the front of the cluster."""
    before = passage.at(clause.cluster.start - 1)
    if before.lower not in verbs.PARTICLES or before.tagged("N|"):
        return False
    return before.role == "compound:prt" or (before.tagged("VZ") and not passage.has("place", clause.own))
