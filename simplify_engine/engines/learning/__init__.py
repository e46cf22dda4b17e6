"""What a house's editors keep changing, and what they leave alone."""

from weakref import WeakKeyDictionary

from simplify_engine.engines.learning.habits import Habits, Substitution
from simplify_engine.engines.learning.revisions import Revision, Revisions
from simplify_engine.glossary import glossary_of
from simplify_engine.knowledge import Knowledge, VerifiedPair

__all__ = ["Habits", "Substitution", "learn"]

_learned: WeakKeyDictionary[Knowledge, Habits] = WeakKeyDictionary()


def learn(knowledge: Knowledge) -> Habits:
    """Built once for each Knowledge. Pairs that another one still in use has compared are not compared again."""
    if knowledge not in _learned:
        known: dict[VerifiedPair, Revision] = {}
        for earlier in list(_learned.values()) if knowledge.pairs else ():
            known |= earlier.revisions.by_pair
        _learned[knowledge] = Habits(Revisions(knowledge.pairs, known), glossary_of(knowledge))
    return _learned[knowledge]
