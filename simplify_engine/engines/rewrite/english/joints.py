"""Splitting where two clauses meet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simplify_engine.engines.rewrite.english.edits import (
    CAPITAL,
    FINITE,
    Edit,
    again,
    dependents,
    end_of,
    finite_of,
    is_main,
    is_past,
    listed,
    near,
    subject_of,
)
from simplify_engine.engines.rewrite.passage import require
from simplify_engine.text.spans import Span

if TYPE_CHECKING:
    from spacy.tokens import Token

FEWEST_WORDS = 4
"""In each of the new sentences."""


def split(rule: str, first: Token, kept: Token, opening: str = "", *more: tuple[Span, str]) -> Edit:
    """A full stop and `opening` take the place of the words from `first` up to `kept`, and of a comma before them."""
    doc = first.doc
    last = near(first, -1 - (near(first, -1).text in (",", ";")))
    before, after = doc[: last.i + 1], doc[kept.i :]
    added = sum(len(text.split()) for _span, text in more)
    require(len(before) + added >= FEWEST_WORDS and len(after) + len(opening.split()) > FEWEST_WORDS)
    require(before.text.count("(") == before.text.count(")") and before.text.count('"') % 2 == 0)
    # What follows the cut would lose its condition, its deadline or its speaker.
    require(not any(word.lower_ in listed("governing") for word in before))
    stop = " " if last.text.endswith(".") else ". "
    change = Span(end_of(last), kept.idx), f"{stop}{CAPITAL}{opening} " if opening else f"{stop}{CAPITAL}"
    return Edit(rule, (change, *more), kept.i)


def semicolon(mark: Token) -> Edit:
    require(mark.text == ";" and mark.doc.text.count(";") == 1 and near(mark, 1).lower_ not in ("and", "or"))
    for side in (mark.doc[: mark.i], mark.doc[mark.i :]):
        require(any(word.tag_ in FINITE and "relcl" not in (word.dep_, word.head.dep_) for word in side))
    return split("semicolon", mark, near(mark, 1))


def coordination(link: Token) -> Edit:
    require(link.dep_ == "cc" and link.lower_ in ("and", "but", "yet", "so") and is_main(link.head))
    verbs = [verb for verb in link.head.conjuncts if verb.i > link.i and is_main(verb)]
    require(verbs)
    second, kept = min(verbs, key=lambda verb: verb.i), near(link, 1)
    require(not any(word.lower_ in ("both", "only", "either") for word in dependents(link.head, "preconj")))
    opening = {"and": "", "yet": "but"}.get(link.lower_, link.lower_)
    # A condition at the end may be about both clauses.
    require(not any(word.lower_ in listed("governing") for word in link.doc[link.i :] if word.dep_ == "mark"))
    require(not _opens_with_circumstance(link.head))
    if dependents(second, "nsubj", "nsubjpass", "expl"):
        require(subject_of(second).i < finite_of(second).i)
        return split("coordination", link, kept, opening)
    return split("coordination", link, kept, f"{opening} {_shared(link, second)}".strip())


def _opens_with_circumstance(verb: Token) -> bool:
    """In "Before May you must ...", the time holds for every duty that follows."""
    has_duty = any(word.tag_ == "MD" for word in verb.doc) or subject_of(verb).lower_ in ("you", "we")
    return has_duty and any(word.dep_ in ("prep", "advcl", "npadvmod") for word in verb.lefts)


def _shared(link: Token, second: Token) -> str:
    """The subject, and the auxiliaries too if the second verb leans on those of the first."""
    first = link.head
    start = min([*dependents(second, "aux", "auxpass"), second], key=lambda word: word.i)
    require(all(word.pos_ == "ADV" for word in link.doc[link.i + 1 : start.i]))
    # "We check and approve your claim" shares its object, and "does not A and B" its denial.
    require(any(word.i < link.i and not word.is_punct for word in first.rights))
    require(not (first.dep_ == "conj" and not dependents(first.head, "cc") and not dependents(first, "nsubj")))
    auxiliaries = dependents(first, "aux", "auxpass")
    if start != second or second.tag_ == "VBZ" or (second.tag_ in FINITE and not auxiliaries):
        finite = finite_of(second)
        # A change of tense on a bare verb is more often a noun that the parser took for one.
        require(finite.pos_ == "AUX" or is_past(first) == is_past(second))
        agrees = {"is": False, "was": False, "has": False, "are": True, "were": True, "have": True}.get(finite.lower_)
        return again(subject_of(first), False if finite.tag_ == "VBZ" else agrees)
    require(not dependents(first, "neg"))
    if second.tag_ == "VBD" and (dependents(second, "dobj", "attr", "acomp") or is_past(first)):
        return again(subject_of(first))
    require(auxiliaries and second.tag_ == first.tag_ and finite_of(first) == auxiliaries[0])
    return " ".join([again(subject_of(first)), *(word.text for word in auxiliaries)])


def first_clause(mark: Token) -> Edit:
    """The sentence "Although A, B" becomes "A. But B"."""
    link = {"although": "but", "though": "but", "whereas": "but", "because": "so"}.get(mark.lower_)
    clause = mark.head
    require(link and mark.i == 0 and mark.dep_ == "mark" and clause.dep_ == "advcl" and is_main(clause.head))
    subject_of(clause), finite_of(clause)
    comma = clause.right_edge if clause.right_edge.text == "," else near(clause.right_edge, 1)
    require(comma.text == ",")
    return split("first_clause", comma, near(comma, 1), link or "", (Span(0, near(mark, 1).idx), CAPITAL))


def last_clause(mark: Token) -> Edit:
    clause = mark.head
    require(mark.dep_ == "mark" and clause.dep_ == "advcl" and is_main(clause.head) and clause.head.i < mark.i)
    require(clause.right_edge.i >= len(mark.doc) - 2 and clause.left_edge == mark)
    subject_of(clause), finite_of(clause)
    after_comma = near(mark, -1).text == ","
    if mark.lower_ in ("although", "though", "whereas") or (mark.lower_ == "while" and after_comma):
        return split("last_clause", mark, near(mark, 1), "" if mark.lower_ == "while" else "but")
    require(mark.lower_ == "because" or (mark.lower_ in ("as", "since") and after_comma))
    # "We do not refuse because ..." denies the reason, not the refusal.
    require((after_comma or not dependents(clause.head, "neg")) and near(mark, -1).pos_ != "ADV")
    return split("last_clause", mark, near(mark, 1), f"this {'was' if is_past(clause.head) else 'is'} because")
