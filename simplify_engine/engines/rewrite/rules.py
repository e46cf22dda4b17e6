"""The sentence rules in the order in which they are tried, and their explanations."""

from functools import cache

from simplify_engine.engines.rewrite import (
    active,
    conditions,
    coordination,
    formulas,
    intransitives,
    modals,
    municipality,
    nouns,
    openers,
    participles,
    relatives,
    small,
    splits,
    tenses,
)
from simplify_engine.engines.rewrite.passage import Rule
from simplify_engine.tables import read_table

# Each prepares for the next: "dient te worden betaald" must be "moet worden betaald" before it can turn active,
# and a sentence is split once its length is known. A formula goes last, since the words that it writes have no tags.
RULES: tuple[Rule, ...] = (
    openers.announcement,
    openers.request,
    modals.permission,
    modals.must,
    modals.want,
    modals.modal_phrase,
    modals.possibility,
    small.filler,
    small.both,
    tenses.future,
    tenses.turned_out,
    tenses.comes_to,
    active.active,
    intransitives.intransitive,
    municipality.as_we,
    tenses.simple_past,
    nouns.taking_place,
    nouns.proceeding_to,
    nouns.moment,
    nouns.purpose,
    nouns.subject,
    small.relative_pronoun,
    conditions.condition,
    conditions.inverted_condition,
    splits.first_clause,
    coordination.coordination,
    splits.last_clause,
    relatives.at_the_end,
    relatives.after_the_subject,
    splits.examples,
    participles.before_noun,
    small.form_of_u,
    small.comma,
    small.last_semicolon,
    formulas.formula,
)


POLISH = frozenset({"u-form", "simple-past", "comma", "we", "both"})
"""Rules of style alone, for which a short sentence that is plain already is not touched."""


@cache
def explanations() -> dict[str, str]:
    return {row["rule"]: row["why"] for row in read_table("nl/rewrite/rules.tsv")}
