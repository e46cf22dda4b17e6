"""One long sentence into two."""

from functools import cache

from simplify_engine.engines.rewrite.grammar import PERSONAL, as_main_clause, count, has_own_subject, verb_first
from simplify_engine.engines.rewrite.passage import (
    FULL_STOP,
    NEGATIONS,
    Passage,
    Rewrite,
    Unsure,
    adverb,
    finite_of,
    require,
)
from simplify_engine.tables import read_table
from simplify_engine.text.clauses import COORDINATORS, Clause, Type
from simplify_engine.text.clusters import auxiliary
from simplify_engine.text.tagged import Word

_LONG = 13
"""Shorter sentences read better whole."""
_SHORTEST_PART = 3
_CONDITIONS = frozenset(
    {
        "als",
        "indien",
        "wanneer",
        "mits",
        "tenzij",
        "zodra",
        "zolang",
        "mocht",
        "mochten",
        "anders",
        "dan",
        "zover",
        "stel",
        "geval",
    }
)
_UNCERTAIN = frozenset(
    {
        "kan",
        "kunnen",
        "zou",
        "zouden",
        "misschien",
        "mogelijk",
        "wellicht",
        "soms",
        "eventueel",
        "wil",
        "willen",
        "lijkt",
    }
)
_LINKING_ADVERBS = frozenset(
    {"ook", "daarom", "daarnaast", "verder", "bovendien", "daarna", "toch", "nu", "hierbij", "daarbij", "er"}
)


def coordination(passage: Passage, clause: Clause) -> Rewrite:
    first = clause.follows
    if clause.type is not Type.MAIN or first is None:
        raise Unsure
    link, position = passage.words[clause.start - 1], finite_of(clause)
    require(link.lower in ("en", "maar", "want", "dus", ",", ";") and first.finite != first.start)
    require(
        not passage.says(range(first.start, clause.start))
        & (_CONDITIONS | {"zowel", "enerzijds", "weliswaar", "hoe", "alleen"})
        or link.lower in (";", "want")
    )
    require(passage.at(clause.start).lower != "dan" or link.lower == ";")
    # What was said, hoped or required may run on after the link.
    require(
        link.lower in (";", "want")
        or all(inner.type is not Type.SUBORDINATE for inner in passage.inside(first))
        or (passage.at(clause.start - 2).text == ","
        and link.lower == "maar")
    )
    require(_is_whole(passage, first) and _is_whole(passage, clause))
    second = list(passage.words[clause.start :])
    if link.lower in ("en", ","):
        # A time or place at the front may hold for both clauses.
        require(
            _starts_with_subject(passage, first)
            or passage.says(range(first.start, finite_of(first))) <= _LINKING_ADVERBS
            or (link.text == ","
            and _starts_with_subject(passage, clause)
            and passage.at(clause.start).lower in ("dit", "dat", "deze"))
        )
        require(link.lower == "en" or not any(other.follows is clause for other in passage.clauses))
        require(not first.follows or link.lower != "en" or passage.at(first.start - 1).text != ",")
    if position == clause.start:
        require(link.lower in ("en", "maar") and count(passage.words) >= _LONG + 4 and count(second) >= 5)
        second = [*_shared_subject(passage, first, clause), *second]
    else:
        require(has_own_subject(passage, clause))
    require(link.lower != "dus" or position > clause.start)
    kept = [link] if link.lower in ("maar", "want", "dus") else []
    return _split(
        passage,
        "split-semicolon" if link.text == ";" else "split-clauses",
        link,
        clause.start - 1,
        [*kept, *second],
        _LONG if link.text not in ",;" else 8,
    )


