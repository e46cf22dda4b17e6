"""Nouns back into verbs: "voor het aanvragen van een pas" becomes "om een pas aan te vragen"."""

from dataclasses import replace
from typing import NamedTuple

from simplify_engine.engines.rewrite.active import active
from simplify_engine.engines.rewrite.actors import is_party, sender, usual_actor
from simplify_engine.engines.rewrite.grammar import PAST, conjugated, finite_reading, noun_phrase
from simplify_engine.engines.rewrite.passage import (
    COMMA,
    Edits,
    Passage,
    Rewrite,
    Unsure,
    finite_of,
    listed,
    require,
    rows_by_verb,
)
from simplify_engine.text import verbs
from simplify_engine.text.clauses import Clause, Type
from simplify_engine.text.tagged import Verb, Word
from simplify_engine.text.verbs import Form


class _Action(NamedTuple):
    """Such as "het aanvragen van een pas" or "de beoordeling van uw plan"."""

    word: Word
    verb: str
    thing: list[Word]
    stop: int

    def conjugated(self, form: Form) -> Word:
        kinds = {Form.PARTICIPLE: Verb.PARTICIPLE, Form.INFINITIVE: Verb.INFINITIVE}
        text = verbs.conjugate(self.verb, form).joined
        return replace(self.word, text=text, tag="WW", verb=kinds.get(form, Verb.FINITE), role="")


def purpose(passage: Passage, clause: Clause) -> Rewrite:
    """At either end of a clause, where a clause with "te" can stand."""
    start = _find(passage, clause, ("voor", "door"))
    word, position = passage.words[start], finite_of(clause)
    leads = clause.type is Type.MAIN and start == clause.start
    action = _action(passage, start + 1, passage.before_comma(position) if leads else None)
    require(leads or (start > position and passage.spoken(range(action.stop, len(passage.words))) == "."))
    require(action.word.tagged("WW"))
    said, subjects = passage.says(clause.own), passage.says(passage.subjects(clause))
    if word.lower == "door":
        # Whoever is the subject must be the one who does it.
        require(subjects & {"u", "je", "we", "wij", "dit", "dat"} and said & {"kan", "kunt", "kunnen", "doet", "doen"})
        require("worden" not in said)
    elif leads:
        require(said & {"nodig", "moet", "moeten"} and subjects & listed("personal"))
        # "Om uw aanvraag te behandelen moet u betalen" would have the reader do it.
        actors = {row["actor"] for row in rows_by_verb("acts").get(action.verb, ())}
        require("u" not in subjects or "sender" not in actors or "reader" in actors)
    else:
        require(passage.at(start - 1).lower in listed("purpose"))
    opener = Word("om", "VZ|init", role="mark") if word.lower == "voor" else word
    *front, last = verbs.with_te(action.verb).split()
    cluster = [*(Word(text, "VZ|fin") for text in front), Word(last, "WW|inf", Verb.INFINITIVE)]
    return Rewrite(
        "verb", word, [*passage.words[:start], opener, *action.thing, *cluster, *passage.words[action.stop :]]
    )


def moment(passage: Passage, clause: Clause) -> Rewrite:
    """So "Na ontvangst van uw brief" becomes "Nadat we uw brief hebben ontvangen,"."""
    word, position = passage.words[clause.start], finite_of(clause)
    require(clause.type is Type.MAIN and word.lower in ("na", "bij"))
    action = _action(passage, clause.start + 1)
    require(action.stop == passage.before_comma(position) and finite_reading(passage.words[position]).form not in PAST)
    require(
        not clause.cluster
        or passage.words[clause.cluster.start].verb is not Verb.PARTICIPLE
        or passage.words[position].lower.startswith("word")
    )
    if (usual := usual_actor(action.verb, " ".join(part.lower for part in action.thing))) != "reader":
        require(word.lower == "na" and usual == "sender")
        actor, form = sender(passage).words[0], Form.INFINITIVE
    else:
        require(passage.at(position + 1).lower == "u")
        actor, form = Word.pronoun("u"), Form.SECOND
    if word.lower == "na":
        opener, cluster = "nadat", [conjugated(Word(""), "hebben", form)[0], action.conjugated(Form.PARTICIPLE)]
    else:
        opener, cluster = "als", [action.conjugated(form)]
    front = [replace(word, text=opener, tag="VG|onder"), actor, *action.thing, *cluster, COMMA]
    return Rewrite("verb", word, [*passage.words[: clause.start], *front, *passage.words[position:]])


