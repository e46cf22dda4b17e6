"""A condition into a question: "Als u verhuist, moet u …" becomes "Verhuist u? Dan moet u …"."""

from simplify_engine.engines.rewrite.grammar import (
    PERSONAL,
    conjugated,
    count,
    has_loose_particle,
    infinitive,
    present_form,
    verb_first,
)
from simplify_engine.engines.rewrite.passage import QUESTION_MARK, Passage, Rewrite, Unsure, adverb, finite_of, require
from simplify_engine.text import verbs
from simplify_engine.text.clauses import Clause, Type
from simplify_engine.text.tagged import Word
from simplify_engine.text.verbs import Form

_IF = ("als", "indien", "wanneer")
_LONGEST_QUESTION = 22


def condition(passage: Passage, clause: Clause) -> Rewrite:
    main, opener = clause.parent, passage.words[clause.start]
    if clause.type is not Type.SUBORDINATE or opener.lower not in _IF or not main or main.parent or main.follows:
        raise Unsure
    require(clause.start == main.start and passage.at(clause.start - 1).lower in ("", "maar", "en"))
    parts = [clause, *(other for other in passage.clauses if other.follows is clause)]
    require(len(parts) <= 2 and not any(other.follows is parts[-1] for other in passage.clauses))
    stop = _end_of_condition(passage, finite_of(main))
    # Anything between the condition and the main clause would be swallowed by the question.
    require(parts[-1].end >= stop and all(_is_present(passage.words[finite_of(part)]) for part in parts))
    require(
        not any(
            passage.words[inner.start].lower in (*_IF, "tenzij", "mits")
            for part in parts
            for inner in passage.inside(part)
        )
    )
    # In "Als hij verhuist, moet de huurder …" the pronoun points forward.
    require(
        passage.at(clause.start + 1).lower not in ("hij", "zij", "ze")
        or passage.at(finite_of(main) + 1).lower in PERSONAL
    )
    question = verb_first(passage, clause, clause.start + 1, parts[1].start if parts[1:] else stop)
    if parts[1:]:
        question += _second_question(passage, clause, parts[1], stop)
    return Rewrite("question", opener, [*passage.words[: clause.start], *_with_answer(passage, main, question)])


def inverted_condition(passage: Passage, clause: Clause) -> Rewrite:
    """A condition without a conjunction: "Hebt u vragen, dan …" or "Mocht u vragen hebben, dan …"."""
    main = next((other for other in passage.clauses if other.follows is clause), None)
    if main is None or clause.finite != 0 or clause.type is not Type.MAIN:
        raise Unsure
    word, stop = passage.words[0], main.start - 1
    require(
        passage.at(stop).text == ","
        and main.finite in (main.start, main.start + 1)
        and "dan" in passage.says(range(main.start, min(finite_of(main) + 4, main.end)))
    )
    require(main.finite == main.start or passage.words[main.start].lower == "dan")
    if word.lower not in ("mocht", "mochten"):
        # An imperative also starts with its verb: "Bel ons, dan helpen we u".
        is_stem = word.lower == verbs.conjugate(infinitive(word, *Form), Form.FIRST).verb
        require(
            _is_present(word)
            and (
                passage.at(1).lower in ("u", "je", "jij", "er")
                or not is_stem
                or word.lower in ("moet", "kan", "mag", "wil")
            )
        )
        require(passage.at(1).lower != "u" or passage.at(2).lower not in ("dan", "gerust", "even"))
        return Rewrite("question", word, _with_answer(passage, main, list(passage.words[:stop])))
    order = clause.verbs(passage.words)
    require(len(order) > 1 and not clause.more_verbs and not has_loose_particle(passage, clause))
    verb = passage.words[order[1]]
    form = present_form(passage, clause, plural=word.lower == "mochten")
    front, particle = conjugated(verb, infinitive(verb, Form.INFINITIVE), form)
    edits = {0: [front], order[1]: particle} | {
        index: [] for index in range(stop) if passage.words[index].lower == "onverhoopt"
    }
    question = passage.with_words(passage.words[:stop]).edited(edits)
    return Rewrite("question", word, _with_answer(passage, main, question))


def _end_of_condition(passage: Passage, main_verb: int) -> int:
    stop = main_verb - (passage.at(main_verb - 1).lower == "dan")
    return stop - (passage.at(stop - 1).text == ",")


def _second_question(passage: Passage, first: Clause, second: Clause, stop: int) -> list[Word]:
    """The part after "en" or "of", which repeats the subject if it had none."""
    require(passage.at(second.start - 1).lower in ("en", "of") and passage.at(second.start).lower not in _IF)
    if (
        any(passage.words[index].is_subject for index in second.own if index < second.cluster.start)
        or passage.at(second.start).lower in PERSONAL
    ):
        return verb_first(passage, second, second.start, stop)
    subject = passage.words[first.start + 1]
    require(
        subject.lower == "u"
        and len(first.cluster) == len(second.cluster)
        and not any(word.is_subject for word in passage.words[first.start + 2 : stop])
    )
    verb, *rest = verb_first(passage, second, second.start, stop)
    # "Als u het formulier invult en terugstuurt" shares its object too, which `verb_first` refuses.
    return [verb, subject, *rest]


def _with_answer(passage: Passage, main: Clause, question: list[Word]) -> list[Word]:
    position = finite_of(main)
    require(passage.setting.may_split and passage.is_statement and count(question) <= _LONGEST_QUESTION)
    require(_is_present(passage.words[position]))
    answer = list(passage.words[position:])
    early_dan = next((index for index, word in enumerate(answer[:4]) if word.lower == "dan"), None)
    if _is_imperative(passage, main):
        require(early_dan)
        return [*question, QUESTION_MARK, *answer]
    require(not early_dan)
    return [*question, QUESTION_MARK, adverb("dan"), *answer]


def _is_imperative(passage: Passage, main: Clause) -> bool:
    position = finite_of(main)
    if passage.at(position - 1).lower == "dan" or passage.at(position + 1).lower in ("ik", "je", "jij"):
        return False
    forms = {reading.form for reading in verbs.analyse(passage.words[position].text)}
    has_subject = any(passage.words[index].is_subject for index in main.own if index > position)
    return (
        Form.FIRST in forms
        and (Form.THIRD not in forms or not has_subject)
        and passage.words[position].lower not in ("moet", "kan", "mag", "zal", "wil")
    )


def _is_present(word: Word) -> bool:
    """A condition in the past tense is either history or imagined, and neither makes a question to the reader."""
    return (
        any(
            reading.form in (Form.FIRST, Form.SECOND, Form.THIRD, Form.INFINITIVE)
            for reading in verbs.analyse(word.text)[:3]
        )
        or word.lower == "kun"
    )