def linked_clause(passage: Passage, clause: Clause) -> Rewrite:
    """A last clause that tells what follows: ", waardoor u …" becomes ". Daardoor …"."""
    opener = passage.words[clause.start]
    row = _links().get((opener.lower, "last"))
    if row is None:
        raise Unsure
    main = _main_before(passage, clause)
    before = passage.at(clause.start - 1)
    require(
        before.text == ","
        or (row["comma"] != "yes" and not before.tagged("N|", "SPEC", "VG"))
        or opener.lower == "zodat"
    )
    said = passage.says(range(main.start, clause.start))
    require(not said & _UNCERTAIN or row["after_doubt"] == "yes")
    require(not said & NEGATIONS or (before.text == "," and opener.lower in ("waardoor", "omdat", "aangezien")))
    require(
        before.lower not in ("ook", "vooral", "mede", "alleen", "juist", "niet", "dus", "of", "en", "maar")
        and not said & {"daarom", "zo", "zodanig", "reden", "komt"}
    )
    if opener.lower == "zodat":
        require(auxiliary(passage.words[finite_of(clause)]) == "kunnen" and not passage.says(clause.own) & NEGATIONS)
    if row["becomes"] == "want":
        return _split(
            passage,
            row["rule"],
            opener,
            clause.start,
            [Word("want", "VG|neven"), *as_main_clause(passage, clause, len(passage.words))],
            _LONG + 3,
        )
    require(not passage.at(clause.start + 1).is_mark)
    return _split(
        passage,
        row["rule"],
        opener,
        clause.start,
        [adverb(row["becomes"]), *verb_first(passage, clause, clause.start + 1, len(passage.words))],
        _LONG - 2,
    )


def leading_clause(passage: Passage, clause: Clause) -> Rewrite:
    """A first clause that gives the reason: "Omdat de weg smal is, mag …" becomes "De weg is smal. Daarom mag …"."""
    opener, main = passage.words[clause.start], clause.parent
    row = _links().get((opener.lower, "first"))
    if row is None or clause.start or main is None:
        raise Unsure
    position = finite_of(main)
    stop = position - (passage.at(position - 1).text == ",")
    require(
        (clause.end == stop
        and passage.at(1).lower not in ("hij", "zij", "ze", "deze", "die", "het"))
        or (clause.end == stop
        and passage.at(1).tagged("LID"))
    )
    require(
        row["becomes"] not in passage.says(main.own)
        and not any(
            inner.type is Type.SUBORDINATE and passage.at(inner.start - 1).lower in COORDINATORS
            for inner in passage.clauses
        )
    )
    reason, rest = as_main_clause(passage, clause, stop), passage.words[position:]
    require(
        passage.setting.may_split
        and passage.is_statement
        and count(passage.words) >= _LONG - 2
        and any(word.is_subject or word.lower == "er" for word in rest)
    )
    return Rewrite(row["rule"], opener, [*reason, FULL_STOP, adverb(row["becomes"]), *rest])


def relative_clause(passage: Passage, clause: Clause) -> Rewrite:
    """A last clause that adds a fact about one known thing. One that picks out which thing must stay."""
    opener, start = passage.words[clause.start], clause.start + 1
    require(clause.type is Type.RELATIVE or opener.lower == "hetgeen")
    require(passage.at(clause.start - 1).text == "," and opener.lower in ("die", "dat", "wat", "hetgeen", "welk"))
    main = _main_before(passage, clause)
    require(
        not passage.says(range(main.start, clause.start))
        & (
            NEGATIONS
            | _UNCERTAIN
            | {"moet", "moeten", "mag", "mogen", "kunt", "nodig", "alleen", "alles", "iets", "zoekt", "zoeken"}
        )
    )
    front = [Word(opener.lower, "VNW|aanw|pron", role=opener.role)]
    if opener.lower == "welk":
        require(passage.at(start).tagged("N|"))
        front, start = [Word("dit", "VNW|aanw|det"), passage.words[start]], start + 1
    elif opener.lower in ("wat", "hetgeen"):
        require(
            not passage.at(clause.start - 2).verb
            or opener.lower == "hetgeen"
            or passage.words[finite_of(clause)].lower in ("betekent", "leidt", "zorgt", "inhoudt")
        )
        front = [Word("dat", "VNW|aanw|pron", role="nsubj")]
    else:
        require(
            _names_one_thing(passage, clause.start - 2)
            and not any(passage.words[index].is_subject for index in clause.own[1:])
            and passage.at(start).lower not in PERSONAL
        )
    if start == clause.cluster.start:
        second = [
            *front,
            *(
                word
                for word in verb_first(passage, clause, start - 1, len(passage.words))
                if word is not passage.words[start - 1]
            ),
        ]
    else:
        second = [*front, *verb_first(passage, clause, start, len(passage.words))]
    return _split(passage, "split-relative", opener, clause.start, second, _LONG)


