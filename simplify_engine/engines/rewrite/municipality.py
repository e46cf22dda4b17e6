"""A municipality that writes about itself: "De gemeente wil" becomes "We willen"."""

import re

from simplify_engine.engines.rewrite.actors import OTHER_VOICE
from simplify_engine.engines.rewrite.grammar import PAST, finite_reading, has_own_subject
from simplify_engine.engines.rewrite.passage import Edits, Passage, Rewrite, finite_of, listed, require
from simplify_engine.text.clauses import Clause, Type
from simplify_engine.text.tagged import Verb, Word

_THIRD_PERSON = re.compile(
    r"\b(zij|ze|hij|haar|zich|zichzelf|gemeenten|(uw|je|andere|nieuwe|vorige) gemeente)\b", re.IGNORECASE
)


def as_we(passage: Passage, clause: Clause) -> Rewrite:
    position, setting = finite_of(clause), passage.setting
    require(clause.type is Type.MAIN and passage.is_statement and setting.speaks_as_we and setting.letter.is_municipal)
    subject = _subject(passage, clause)
    require(not _THIRD_PERSON.search(setting.text) and not OTHER_VOICE.search(setting.lead_up))
    require(not passage.says(range(len(passage.words))) & {"we", "wij", "ons", "onze"})
    second = passage.next_to(clause)
    require(not second or has_own_subject(passage, second))
    word = passage.words[position]
    verb, form = finite_reading(word)
    # "De gemeente heeft 5 wijken" is about its territory.
    require(form not in PAST and (verb in listed("governing") or (verb == "hebben" and clause.cluster)))
    edits: Edits = {index: [] for index in subject}
    edits |= {subject.start: [Word.pronoun(setting.we)], position: [word.becomes(verb, Verb.FINITE)]}
    return Rewrite("we", passage.words[subject[-1]], passage.edited(edits))


def _subject(passage: Passage, clause: Clause) -> range:
    """Where "de gemeente" stands beside the verb, with no name after it but the sender's own."""
    position = finite_of(clause)
    names = ["de gemeente"]
    if name := passage.setting.letter.municipality:
        names = [f"de gemeente {name.lower()}", f"gemeente {name.lower()}", *names]
    places = [range(clause.start, position), *(range(position + 1, position + stop) for stop in (4, 3, 2))]
    subject = next((place for place in places if passage.spoken(place) in names), range(0))
    subjects, following = passage.subjects(clause), passage.at(subject.stop)
    require(subjects and set(subjects) <= set(subject))
    # A writer who said "door de gemeente" named it on purpose.
    require(passage.words[subjects[0]].role != "nsubj:agent")
    require(following.text.islower() and following.lower not in ("van", "en", "of", "als", "die", "waar", "zelf"))
    return subject
