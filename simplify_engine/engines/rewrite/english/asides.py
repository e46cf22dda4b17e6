"""Giving a remark between commas a sentence of its own. Without commas it narrows its noun down, and must stay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simplify_engine.engines.rewrite.english.edits import (
    CAPITAL,
    Edit,
    again,
    be,
    dependents,
    end_of,
    finite_of,
    is_main,
    is_past,
    is_plural,
    listed,
    main_verb,
    name_of,
    near,
    subject_of,
)
from simplify_engine.engines.rewrite.english.joints import split
from simplify_engine.engines.rewrite.passage import require
from simplify_engine.substitution.forms import Slot, in_form
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Token


def about_subject(aside: Token) -> Edit:
    """The sentence "X, which is A, does B" becomes "X is A. It does B"."""
    noun, first = aside.head, aside.left_edge
    require(aside.dep_ in ("relcl", "appos", "acl") and noun.dep_ in ("nsubj", "nsubjpass") and noun.i < aside.i)
    verb = noun.head
    require(verb.dep_ == "ROOT" and is_main(verb) and noun.left_edge.i == 0 and near(first, -1).text == ",")
    finite = finite_of(verb)
    require(near(finite, -1).text == "," and aside.right_edge.i >= finite.i - 2)
    require(not any(word.text == "," for word in aside.doc[: first.i - 1]) and not dependents(noun, "conj"))
    comma = Span(near(first, -1).idx, first.idx)
    if aside.dep_ == "relcl":
        require(first.lower_ in ("which", "who") and first == subject_of(aside))
        joint = Span(comma.start, end_of(first)), ""
    else:
        require(aside.tag_ == "VBN" or (aside.dep_ == "appos" and first.lower_ in ("a", "an", "the", "one")))
        joint = comma, f" {be(is_plural(noun), _is_over(aside, verb))} "
    return split("aside", finite, finite, again(noun), joint)


def opening(participle: Token) -> Edit:
    """The sentence "Built in 1900, the mill is A" becomes "The mill was built in 1900. It is A"."""
    verb = participle.head
    require(participle.i == 0 and participle.tag_ == "VBN" and participle.dep_ == "advcl" and is_main(verb))
    require(participle.lower_ not in listed("linking"))
    subject = subject_of(verb)
    first, last = subject.left_edge, subject.right_edge
    require(near(first, -1).text == "," and last.i - first.i < 6 and not last.is_punct)
    past = _is_over(participle, verb)
    start = f"{CAPITAL}{participle.doc[first.i : last.i + 1]} {be(is_plural(subject), past)} {participle.lower_}"
    return split("aside", first, near(last, 1), again(subject), (Span(0, end_of(participle)), start))


def relative_clause(pronoun: Token) -> Edit:
    clause = pronoun.head
    require(pronoun.lower_ in ("which", "who", "where") and near(pronoun, -1).text == ",")
    require(clause.dep_ in ("relcl", "advcl", "ccomp") and _is_last(clause, pronoun))
    finite, noun = finite_of(clause), _noun_before(pronoun, clause.head)
    if pronoun.lower_ == "where":
        require(noun.pos_ == "PROPN" and subject_of(clause).dep_ != "expl")
        return split("relative_clause", pronoun, near(pronoun, 1), "there")
    require(subject_of(clause) == pronoun and near(pronoun, 1).lower_ not in ("all", "both", "each"))
    plural = finite.tag_ == "VBP" or finite.lower_ == "were" or (is_plural(noun) and finite.tag_ in ("VBD", "MD"))
    plural &= finite.lower_ != "was"
    if pronoun.lower_ == "which":
        # "This" can stand for the noun as well as for the whole clause, just as "which" can.
        return split("relative_clause", pronoun, near(pronoun, 1), "these" if plural else "this")
    who = "they" if plural else name_of(noun) if noun.pos_ == "PROPN" else f"this {noun.lower_}"
    return split("relative_clause", pronoun, near(pronoun, 1), who)


def participle(word: Token) -> Edit:
    require(word.tag_ in ("VBG", "VBN") and word.dep_ in ("advcl", "acl", "prep"))
    first = word.left_edge
    require(all(each.pos_ == "ADV" for each in word.doc[first.i : word.i]) and near(first, -1).text == ",")
    verb = main_verb(word)
    require(verb.i < word.i and _is_last(word, first) and word.lower_ not in listed("linking"))
    require(not any(each.tag_ == "MD" or each.dep_ == "neg" for each in verb.children))
    if word.tag_ == "VBN":
        noun = word.head if word.dep_ == "acl" else subject_of(verb)
        noun = subject_of(verb) if noun.dep_ == "attr" else noun
        require(word.dep_ == "advcl" or noun == subject_of(verb) or noun == near(first, -2))
        subject = again(noun)
        return split(
            "participle", first, first, f"{subject} {be(subject in ('they', 'we', 'you'), _is_over(word, verb))}"
        )
    require(first == word and not dependents(word, "conj") and word.lemma_ not in ("be", "have"))
    is_result = word.lemma_ in listed("resulting")
    require(is_result or (word.dep_ == "advcl" and word.head == verb and not dependents(verb, "auxpass")))
    subject = "this" if is_result else again(subject_of(verb))
    tag = "VBD" if is_past(verb) else "VB" if subject in ("they", "we", "you", "I", "these") else "VBZ"
    return split("participle", word, near(word, 1), f"{subject} {in_form(word.lemma_, Slot('en', tag))}")


def apposition(noun: Token) -> Edit:
    first, other = noun.left_edge, noun.head
    require(noun.dep_ == "appos" and first.lower_ in ("a", "an", "the", "one") and near(first, -1).text == ",")
    verb = main_verb(noun)
    require(verb.i < other.i and _is_last(noun, first) and not noun.conjuncts and not other.conjuncts)
    require(other.pos_ == "PROPN" and other == near(first, -2))
    subject = name_of(other) if other.ent_type_ in ("PERSON", "") else "this"
    return split("apposition", first, first, f"{subject} {be(False, is_past(verb) and subject != 'this')}")


def _is_last(head: Token, first: Token) -> bool:
    """Whether the remark runs on to the end of a sentence that is whole without it."""
    return head.right_edge.i >= len(head.doc) - 2 and main_verb(head).i < first.i


def _noun_before(pronoun: Token, parsed: Token) -> Token:
    """For "who", a parse that reaches past the nearest noun is too often wrong."""
    nearest = near(pronoun, -2)
    require(pronoun.lower_ != "who" or (nearest == parsed and nearest.pos_ in ("NOUN", "PROPN")))
    return nearest


def _is_over(aside: Token, verb: Token) -> bool:
    """Whether a remark that has no tense of its own is about the past."""
    if aside.tag_ != "VBN" or aside.lemma_ in listed("lasting"):
        return is_past(verb)
    is_dated = any(word.is_digit and len(word) == 4 for word in aside.subtree)
    return is_past(verb) or is_dated or aside.lemma_ in listed("making")
