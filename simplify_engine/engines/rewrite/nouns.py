"""Nouns back into verbs: "voor het aanvragen van een pas" becomes "om een pas aan te vragen"."""

from dataclasses import replace

from simplify_engine.engines.rewrite.grammar import PERSONAL, infinitive, noun_phrase
from simplify_engine.engines.rewrite.passage import Passage, Rewrite, Unsure, finite_of, require
from simplify_engine.text import verbs
from simplify_engine.text.clauses import Clause, Type
from simplify_engine.text.tagged import Verb, Word
from simplify_engine.text.verbs import Form

# "Voor" names a purpose after these. After others it is fixed: zorgen voor, de kosten voor.
_PURPOSE = frozenset(
    """nodig tijd gebruikt gebruiken gebruik bedoeld toestemming vergunning subsidie geld ruimte mogelijkheid
    mogelijkheden informatie formulier hulp plan plannen voorstel maatregelen""".split()  # noqa: SIM905
)
# The noun after "het … van" is these verbs' subject rather than their object, or the word is a true noun.
_NOT_AN_ACTION = frozenset(
    """functioneren bestaan optreden leven vermogen gebruiken handelen gedragen werken wonen verlopen ontbreken
    slagen falen vertrouwen geweten eten schrijven voornemen aanzien inkomen overlijden belangen gegeven toedoen
    streven verlangen vermoeden voorkomen ontstaan uitblijven toenemen afnemen""".split()  # noqa: SIM905
)


def purpose(passage: Passage, clause: Clause) -> Rewrite:
    """At either end of a clause, where a clause with "te" can stand."""
    position = finite_of(clause)
    for start in clause.own:
        word = passage.words[start]
        if (
            word.lower not in ("voor", "door")
            or passage.at(start + 1).lower != "het"
            or passage.at(start + 3).lower != "van"
        ):
            continue
        verb, thing = _action(passage, start + 1)
        leads = (
            start == clause.start
            and thing.stop + (passage.at(thing.stop).text == ",") == position
            and clause.type is Type.MAIN
        )
        require(
            leads
            or (
                thing.stop >= len(passage.words) - 1
                and start > position
                and passage.is_statement
                and passage.words[-1].text == "."
            )
        )
        if word.lower == "voor":
            needs = (
                passage.says(clause.own) & {"nodig", "moet", "moeten"} and passage.at(position + 1).lower in PERSONAL
            )
            require(needs if leads else passage.at(start - 1).lower in _PURPOSE)
        else:
            # Whoever is the subject must be the one who does it.
            subjects = passage.says(index for index in clause.own if passage.words[index].is_subject)
            require(
                subjects & {"u", "je", "we", "wij", "dit", "dat"}
                and passage.says(clause.own) & {"kan", "kunt", "kunnen", "doet", "doen"}
                and "worden" not in passage.says(clause.own)
            )
        opener = Word("om", "VZ|init", role="mark") if word.lower == "voor" else word
        *front, last = verbs.with_te(verb).split()
        cluster = [*(Word(text, "VZ|fin") for text in front), Word(last, "WW|inf", Verb.INFINITIVE)]
        return Rewrite(
            "verb",
            passage.words[start + 1],
            [
                *passage.words[:start],
                opener,
                *passage.words[thing.start : thing.stop],
                *cluster,
                *passage.words[thing.stop :],
            ],
        )
    raise Unsure


def subject(passage: Passage, clause: Clause) -> Rewrite:
    """So "Het maken van bezwaar kost niets" becomes "Bezwaar maken kost niets"."""
    start = clause.start
    require(clause.type is Type.MAIN and passage.at(start).lower == "het" and passage.at(start + 2).lower == "van")
    _verb, thing = _action(passage, start)
    require(thing.stop == finite_of(clause) and len(thing) <= 3 and "van" not in passage.says(thing))
    # A plural before the infinitive would be read as its subject: "Auto's wassen is …".
    require("|ev" in passage.words[thing.stop - 1].tag)
    action = replace(passage.words[start + 1], verb=None, tag="N|soort|ev")
    return Rewrite(
        "verb",
        passage.words[start],
        [*passage.words[:start], *passage.words[thing.start : thing.stop], action, *passage.words[thing.stop :]],
    )


def _action(passage: Passage, start: int) -> tuple[str, range]:
    """The verb and its object in "het aanvragen van een pas"."""
    word = passage.at(start + 1)
    require(word.tagged("WW|inf") and word.lower not in _NOT_AN_ACTION)
    verb = infinitive(word, Form.INFINITIVE)
    require(
        not verbs.may_take_zijn(verb)
        or verb in ("wijzigen", "verbeteren", "verminderen", "herstellen", "starten", "volgen")
    )
    thing = noun_phrase(passage, start + 3)
    require(not passage.words[thing.start].tagged("VNW|pers", "VNW|pr"))
    return verb, thing
