"""Agreement and word order, as far as several rules need them."""

from collections.abc import Sequence
from dataclasses import replace

from simplify_engine.engines.rewrite.passage import Passage, Unsure, finite_of, require
from simplify_engine.text import verbs
from simplify_engine.text.clauses import COORDINATORS, Clause, Type
from simplify_engine.text.tagged import Verb, Word
from simplify_engine.text.verbs import Form

PERSONAL = frozenset({"ik", "je", "jij", "u", "hij", "zij", "ze", "we", "wij", "jullie", "men"})
PLACE_WORDS = frozenset({"er", "daar", "hier", "waar"})
"""These can stand apart from their preposition: "daar houden we rekening mee"."""
_MODIFIERS = (
    "LID",
    "VNW|bez",
    "VNW|aanw|det",
    "VNW|onbep|det",
    "VNW|onbep|grad",
    "TW",
    "ADJ|prenom",
    "WW|vd|prenom",
    "WW|od|prenom",
)
# Separable or not according to their stress, which writing does not show.
_TWO_VERBS = frozenset(
    {
        "voorkomen",
        "overleggen",
        "doorlopen",
        "ondergaan",
        "onderhouden",
        "doorbreken",
        "omkleden",
        "overkomen",
        "overdrijven",
    }
)


def infinitive(word: Word, *forms: Form, particle: str = "") -> str:
    """The verb that a word is one of these forms of."""
    found = [reading.infinitive for reading in verbs.analyse(word.text, particle) if reading.form in forms]
    require(found)
    return found[0]


def conjugated(word: Word, verb: str, form: Form) -> tuple[Word, list[Word]]:
    """The word as a finite form of `verb` for the front of a clause, and the particle that it leaves behind."""
    require(verb not in _TWO_VERBS or (word.lower in ("voorkomen", "voorkomt") and word.verb is Verb.PARTICIPLE))
    text, particle = verbs.conjugate(verb, form)
    return word.becomes(text, Verb.FINITE), [Word(particle, "VZ|fin", role="compound:prt")] if particle else []


def present_form(passage: Passage, clause: Clause, plural: bool) -> Form:
    """The form that the clause's subject asks of a verb in the present tense."""
    if plural:
        return Form.INFINITIVE
    subjects = [index for index in clause.own if passage.words[index].is_subject]
    if "ik" in passage.says(clause.own):
        return Form.FIRST
    require(subjects or clause.type is Type.RELATIVE)
    if passage.says(subjects) & {"je", "jij"}:
        return Form.FIRST if clause.type is Type.MAIN and subjects[0] > finite_of(clause) else Form.SECOND
    return Form.SECOND if passage.says(subjects) == {"u"} else Form.THIRD


def noun_phrase(passage: Passage, start: int) -> range:
    """A plain noun phrase with any van-phrases. Unsure if more may belong to it."""
    first = passage.at(start)
    if first.tagged("VNW") and not first.tagged(*_MODIFIERS):
        require(passage.at(start + 1).lower not in ("en", "of", "die", "zelf", "allen", "beiden", "als"))
        return range(start, start + 1)
    head = start
    while passage.at(head).tagged(*_MODIFIERS):
        head += 1
    require(passage.at(head).tagged("N|", "SPEC|deeleigen"))
    stop = head + 1
    while passage.at(stop).text[:1].isupper() or passage.at(stop).tagged("SPEC|aside"):
        stop += 1
    after = passage.at(stop)
    belongs = any(
        word.depends_on(noun) for word in passage.words[stop:] for noun in passage.words[head:stop] if not word.is_mark
    )
    if after.lower == "van":
        require(belongs)
        return range(start, noun_phrase(passage, stop + 1).stop)
    require(not belongs or (after.is_mark and stop + 1 == len(passage.words)))
    require(
        after.lower not in ("en", "of", "die", "dat")
        and not (after.tagged("N|") and head + 1 == stop and passage.at(head).lower in ("aantal", "soort", "paar"))
    )
    return range(start, stop)


def stands_alone(passage: Passage, clause: Clause) -> bool:
    """Whether the clause shares no subject or auxiliary with another, so that its verbs can change by themselves."""
    for member in (clause, *(other for other in passage.clauses if other.follows is clause)):
        if member.follows and not has_own_subject(passage, member):
            return False
    if any(passage.at(index - 1).lower != "te" for index in clause.more_verbs):
        return False
    if any(inner.more_verbs for inner in passage.inside(clause)):
        return False
    if not clause.cluster:
        return True
    starts = {other.start for other in passage.clauses}
    after = clause.cluster.stop + (passage.at(clause.cluster.stop).text == ",")
    shared_after = passage.at(after).lower in COORDINATORS and after + 1 not in starts
    return not shared_after and passage.at(clause.cluster.start - 1).lower not in COORDINATORS