def _split(passage: Passage, rule: str, anchor: Word, cut: int, second: list[Word], shortest: int) -> Rewrite:
    first = list(passage.words[: cut - (passage.at(cut - 1).text in (",", ";"))])
    require(passage.setting.may_split and passage.is_statement and count(passage.words) >= shortest)
    require(min(count(first), count(second)) >= _SHORTEST_PART and not first[-1].is_mark)
    require(sum(word.text in "-–—" for word in first) % 2 == 0)
    require(not first[-1].text.endswith("."))
    return Rewrite(rule, anchor, [*first, FULL_STOP, *second])


def _main_before(passage: Passage, clause: Clause) -> Clause:
    """The main clause that a last clause hangs on, if no condition or other clause could claim it instead."""
    main = clause.parent
    if main is None or main.parent or clause.follows or finite_of(main) > clause.start:
        raise Unsure
    require(
        clause.end >= len(passage.words) - 1
        and not any(inner.follows for inner in passage.clauses if inner.start > clause.start)
    )
    require(
        all(
            inner.type is Type.RELATIVE and inner.end <= max(finite_of(main), main.cluster.start)
            for inner in passage.inside(main)
            if inner.start < clause.start
        )
    )
    require(not passage.says(range(clause.start)) & _CONDITIONS and _is_whole(passage, main))
    require(
        all(index < clause.start for index in main.cluster)
        and not any(passage.at(inner.start - 1).lower in COORDINATORS for inner in passage.inside(clause))
    )
    require(
        not passage.says(range(clause.cluster.stop, min(clause.cluster.stop + 2, len(passage.words)))) & COORDINATORS
    )
    return main


def _is_whole(passage: Passage, clause: Clause) -> bool:
    """In "Wij kunnen en wij zullen u helpen" the first clause lacks its verb."""
    position = finite_of(clause)
    waits = (
        auxiliary(passage.words[position]) in ("kunnen", "moeten", "zullen", "mogen", "worden", "dienen")
        and not clause.cluster
    )
    return not (waits and passage.words[position].role.startswith("aux")) and not any(
        inner.more_verbs for inner in passage.inside(clause)
    )


def _starts_with_subject(passage: Passage, clause: Clause) -> bool:
    return not passage.at(clause.start).tagged("VZ", "VG") and any(
        passage.words[index].is_subject for index in clause.own if index < finite_of(clause)
    )


def _shared_subject(passage: Passage, first: Clause, second: Clause) -> list[Word]:
    """The first clause's subject, if it is short and names the same thing when it is repeated."""
    subject = list(passage.words[first.start : finite_of(first)])
    require(_starts_with_subject(passage, first) and not any(passage.words[index].is_subject for index in second.own))
    require(
        len(subject) <= 3
        and subject[0].lower in (PERSONAL | {"de", "het", "dit", "deze", "uw"}) - {"men"}
        and subject[-1].lower != "het"
    )
    # "Wij onderzoeken en beoordelen uw aanvraag" shares its object too.
    require(first.end - finite_of(first) > 3 and passage.at(finite_of(second) + 1).lower not in PERSONAL - {"u"})
    return subject


def _names_one_thing(passage: Passage, noun: int) -> bool:
    """A name, or a singular after "een" or "uw" that is not part of a larger phrase."""
    start = noun
    while passage.at(start - 1).tagged("ADJ|prenom", "WW|vd|prenom", "N|eigen", "SPEC|deeleigen"):
        start -= 1
    determiner = passage.at(start - 1)
    if passage.at(noun).tagged("N|eigen", "SPEC|deeleigen"):
        return not any(passage.at(start - back).lower in ("van", "in", "voor", "uit") for back in (1, 2))
    in_phrase = passage.at(start - 2).tagged("VZ") and passage.at(start - 3).tagged("N|", "SPEC")
    return (
        passage.at(noun).tagged("N|soort|ev")
        and determiner.lower in ("een", "uw", "deze", "dit")
        and not in_phrase
        and not any(word.lower in ("is", "zijn", "geldt") for word in passage.words[:noun])
    )


@cache
def _links() -> dict[tuple[str, str], dict[str, str]]:
    return {(row["word"], row["place"]): row for row in read_table("nl/rewrite/links.tsv")}
