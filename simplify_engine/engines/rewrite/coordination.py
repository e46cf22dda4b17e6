"""Two main clauses into two sentences, at "en", "maar", "want", a comma or a semicolon."""

from dataclasses import replace

from simplify_engine.engines.rewrite.grammar import has_own_subject
from simplify_engine.engines.rewrite.passage import Passage, Rewrite, Unsure, count, finite_of, listed, require
from simplify_engine.engines.rewrite.splits import LONG, is_whole, split
from simplify_engine.text.clauses import COORDINATORS, Clause, Type
from simplify_engine.text.tagged import Word


def coordination(passage: Passage, clause: Clause) -> Rewrite:
    first = clause.follows
    if clause.type is not Type.MAIN or first is None:
        raise Unsure
    link, position = passage.words[clause.start - 1], finite_of(clause)
    require(link.lower != "of" and is_whole(passage, first) and is_whole(passage, clause))
    require(_is_sentence(passage, first) and not passage.at(clause.start).text.endswith((".", ")")))
    require(not passage.at(clause.start).text.startswith(("'s", "’s")))
    # A verb at the very end may belong to a subordinate clause that was not recognised.
    following = passage.at(position + 1)
    require(position - clause.start <= 3 or not (following.is_mark or following.lower in COORDINATORS))
    if link.lower not in (";", "want"):
        _require_independent(passage, first, clause)
    second = list(passage.words[clause.start :])
    if position == clause.start:
        # Apart, a passive first half can turn active.
        shortest = LONG if "door" in passage.says(first.own) else LONG + 4
        require(link.lower in ("en", "maar") and count(passage.words) >= shortest and count(second) >= 5)
        second = [*_shared_subject(passage, first, clause), *second]
    else:
        require(has_own_subject(passage, clause))
    kept = [link] if link.lower in ("maar", "want", "dus") else []
    words = split(passage, clause.start - 1, [*kept, *second], LONG - 5 if link.is_mark else LONG)
    return Rewrite("split-semicolon" if link.text == ";" else "split-clauses", link, words)


def _is_sentence(passage: Passage, clause: Clause) -> bool:
    """A statement with its subject, or an order."""
    if clause.finite != clause.start:
        return has_own_subject(passage, clause)
    return passage.at(clause.end).text == ";" and not clause.follows and not passage.subjects(clause)


def _require_independent(passage: Passage, first: Clause, second: Clause) -> None:
    """Nothing in the first clause may reach over into the second: no condition, no report, no time or place."""
    link, said = passage.at(second.start - 1).lower, range(first.start, second.start)
    require(not passage.has("condition", said) and not passage.has("paired", said))
    require(passage.at(second.start).lower != "dan" and not (first.follows and passage.at(first.start - 1).text == ","))
    if link == "maar" and passage.at(second.start - 2).text == ",":
        return
    require(not any(inner.type is Type.SUBORDINATE for inner in passage.inside(first)))
    points_back = passage.at(second.start).lower.startswith(("dit", "dat", "deze", "daar", "hier"))
    ends_in_relative = any(inner.type is Type.RELATIVE and inner.end == first.end for inner in passage.inside(first))
    require(not ends_in_relative or (link == "," and points_back))
    if link in ("en", ","):
        is_linked = passage.says(range(first.start, finite_of(first))) <= listed("linking adverb")
        require(_starts_with_subject(passage, first) or is_linked or points_back)
        # "En die …" may go on with a relative clause.
        require(passage.at(second.start).lower not in ("die", "dat") or not passage.says(said) & {"die", "dat"})
    if link == ",":
        # A comma also comes before an apposition, a next item or ", zo zegt hij".
        front = passage.words[second.start : finite_of(second)]
        require(front and front[0].lower not in ("zo", "een", "aldus") and not passage.next_to(second))
        require(not any(word.lower in ("die", "dat", "wat") or word.is_mark for word in front[1:]))
        # A few words between commas lead up to what follows: ", sterker nog, …".
        require(not any(word.text == "," for word in passage.words[max(first.end - 4, 0) : first.end]))
        require(len(front) <= 3 or front[0].tagged("BW", "VZ"))


def _starts_with_subject(passage: Passage, clause: Clause) -> bool:
    subjects = passage.subjects(clause)
    return bool(subjects) and subjects[0] < finite_of(clause) and not passage.at(clause.start).tagged("VZ", "VG")


def _shared_subject(passage: Passage, first: Clause, second: Clause) -> list[Word]:
    """The first clause's subject, if it is short and names the same thing when it is repeated."""
    verb, next_verb = finite_of(first), finite_of(second)
    subject = passage.words[first.start : verb]
    require(_starts_with_subject(passage, first) and not passage.subjects(second))
    require(len(subject) <= 3 and subject[0].lower in listed("definite") | {"zij"} and subject[-1].lower != "het")
    require(passage.words[verb].lower.endswith("n") == passage.words[next_verb].lower.endswith("n"))
    # "Wij onderzoeken en beoordelen uw aanvraag" shares its object too.
    require(first.end - verb > 3 and passage.at(next_verb + 1).lower not in listed("personal") - {"u"})
    return [replace(word) for word in subject]
