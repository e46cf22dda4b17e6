"""A condition into a question: "Als u verhuist, moet u …" becomes "Verhuist u? Dan moet u …"."""

import re

from simplify_engine.engines.rewrite.grammar import (
    PAST,
    conjugated,
    finite_reading,
    has_loose_particle,
    infinitive,
    present_form,
)
from simplify_engine.engines.rewrite.order import verb_first
from simplify_engine.engines.rewrite.passage import (
    QUESTION_MARK,
    Edits,
    Passage,
    Rewrite,
    Unsure,
    count,
    finite_of,
    listed,
    require,
)
from simplify_engine.text import verbs
from simplify_engine.text.clauses import MODALS, Clause, Type, auxiliary
from simplify_engine.text.tagged import Word
from simplify_engine.text.verbs import Form

_IF = ("als", "indien", "wanneer")
_LONGEST_QUESTION = 22
# These ask about something that only the answer tells.
_EMPTY_QUESTION = re.compile(
    r"(wilt? (u|je)( dat| dit| het)?|kan (het|dat)|moet (het|dat)|is (het|dat) (nodig|mogelijk))"
)


def condition(passage: Passage, clause: Clause) -> Rewrite:
    main, opener, start = clause.parent, passage.words[clause.start], clause.start + 1
    if opener.lower not in _IF or main is None or main is not passage.clauses[0] or clause.start != main.start:
        raise Unsure
    position = finite_of(main)
    has_dan = passage.at(position - 1).lower == "dan"
    stop = passage.before_comma(position - has_dan)
    parts = [part for part in (clause, passage.next_to(clause)) if part]
    # Anything between the condition and the main clause would be swallowed by the question.
    require(parts[-1].end >= stop and all(_is_present(passage.words[finite_of(part)]) for part in parts))
    require(not passage.says(range(start, stop)) & {"indien", "wanneer", "tenzij", "mits"})
    require(all(passage.words[inner.start].lower != "als" for inner in passage.inside(clause)))
    require(passage.subjects(clause) or passage.at(start).lower in listed("personal") | {"er", "blijkt"})
    # In "Als hij verhuist, moet de huurder …" the pronoun points forward.
    require(passage.at(start).lower not in ("hij", "zij", "ze") or passage.at(position + 1).lower in listed("personal"))
    # The writer does not ask what the writer does, and "als dan …" goes on with a story.
    require(passage.at(start).lower not in ("ik", "dan"))
    # "Wanneer het werk begint, leest u online" is no condition.
    require(opener.lower != "wanneer" or has_dan or (passage.subjects(main) and not passage.has("knowing", main.own)))
    question = verb_first(passage, clause, start, stop)
    return Rewrite("question", opener, [*passage.words[: clause.start], *_with_answer(passage, main, question)])


def inverted_condition(passage: Passage, clause: Clause) -> Rewrite:
    """A condition without a conjunction: "Hebt u vragen, dan …" or "Mocht u vragen hebben, dan …"."""
    main = passage.next_to(clause)
    if main is None or clause.finite != 0:
        raise Unsure
    word, stop, position = passage.words[0], main.start - 1, finite_of(main)
    require(passage.at(stop).text == "," and passage.spoken(range(main.start, position)) in ("", "dan"))
    if word.lower in ("mocht", "mochten"):
        return Rewrite("question", word, _with_answer(passage, main, _without_mocht(passage, clause, stop)))
    require("dan" in passage.says(range(main.start, min(position + 4, main.end))))
    # "Wil het plan slagen, dan …" gives an aim.
    require(auxiliary(word) != "willen" or passage.at(1).lower in ("u", "je", "jij", "jullie"))
    # An order also starts with its verb: "Bel ons, dan …", "Belt u gerust, dan …".
    require(_is_present(word) and not _is_imperative(passage, clause))
    require(passage.at(1).lower != "u" or passage.at(2).lower not in ("dan", "gerust", "even", "ons", "mij"))
    return Rewrite("question", word, _with_answer(passage, main, list(passage.words[:stop])))


def _without_mocht(passage: Passage, clause: Clause, stop: int) -> list[Word]:
    order = clause.verbs(passage.words)
    require(len(order) > 1 and not has_loose_particle(passage, clause))
    require(all(passage.at(index - 1).lower == "te" for index in clause.more_verbs))
    verb = passage.words[order[1]]
    form = present_form(passage, clause, plural=passage.words[0].lower == "mochten")
    front, particle = conjugated(verb, infinitive(verb, Form.INFINITIVE), form, passage.at(1))
    edits: Edits = {0: [front], order[1]: particle} | {
        at: [] for at in range(stop) if passage.words[at].lower == "onverhoopt"
    }
    return passage.with_words(passage.words[:stop]).edited(edits)


def _with_answer(passage: Passage, main: Clause, question: list[Word]) -> list[Word]:
    position = finite_of(main)
    require(main.type is Type.MAIN and passage.setting.may_split and passage.is_statement)
    # A verb with nothing after it ends a loose subordinate clause.
    require(not passage.at(position + 1).is_mark)
    require(count(question) <= _LONGEST_QUESTION and _is_present(passage.words[position]))
    require(not _EMPTY_QUESTION.fullmatch(" ".join(word.lower for word in question)))
    answer = list(passage.words[position:])
    has_dan = any(word.lower == "dan" for word in answer[:4])
    if passage.at(position - 1).lower != "dan" and _is_imperative(passage, main):
        return [*question, QUESTION_MARK, *(answer if has_dan else _with_dan(answer))]
    require(not has_dan)
    return [*question, QUESTION_MARK, Word.adverb("dan"), *answer]


def _with_dan(order: list[Word]) -> list[Word]:
    """In an order it follows the verb and any pronoun: "Bel ons dan"."""
    place = 1 + (order[1].tagged("VNW|pr", "VNW|pers", "VNW|aanw|pron") and order[1].lower != "uw")
    return [*order[:place], Word.adverb("dan"), *order[place:]]


def _is_imperative(passage: Passage, clause: Clause) -> bool:
    position = finite_of(clause)
    word, following = passage.words[position], passage.at(position + 1)
    if following.lower in ("ik", "je", "jij", "er") or auxiliary(word) in MODALS:
        return False
    verb = finite_reading(word).infinitive
    stem, present = (verbs.conjugate(verb, form).verb for form in (Form.FIRST, Form.THIRD))
    return word.lower == stem and (stem != present or not (passage.subjects(clause) or following.lower == "u"))


def _is_present(word: Word) -> bool:
    """A condition in the past tense is either history or imagined, and neither makes a question to the reader."""
    return word.lower == "kun" or finite_reading(word).form not in PAST