def has_own_subject(passage: Passage, clause: Clause) -> bool:
    if clause.type is not Type.MAIN or clause.finite is None:
        return False
    after = passage.at(clause.finite + 1)
    if clause.finite == clause.start:
        return after.lower in PERSONAL and after.is_subject
    return any(passage.words[index].is_subject or passage.words[index].lower == "er" for index in clause.own)


def has_loose_particle(passage: Passage, clause: Clause) -> bool:
    """As in "af zal wijzen", where a verb's particle has drifted to the front of the cluster."""
    before = passage.at(clause.cluster.start - 1)
    return (
        before.lower in verbs.PARTICLES
        and (before.role == "compound:prt" or not passage.says(clause.own) & PLACE_WORDS)
        and before.tagged("VZ")
    )


def verb_first(passage: Passage, clause: Clause, start: int, stop: int) -> list[Word]:
    """A subordinate clause's words from `start` to `stop` as in a question: "hebt u de brief gelezen"."""
    position = finite_of(clause)
    word, cluster = passage.words[position], clause.cluster
    require(
        not clause.more_verbs
        or all(passage.at(index - 1).lower == "te" and index > position for index in clause.more_verbs)
    )
    require(
        clause.verbs(passage.words)
        and start < cluster.start
        and passage.at(cluster.start - 1).lower not in COORDINATORS
    )
    readings = [reading for reading in verbs.analyse(word.text) if reading.form is not Form.PARTICIPLE]
    require(readings)
    verb, form = readings[0]
    if (
        passage.at(start).lower in ("je", "jij")
        and passage.at(start).is_subject
        and form not in (Form.PAST, Form.PAST_PLURAL, Form.INFINITIVE)
    ):
        form = Form.FIRST
    front, particle = conjugated(word, verb, form)
    rest = [*passage.words[cluster.start : position], *passage.words[position + 1 : cluster.stop]]
    middle = list(passage.words[start : cluster.start])
    if rest and has_loose_particle(passage, clause):
        require(len(rest) == 1 and verbs.analyse(middle[-1].text + rest[0].text))
        rest = [replace(rest[0], text=middle.pop().text + rest[0].text)]
    return [front, *middle, *particle, *rest, *passage.words[cluster.stop : stop]]


def as_main_clause(passage: Passage, clause: Clause, stop: int) -> list[Word]:
    """A subordinate clause without its conjunction, as a statement that starts with its subject."""
    start = clause.start + 1
    first = passage.at(start)
    require(not any(other.follows is clause for other in passage.clauses))
    if first.lower == "er" or (first.lower in ("het", "dit", "dat", "deze") and first.is_subject):
        subject = range(start, start + 1)
    else:
        subject = noun_phrase(passage, start)
        require(any(passage.words[index].is_subject for index in subject))
    require(not passage.at(subject.stop).is_mark)
    question = verb_first(passage, clause, start, stop)
    verb = question[0]
    if first.lower in ("je", "jij"):
        verb = conjugated(verb, infinitive(verb, Form.FIRST), Form.SECOND)[0]
    return [*question[1 : len(subject) + 1], verb, *question[len(subject) + 1 :]]


def without_te(passage: Passage, clause: Clause, position: int) -> dict[int, list[Word]]:
    """The edits that turn "aan te vragen" into "aanvragen", for the infinitive at `position`."""
    particle, verb = passage.at(position - 2), passage.words[position]
    edits: dict[int, list[Word]] = {position - 1: []}
    if (
        particle.lower not in verbs.PARTICLES
        or particle.verb
        or (particle.tagged("N|")
        and particle.role != "compound:prt")
    ):
        return edits
    known = (
        any(verbs.conjugate(*reading).particle for reading in verbs.analyse(particle.lower + verb.text))
        or particle.lower + verb.text in _TWO_VERBS
    )
    stranded = (
        passage.says(clause.own) & PLACE_WORDS and particle.tagged("VZ") and not passage.at(position - 3).tagged("VZ")
    )
    if known and (particle.role == "compound:prt" or not stranded):
        return edits | {position - 2: [], position: [replace(verb, text=particle.lower + verb.text)]}
    if particle.tagged("VZ") and not stranded and verb.lower not in ("worden", "laten", "zijn", "hebben", "kunnen"):
        raise Unsure
    return edits


def count(words: Sequence[Word]) -> int:
    return sum(not word.is_mark for word in words)
