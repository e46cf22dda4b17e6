"""A relative clause that adds a fact, into a sentence of its own. One that picks out which thing is meant stays."""

from dataclasses import replace

from simplify_engine.engines.rewrite.actors import is_party
from simplify_engine.engines.rewrite.grammar import NAME, NOUN, names_one_thing
from simplify_engine.engines.rewrite.order import verb_first
from simplify_engine.engines.rewrite.passage import (
    FULL_STOP,
    Passage,
    Rewrite,
    Unsure,
    count,
    finite_of,
    listed,
    require,
)
from simplify_engine.engines.rewrite.splits import LONG, main_before, split
from simplify_engine.text.clauses import MODALS, Clause, Type, auxiliary
from simplify_engine.text.tagged import Word


def at_the_end(passage: Passage, clause: Clause) -> Rewrite:
    opener, start = passage.words[clause.start], clause.start + 1
    require(passage.at(clause.start - 1).text == "," and opener.lower in ("die", "dat", "wat", "hetgeen", "welk"))
    main, said = main_before(passage, clause), range(clause.start)
    require(not passage.has("negation", said) and not passage.has("doubt", said))
    if opener.lower == "welk":
        require(passage.at(start).tagged("N|"))
        front, start = [Word("dit", "VNW|aanw|det"), passage.words[start]], start + 1
    elif opener.lower in ("wat", "hetgeen"):
        # After "Wij vertellen u," it would be what they tell.
        require(opener.lower == "hetgeen" or passage.at(start).lower not in listed("definite") | {"er"})
        require(main.end - finite_of(main) > 3 and not passage.says(said) & {"alles", "iets", "dat"})
        front = [Word.pronoun("dat")]
    else:
        noun = clause.start - 2
        require(clause.type is Type.RELATIVE and names_one_thing(passage, noun))
        # After anything but a het-word, "dat" is the conjunction, whatever the tagger says.
        require(opener.lower == "die" or "|onz" in passage.at(noun).tag)
        require(passage.at(noun).tagged(*NAME) or not passage.has("demand", said))
        front = [Word(opener.lower, "VNW|aanw|pron", role=opener.role)]
    require(not passage.next_to(clause))
    second = [*front, *verb_first(passage, clause, start, len(passage.words))]
    return Rewrite("split-relative", opener, split(passage, clause.start, second, LONG))


def after_the_subject(passage: Passage, clause: Clause) -> Rewrite:
    """So "Het nieuwe bad, dat hier ligt, opent in mei" becomes "Het nieuwe bad opent in mei. Het bad ligt hier"."""
    opener, main = passage.words[clause.start], clause.parent
    if (
        main is None
        or len(passage.clauses) != 2
        or opener.lower not in ("die", "dat")
        or clause.type is not Type.RELATIVE
    ):
        raise Unsure
    position, subject = finite_of(main), passage.words[: clause.start - 1]
    require(passage.at(clause.start - 1).text == passage.at(position - 1).text == "," and clause.end == position - 1)
    require(passage.subjects(clause) == [clause.start] and any(word.is_subject for word in subject))
    require(passage.at(clause.start + 1).lower not in listed("personal") - {"u"})
    require(passage.setting.may_split and passage.words[-1].text == "." and count(passage.words) >= LONG + 2)
    first = [*subject, *passage.words[position:]]
    second = [*_repeated(passage, main, len(subject)), *verb_first(passage, clause, clause.start + 1, clause.end)]
    require(count(first) > 3 and count(second) > 3)
    return Rewrite("split-relative", opener, [*first, *second, FULL_STOP])


def _repeated(passage: Passage, main: Clause, length: int) -> list[Word]:
    """The subject without its adjectives, if it names one known thing rather than any thing of its kind."""
    subject = [replace(word) for word in passage.words[:length]]
    determiner, noun = subject[0], subject[-1]
    if noun.tagged(*NAME) and all(word.tagged("LID", *NOUN) for word in subject):
        return subject
    require(length > 1 and noun.tagged("N|soort|ev") and all(word.tagged("ADJ|prenom") for word in subject[1:-1]))
    if determiner.lower not in ("uw", "onze", "ons", "deze", "dit"):
        # "De aanvraag, die te laat is, wordt afgewezen" states a rule.
        is_modal = auxiliary(passage.words[finite_of(main)]) in MODALS | {"worden", "dienen", "hoeven", "krijgen"}
        is_rule = is_modal or passage.has("negation", range(len(passage.words)))
        require(determiner.lower in ("de", "het") and length > 2 and not is_rule and not is_party(noun))
    return [determiner, noun]
