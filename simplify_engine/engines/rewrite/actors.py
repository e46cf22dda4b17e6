"""Who acts in a passive clause: the one named after "door", or else the sender or the reader if that is sure."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from simplify_engine.engines.rewrite.grammar import NOUN, noun_phrase
from simplify_engine.engines.rewrite.passage import (
    Passage,
    Setting,
    Unsure,
    listed,
    require,
    rows_by_verb,
)
from simplify_engine.tables import read_table
from simplify_engine.text.clauses import Clause, Type
from simplify_engine.text.tagged import Word
from simplify_engine.text.verbs import Form

_SUBJECT_FOR = {"mij": ("ik", Form.FIRST), "u": ("u", Form.SECOND), "hem": ("hij", Form.THIRD)}
# What the reader wrote or wants may be about anyone, and a letter in the first person has no "we".
OTHER_VOICE = re.compile(
    r"\b(ik|mijn?|volgens u|u (schr[ie]|stel[td]|vind|vond|ze[gi]|meen|vraagt|vroeg|verzo)\w*"
    r"|u\b.* (aangegeven|verklaard|gemeld|geschreven) dat|g(eeft|af) u aan|u g(eeft|af) aan)\b",
    re.IGNORECASE,
)
# Whoever something is meant for or done with does not do it.
_RECIPIENT = re.compile(r"\b(aan|voor|met) (de|het|een|alle) [\w-]+", re.IGNORECASE)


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
    if doors := [index for index in clause.own if passage.words[index].lower == "door"]:
        require(len(doors) == 1)
        return _named(passage, clause, doors[0], verb)
    # A relative clause is about the noun before it.
    start = max(clause.start - 3, 0) if clause.type is Type.RELATIVE else clause.start
    said = passage.spoken(range(start, clause.end))
    require(not re.search(r"\b(daar|hier|er)?door\b", passage.spoken(clause.own[1:])))
    usual = usual_actor(verb, said, helpers)
    if usual != "reader":
        require(not passage.says(clause.own) & {"ons", "we", "wij"} and not passage.has("complaint", clause.own))
        require(usual == "sender" or _tells_of_own_work(passage, clause))
        return sender(passage)
    require(set(helpers) & {"moeten", "kunnen", "mogen"} and passage.setting.addresses_reader)
    require("u" not in passage.says(clause.own) and not _names_rival(passage.says(range(clause.cluster.start))))
    return Actor("active-you", [Word.pronoun("u")], Form.SECOND)


def usual_actor(verb: str, said: str, helpers: Sequence[str] = ()) -> str:
    """The sender, the reader or the planner, by data/nl/rewrite/acts.tsv."""
    for row in rows_by_verb("acts").get(verb, ()):
        if set(helpers) <= set(row["with"].split()) and re.search(row["about"], said):
            return row["actor"]
    raise Unsure


def sender(passage: Passage) -> Actor:
    require(not OTHER_VOICE.search(passage.setting.lead_up) and not _names_rival(_in_sight(passage.setting)))
    return Actor("active-we", [Word.pronoun(passage.setting.we)], Form.INFINITIVE)


def _tells_of_own_work(passage: Passage, clause: Clause) -> bool:
    """Anyone can improve something. It is the sender if it says "we", is telling its plans, and names nobody else."""
    if clause.type is not Type.MAIN or not passage.is_statement or not passage.setting.speaks_as_we:
        return False
    if any(inner.type is Type.SUBORDINATE and inner.start == clause.start for inner in passage.inside(clause)):
        return False
    is_about_plans = any(word.endswith(tuple(listed("plans"))) for word in passage.says(clause.own))
    if not is_about_plans and passage.at(clause.start).lower not in listed("next point"):
        return False
    named = _in_sight(passage.setting)
    return not {"u", "uw", "je", "jouw", "zij", "ze", "hij", "hun"} & set(named) and not any(
        map(_parties(rivals_only=False).fullmatch, named)
    )


def _in_sight(setting: Setting) -> list[str]:
    """The paragraph's words so far that could name who acts."""
    text = _RECIPIENT.sub("", setting.lead_up)
    if setting.speaks_as_we:
        text = re.sub(r"\b[Dd]e gemeente\b(?! [A-Z])", "", text)
    return re.findall(r"\w+", text.lower())


def is_party(word: Word) -> bool:
    """Whether a noun names a person or an organisation. After "door", anything else may be a cause or a means."""
    return any(map(_parties(rivals_only=False).fullmatch, word.lower.split()))


def _names_rival(words: Iterable[str]) -> bool:
    return any(map(_parties(rivals_only=True).fullmatch, words))


def _named(passage: Passage, clause: Clause, door: int, verb: str) -> Actor:
    before, first = passage.at(door - 1), passage.at(door + 1)
    require(before.lower not in listed("stress") | listed("negation") and not before.is_mark)
    # In "de door u ingevulde gegevens" it belongs to another verb.
    require(not before.tagged("LID", "VZ|init", "ADJ|prenom", "VNW|bez"))
    if first.lower in ("ons", *_SUBJECT_FOR) and first.tagged("VNW|pr", "VNW|pers"):
        text, form = _SUBJECT_FOR.get(first.lower, (passage.setting.we, Form.INFINITIVE))
        actor = Actor("active", [Word.pronoun(text)], form, range(door, door + 2))
    else:
        actor = _named_by_noun(passage, clause, door, verb)
    stop = actor.phrase.stop
    after = passage.at(stop)
    require(not after.tagged("WW|vd|prenom", "WW|od") and after.lower not in ("heen", "zelf", "en", "of", "te", "als"))
    # After the verbs, whatever else follows may say more about the actor.
    ends_clause = stop >= clause.end and after.text != ":"
    require(ends_clause or (after.text != "," and (door < clause.cluster.start or after.tagged("VZ", "VG|onder"))))
    return actor


def _named_by_noun(passage: Passage, clause: Clause, door: int, verb: str) -> Actor:
    found = noun_phrase(passage, door + 1)
    words = list(passage.words[found.start : found.stop])
    head = next((word for word in words if word.tagged(*NOUN)), None)
    if head is None or words[0].lower in listed("negation"):
        raise Unsure
    # A name may also be that of a storm or a street, and one in -s may be a plural.
    is_name = head.text[0].isupper() and not words[-1].lower.endswith(("s", "en"))
    require(is_party(head) or (is_name and verb in listed("done by people")))
    # "Wordt niet door een arts bekeken" is not "een arts bekijkt het niet".
    require(words[0].lower in listed("definite") or not passage.has("negation", clause.own))
    return Actor("active", words, Form.INFINITIVE if "|mv" in head.tag else Form.THIRD, range(door, found.stop))


@cache
def _parties(rivals_only: bool) -> re.Pattern[str]:
    rows = [row for row in read_table("nl/rewrite/parties.tsv") if row["rival"] == "yes" or not rivals_only]
    nouns = [noun for row in rows for noun in row["nouns"].split()]
    whole, endings = (
        "|".join(noun.lstrip("*") for noun in nouns if (noun[0] == "*") == star) for star in (False, True)
    )
    return re.compile(rf"(?:{whole}|[\w-]*(?:{endings}))(?:s|n|en|[’']s)?")