def taking_place(passage: Passage, clause: Clause) -> Rewrite:
    """So "De betaling van uw uitkering vindt in mei plaats" becomes "We betalen uw uitkering in mei"."""
    position = finite_of(clause)
    word = passage.words[position]
    require(word.lower in ("vindt", "gebeurt", "geschiedt") and len(passage.clauses) == 1 and not clause.cluster)
    action = _action(passage, clause.start)
    require(action.stop == position and passage.words[-1].text == ".")
    rest = list(passage.words[position + 1 :])
    places = [index for index, later in enumerate(rest) if later.lower == "plaats"]
    require(len(places) == (word.lower == "vindt"))
    place = places[0] if places else len(rest) - 1
    rest[place : place + len(places)] = [action.conjugated(Form.PARTICIPLE)]
    # As a passive, it is left to the rule for those to decide who acts.
    thing = [replace(part, role="nsubj") if part.depends_on(action.word) else part for part in action.thing]
    passive = passage.with_words([*passage.words[: clause.start], *thing, word.becomes("wordt", Verb.FINITE), *rest])
    require(passive.clauses)
    return Rewrite("verb", word, active(passive, passive.clauses[0]).words)


def proceeding_to(passage: Passage, clause: Clause) -> Rewrite:
    """So "Wij gaan over tot intrekking van de vergunning" becomes "Wij trekken de vergunning in"."""
    start, order = _find(passage, clause, ("tot",)), clause.verbs(passage.words)
    require(clause.type is Type.MAIN and order and passage.at(start - 1).lower in ("over", "overgaan"))
    action, last = _action(passage, start + 1), passage.words[order[-1]]
    require(action.stop == clause.end and finite_reading(last).infinitive in ("gaan", "overgaan"))
    require(not passage.has("negation", clause.own))
    edits: Edits = {index: [] for index in range(start - 1, action.stop)}
    if len(order) == 1:
        front, particle = conjugated(last, action.verb, finite_reading(last).form)
        edits |= {order[0]: [front], start: [*action.thing, *particle]}
    else:
        require(len(order) == 2 and order[1] == start - 1)
        edits[start] = [*action.thing, action.conjugated(Form.INFINITIVE)]
    return Rewrite("verb", passage.words[start], passage.edited(edits))


def subject(passage: Passage, clause: Clause) -> Rewrite:
    """So "Het maken van bezwaar kost niets" becomes "Bezwaar maken kost niets"."""
    start = clause.start
    require(clause.type is Type.MAIN and passage.at(start).lower == "het" and passage.at(start + 1).tagged("WW"))
    action = _action(passage, start)
    # A plural before the infinitive would be read as its subject.
    require(action.stop == finite_of(clause) and len(action.thing) <= 2 and "|ev" in action.thing[-1].tag)
    require(not action.thing[-1].lower.endswith("en") and not verbs.may_take_zijn(action.word.lower))
    require(not passage.says(clause.own) & {"gebeurt", "gebeuren", "vindt", "plaatsvinden"})
    return Rewrite(
        "verb",
        passage.words[start],
        [*passage.words[:start], *action.thing, action.word, *passage.words[action.stop :]],
    )


def _find(passage: Passage, clause: Clause, prepositions: tuple[str, ...]) -> int:
    """Where one of the prepositions stands before a word with "van" after it."""
    for index in clause.own:
        if passage.words[index].lower in prepositions:
            article = passage.at(index + 1).tagged("LID")
            if passage.at(index + 2 + article).lower == "van" and _verb_in(passage.at(index + 1 + article)):
                return index
    raise Unsure


def _action(passage: Passage, start: int, stop: int | None = None) -> _Action:
    """`stop` is where it must end, if that is known: all that stands before a main verb is one phrase."""
    start += passage.at(start).lower in ("de", "het")
    word = passage.at(start)
    verb = _verb_in(word)
    if verb is None or passage.at(start + 1).lower != "van":
        raise Unsure
    thing = noun_phrase(passage, start + 2) if stop is None else range(start + 2, stop)
    words = list(passage.words[thing.start : thing.stop])
    require(words and not any(part.is_mark or part.tagged("WW|pv", "WW|inf", "VG") for part in words))
    # After "van" may also come the one who acts: "het ingrijpen van de politie".
    require(not words[0].tagged("VNW|pers", "VNW|pr") and not is_party(words[-1]))
    require(not verbs.takes_zijn(verb))
    return _Action(word, verb, words, thing.stop)


def _verb_in(word: Word) -> str | None:
    if word.lower == "ontvangst":
        return "ontvangen"
    if word.lower.endswith("ing") and word.text.islower():
        return verbs.infinitive_of(word.lower.removesuffix("ing") + "en", Form.INFINITIVE)
    is_action = word.tagged("WW|inf") and word.lower not in listed("no action")
    return verbs.infinitive_of(word.text, Form.INFINITIVE) if is_action else None
