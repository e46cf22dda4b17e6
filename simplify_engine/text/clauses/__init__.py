"""The clauses of a Dutch sentence, read from its tags and word order.

A Dutch clause hangs on two verb positions: the finite verb (second in a main clause) and a cluster of verbs at the
end. These show in the surface order far more reliably than in the dependency parse, which only serves as a
second opinion. A sentence that does not fit the pattern has no analysis.
"""

from simplify_engine.text.clauses.clause import COORDINATORS, Clause, Type
from simplify_engine.text.clauses.clusters import MODALS, auxiliary
from simplify_engine.text.clauses.passives import Passive, find_passives, is_passive
from simplify_engine.text.clauses.reader import clauses_of

__all__ = [
    "COORDINATORS",
    "MODALS",
    "Clause",
    "Passive",
    "Type",
    "auxiliary",
    "clauses_of",
    "find_passives",
    "is_passive",
]
