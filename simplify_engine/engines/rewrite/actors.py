"""Who acts in a passive clause: the one named after "door", or else the sender or the reader if that is sure."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from simplify_engine.engines.rewrite.grammar import noun_phrase
from simplify_engine.engines.rewrite.passage import NEGATIONS, Passage, Unsure, pronoun, require
from simplify_engine.tables import read_table
from simplify_engine.text.clauses import Clause, Type
from simplify_engine.text.tagged import Word
from simplify_engine.text.verbs import Form

_SUBJECT_FOR = {"mij": ("ik", Form.FIRST), "u": ("u", Form.SECOND), "hem": ("hij", Form.THIRD)}
_STRESS = NEGATIONS | {
    "alleen",
    "ook",
    "mede",
    "uitsluitend",
    "zowel",
    "vooral",
    "zelfs",
    "slechts",
    "enkel",
    "deels",
    "maar",
    "en",
    "of",
}
_REPORTED = re.compile(
    r"\b(volgens u|u (schr[ie]|stel|vind|z[e]|g[ae]+ft? aan|meen|vr[ao]|verzoe|wil|wens)\w*|aangegeven|verklaard)\b",
    re.IGNORECASE,
)


class Actor(NamedTuple):
    rule: str
    words: list[Word]
    form: Form
    """The form that it asks of a verb in the present tense."""
    phrase: range = range(0)
    """Where "door …" stands."""

    @property
    def is_pronoun(self) -> bool:
        return len(self.words) == 1 and self.words[0].tagged("VNW|pers")


def actor_of(passage: Passage, clause: Clause, verb: str, helpers: Sequence[str]) -> Actor:
    """`helpers` are the infinitives of the clause's other verbs, such as moeten and worden."""
    doors = [index for index in clause.own if passage.words[index].lower == "door"]
    if doors:
        require(len(doors) == 1)
        return _named(passage, clause, doors[0])
    require(
        not any(
            re.fullmatch(r"(daar|hier|er|waar)?door", word.lower)
            for word in passage.words[clause.start + 1 : clause.end]
        )
    )
    said = " ".join(word.lower for word in passage.words[_subject_start(clause) : clause.end])
    for row in _acts().get(verb, ()):
        if set(helpers) <= set(row["with"].split()) and re.search(row["about"], said):
            if row["actor"] == "sender":
                return _sender(passage, clause)
            if set(helpers) & {"moeten", "kunnen", "mogen"}:
                return _reader(passage, clause)
    raise Unsure


def is_party(word: Word) -> bool:
    """Whether a noun names a person or an organisation. After "door", anything else may be a cause or a means."""
    return any(map(_parties().fullmatch, word.lower.split()))


def _subject_start(clause: Clause) -> int:
    """A relative clause is about the noun before it."""
    return max(clause.start - 3, 0) if clause.type is Type.RELATIVE else clause.start


def _named(passage: Passage, clause: Clause, door: int) -> Actor:
    before, first = passage.at(door - 1), passage.at(door + 1)
    require(before.lower not in _STRESS and not before.tagged("LID", "VZ|init", "ADJ|prenom", "VNW|bez"))
    if first.lower in ("ons", *_SUBJECT_FOR) and first.tagged("VNW|pr", "VNW|pers"):
        phrase = range(door, door + 2)
        text, form = _SUBJECT_FOR.get(first.lower, (passage.setting.we, Form.INFINITIVE))
        words = [pronoun(text)]
    else:
        found = noun_phrase(passage, door + 1)
        phrase, words = range(door, found.stop), list(passage.words[found.start : found.stop])
        head = next((word for word in words if word.tagged("N|", "SPEC|deeleigen")), None)
        if head is None or not is_party(head):
            raise Unsure
        form = Form.INFINITIVE if "|mv" in head.tag else Form.THIRD
        require(
            words[0].lower not in NEGATIONS
            and (
                words[0].lower in ("de", "het", "uw", "onze", "ons", "deze")
                or words[0].text[0].isupper()
                or not passage.says(clause.own) & NEGATIONS
            )
        )
    after = passage.at(phrase.stop)
    require(not after.tagged("WW|vd|prenom", "WW|od") and after.lower not in ("heen", "zelf", "en", "of", "te", "als"))
    # What follows the verbs and then a comma or a clause may say more about the actor.
    require(
        door < clause.cluster.start
        or (phrase.stop >= clause.end
        and not any(word.text == ":" for word in passage.words[phrase.stop :]))
        or after.tagged("VZ", "VG|onder")
    )
    require(after.text != "," or phrase.stop >= clause.end)
    return Actor("active", words, form, phrase)


def _sender(passage: Passage, clause: Clause) -> Actor:
    setting = passage.setting
    require(not passage.says(clause.own) & {"ons", "mij", "we", "wij", "ik"} and not _REPORTED.search(setting.lead_up))
    require(not re.search(r"\b([Ii]k|[Mm]ijn?)\b", setting.text))
    require(not any(_others().fullmatch(word) for word in re.findall(r"\w+", setting.lead_up.lower())))
    return Actor("active-we", [pronoun(setting.we)], Form.INFINITIVE)


def _reader(passage: Passage, clause: Clause) -> Actor:
    require(passage.setting.addresses_reader and "u" not in passage.says(clause.own))
    require(not any(_others().fullmatch(word.lower) for word in passage.words[: clause.cluster.start]))
    return Actor("active-you", [pronoun("u")], Form.SECOND)


@cache
def _acts() -> dict[str, list[dict[str, str]]]:
    found: dict[str, list[dict[str, str]]] = {}
    for row in read_table("nl/rewrite/acts.tsv"):
        for verb in row["verbs"].split():
            found.setdefault(verb, []).append(row)
    return found


@cache
def _parties() -> re.Pattern[str]:
    return _nouns(read_table("nl/rewrite/parties.tsv"))


@cache
def _others() -> re.Pattern[str]:
    return _nouns([row for row in read_table("nl/rewrite/parties.tsv") if row["rival"] == "yes"])


def _nouns(rows: Sequence[dict[str, str]]) -> re.Pattern[str]:
    nouns = "|".join(noun.replace("*", r"[\w-]*") for row in rows for noun in row["nouns"].split())
    return re.compile(rf"(?:{nouns})(?:s|n|en|’s|'s)?")
