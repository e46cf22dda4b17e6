"""A passive into a verb that needs no actor: "In de wet is bepaald dat" becomes "In de wet staat dat"."""

import re

from simplify_engine.engines.rewrite.grammar import has_loose_particle, infinitive, stands_alone
from simplify_engine.engines.rewrite.passage import Passage, Rewrite, Unsure, require, rows_by_verb
from simplify_engine.engines.rewrite.tenses import without_auxiliary
from simplify_engine.text.clauses import Clause, auxiliary, is_passive
from simplify_engine.text.verbs import Form

_FORMS = {"is": Form.THIRD, "wordt": Form.THIRD, "zijn": Form.INFINITIVE, "worden": Form.INFINITIVE}


def intransitive(passage: Passage, clause: Clause) -> Rewrite:
    order = clause.verbs(passage.words)
    require(is_passive(passage.words, order) and stands_alone(passage, clause))
    helper, participle = (passage.words[index] for index in order)
    require(helper.lower in _FORMS and not passage.says(clause.own) & {"door", "als", "u", "ik", "je"})
    # "Zorgvuldig vastgelegd" tells how it was done, which the new verb cannot.
    require(not passage.at(clause.cluster.start - 1).tagged("ADJ") and not has_loose_particle(passage, clause))
    for row in rows_by_verb("intransitives").get(infinitive(participle, Form.PARTICIPLE), ()):
        if auxiliary(helper) in row["with"].split() and re.search(row["about"], passage.spoken(clause.own)):
            edits = without_auxiliary(passage, clause, row["becomes"], _FORMS[helper.lower])
            return Rewrite("intransitive", helper, passage.edited(edits))
    raise Unsure
